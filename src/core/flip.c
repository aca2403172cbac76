/* Flip blocks: two sets of walls that trade places on every kick. A is there at the start. */
#include "core/mechanic.h"

static enum tile in_turn(const struct world *world)
{
    return world->flipped ? TILE_FLIP_B : TILE_FLIP_A;
}

static bool is_spent(const struct level *level, const struct world *world, struct cell cell)
{
    return world->flip_waits || level_tile(level, cell.column, cell.row) != in_turn(world);
}

static bool is_in_the_way(const struct level *level, const struct state *state)
{
    const struct box body = player_box(&state->player);
    for (int32_t row = tile_of(body.top); row <= tile_of(body.bottom - 1); row++)
        for (int32_t column = tile_of(body.left); column <= tile_of(body.right - 1); column++)
            if (level_tile(level, column, row) == in_turn(&state->world))
                return true;
    return false;
}

/* One set goes at once. The other comes as soon as the player is in none of its blocks. */
static unsigned tick(const struct level *level, struct state *state, unsigned events)
{
    struct world *world = &state->world;
    if (events & EVENT_KICK)
        world->flipped = !world->flipped;
    if ((events & EVENT_KICK) || world->flip_waits)
        world->flip_waits = is_in_the_way(level, state);
    return 0;
}

static struct look look(const struct level *level, const struct state *state, struct cell cell)
{
    const enum tile tile = level_tile(level, cell.column, cell.row);
    const struct tile_kind *kind = &tile_kinds[tile];
    if (!is_spent(level, &state->world, cell))
        return (struct look){kind->glyph, kind->role};
    return (struct look){kind->spent_glyph,
                         tile == TILE_FLIP_A ? ROLE_FLIP_A_AWAY : ROLE_FLIP_B_AWAY};
}

static void carry(const struct edit *edit, struct state *state)
{
    state->world.flipped = edit->old->world.flipped;
    state->world.flip_waits = edit->old->world.flip_waits;
}

const struct mechanic flip_mechanic = {"flip blocks",        WORLD_PART(flipped, flip_waits),
                                       .is_spent = is_spent, .tick = tick,
                                       .look = look,         .carry = carry};
