/* Lanterns: a point in the air that gives one kick, goes dark, and is lit again after a while. */
#include "base/numbers.h"
#include "core/keys.h"
#include "core/mechanic.h"
#include "core/step.h"

static bool is_spent(const struct level *level, const struct world *world, struct cell cell)
{
    for (int32_t slot = 0; slot < world->dark_count; slot++)
        if (world->dark_lanterns[slot] == level_mark(level, cell.column, cell.row))
            return true;
    return false;
}

static void light_oldest(struct world *world)
{
    world->dark_count--;
    for (int32_t slot = 0; slot < world->dark_count; slot++) {
        world->dark_lanterns[slot] = world->dark_lanterns[slot + 1];
        world->dark_ticks[slot] = world->dark_ticks[slot + 1];
    }
    world->dark_lanterns[world->dark_count] = 0;
    world->dark_ticks[world->dark_count] = 0;
}

static void put_out(const struct level *level, struct world *world, struct cell cell, uint8_t ticks)
{
    if (world->dark_count == WORLD_MAX_DARK_LANTERNS)
        light_oldest(world);
    world->dark_lanterns[world->dark_count] = level_mark(level, cell.column, cell.row);
    world->dark_ticks[world->dark_count++] = ticks;
}

/* Of two within reach, the one ahead counts, whichever way the level runs. */
static bool find_lit(const struct level *level, const struct state *state, struct cell *cell)
{
    const struct box near = box_grown(player_box(&state->player), LANTERN_REACH, LANTERN_REACH);
    const int32_t left = tile_of(near.left);
    const int32_t right = tile_of(near.right - 1);
    for (int32_t row = tile_of(near.top); row <= tile_of(near.bottom - 1); row++)
        for (int32_t i = 0; i <= right - left; i++) {
            *cell = (struct cell){state->player.facing > 0 ? right - i : left + i, row};
            if (level_tile(level, cell->column, row) == TILE_LANTERN &&
                !is_spent(level, &state->world, *cell))
                return true;
        }
    return false;
}

/* A press waits for a lantern just as it waits for a wall. The kick goes the way that is held. */
static unsigned tick(const struct level *level, struct state *state, unsigned events)
{
    struct player *player = &state->player;
    struct world *world = &state->world;
    struct cell cell;
    (void)events;
    for (int32_t slot = 0; slot < world->dark_count; slot++)
        world->dark_ticks[slot]--;
    while (world->dark_count > 0 && world->dark_ticks[0] == 0)
        light_oldest(world);
    if (!player->jump_unspent || player->grounded || !find_lit(level, state, &cell))
        return 0;
    const int32_t direction = keys_direction(player->keys);
    put_out(level, world, cell, LANTERN_DARK_TICKS);
    return step_kick_in_air(player, direction != 0 ? direction : player->facing);
}

/* A coarse search heeds only the latest lantern, as the player has left the others behind. */
static uint64_t key(const struct level *level, const struct state *state, uint32_t phase_ticks,
                    bool thorough)
{
    const struct world *world = &state->world;
    uint64_t hash = UINT64_MAX;
    (void)level;
    for (int32_t slot = thorough ? 0 : max32(world->dark_count - 1, 0); slot < world->dark_count;
         slot++) {
        const uint64_t stage = thorough ? world->dark_ticks[slot] / (8 * phase_ticks) : 0;
        hash = hash_mix(hash, stage << 16 | world->dark_lanterns[slot]);
    }
    return hash;
}

static void carry(const struct edit *edit, struct state *state)
{
    const struct level *from = edit->from;
    const struct world *old = &edit->old->world;
    for (int32_t slot = 0; slot < old->dark_count; slot++)
        for (size_t i = 0; i < from->mark_count; i++) {
            const struct mark *mark = &from->marks[i];
            struct cell cell = level_cell(from, mark->tile_index);
            if (from->tiles[mark->tile_index] == TILE_LANTERN &&
                mark->id == old->dark_lanterns[slot] && edit_follow(edit, &cell, TILE_LANTERN))
                put_out(edit->to, &state->world, cell, old->dark_ticks[slot]);
        }
}

const struct mechanic lantern_mechanic = {
    "lanterns",           LEVEL_MAX_MARKS, WORLD_PART(dark_count, dark_lanterns),
    .is_spent = is_spent, .tick = tick,    .key = key,
    .carry = carry};
