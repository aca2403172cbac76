/* Crumbling blocks: a touched group holds for a moment, vanishes, and later comes back. */
#include "base/numbers.h"
#include "core/mechanic.h"

/* Follows the links from a block's mark to the first mark of its group, and shortens them. */
static uint16_t first_of_group(struct mark *marks, uint16_t number)
{
    while (marks[number].id != number)
        number = marks[number].id = marks[marks[number].id].id;
    return number;
}

/* Blocks that share a side form a group, whose id is the number of its first mark. */
static bool prepare(struct level *level)
{
    struct mark *marks = level->marks;
    const uint16_t count = (uint16_t)level->mark_count;
    for (uint16_t i = 0; i < count; i++) {
        if (level->tiles[marks[i].tile_index] != TILE_CRUMBLE)
            continue;
        const struct cell at = level_cell(level, marks[i].tile_index);
        marks[i].id = i;
        for (int32_t up = 0, left = 1; up <= 1; up++, left--)
            if (level_tile(level, at.column - left, at.row - up) == TILE_CRUMBLE) {
                const uint16_t own = first_of_group(marks, i);
                const uint16_t other =
                    first_of_group(marks, level_mark(level, at.column - left, at.row - up));
                marks[max32(own, other)].id = (uint16_t)min32(own, other);
            }
    }
    for (uint16_t i = 0; i < count; i++)
        if (level->tiles[marks[i].tile_index] == TILE_CRUMBLE)
            marks[i].id = first_of_group(marks, i);
    return true;
}

/* Ticks since the block's group was touched, or -1 while it is whole. */
static int32_t age_at(const struct level *level, const struct world *world, struct cell cell)
{
    if (world->crumble_count == 0)
        return -1;
    const uint16_t group = level_mark(level, cell.column, cell.row);
    for (int32_t slot = 0; slot < world->crumble_count; slot++)
        if (world->crumble_groups[slot] == group)
            return world->crumble_ages[slot];
    return -1;
}

static bool is_spent(const struct level *level, const struct world *world, struct cell cell)
{
    return age_at(level, world, cell) >= CRUMBLE_HOLD_TICKS;
}

/* A group does not come back where the body is. */
static void try_to_restore(const struct level *level, struct world *world, int32_t slot,
                           struct box body)
{
    for (int32_t row = tile_of(body.top); row <= tile_of(body.bottom - 1); row++)
        for (int32_t column = tile_of(body.left); column <= tile_of(body.right - 1); column++)
            if (level_tile(level, column, row) == TILE_CRUMBLE &&
                level_mark(level, column, row) == world->crumble_groups[slot])
                return;
    world->crumble_count--;
    for (int32_t i = slot; i < world->crumble_count; i++) {
        world->crumble_groups[i] = world->crumble_groups[i + 1];
        world->crumble_ages[i] = world->crumble_ages[i + 1];
    }
}

static void start_group(const struct level *level, struct state *state, struct cell cell,
                        uint8_t age)
{
    struct world *world = &state->world;
    if (age_at(level, world, cell) >= 0)
        return;
    /* The body overlaps two groups at most, so one of the oldest three can make way. */
    for (int32_t slot = 0; world->crumble_count == WORLD_MAX_CRUMBLES; slot++)
        try_to_restore(level, world, slot, player_box(&state->player));
    world->crumble_groups[world->crumble_count] = level_mark(level, cell.column, cell.row);
    world->crumble_ages[world->crumble_count++] = age;
}

/* A group starts to crumble when the player stands on it, holds it or kicks off it. */
static void start_touched(const struct level *level, struct state *state)
{
    const struct player *player = &state->player;
    const struct box body = player_box(player);
    const struct box near = player->grounded
                                ? box_moved(body, 0, 1)
                                : box_moved(body, -player->facing * PROBE_TOLERANCE, 0);
    for (int32_t row = tile_of(near.top); row <= tile_of(near.bottom - 1); row++)
        for (int32_t column = tile_of(near.left); column <= tile_of(near.right - 1); column++)
            if (level_tile(level, column, row) == TILE_CRUMBLE)
                start_group(level, state, (struct cell){column, row}, 0);
}

static unsigned tick(const struct level *level, struct state *state, unsigned events)
{
    struct world *world = &state->world;
    if (player_has_foothold(&state->player) || (events & EVENT_KICK))
        start_touched(level, state);
    for (int32_t slot = world->crumble_count - 1; slot >= 0; slot--) {
        if (world->crumble_ages[slot] < CRUMBLE_RETURN_TICKS)
            world->crumble_ages[slot]++;
        if (world->crumble_ages[slot] == CRUMBLE_RETURN_TICKS)
            try_to_restore(level, world, slot, player_box(&state->player));
    }
    return 0;
}

static struct look look(const struct level *level, const struct state *state, struct cell cell)
{
    const int32_t age = age_at(level, &state->world, cell);
    const int32_t stage = age < 0 ? 0 : min32(1 + 2 * age / CRUMBLE_HOLD_TICKS, 3);
    return (struct look){"&8: "[stage], ROLE_FRAGILE};
}

/* A coarse search heeds only the latest group, as the player has mostly left the others behind. */
static uint64_t key(const struct level *level, const struct state *state, uint32_t phase_ticks,
                    bool thorough)
{
    (void)level;
    const struct world *world = &state->world;
    uint64_t hash = UINT64_MAX;
    for (int32_t slot = thorough ? 0 : max32(world->crumble_count - 1, 0);
         slot < world->crumble_count; slot++) {
        const uint32_t age = world->crumble_ages[slot];
        const uint64_t stage = age < CRUMBLE_HOLD_TICKS ? age / phase_ticks : UINT8_MAX;
        hash = hash_mix(hash, stage << 16 | world->crumble_groups[slot]);
    }
    return hash;
}

static void carry(const struct edit *edit, struct state *state)
{
    const struct world *old = &edit->old->world;
    for (int32_t slot = 0; slot < old->crumble_count; slot++) {
        const struct mark *first = &edit->from->marks[old->crumble_groups[slot]];
        struct cell cell = level_cell(edit->from, first->tile_index);
        if (edit_follow(edit, &cell, TILE_CRUMBLE))
            start_group(edit->to, state, cell, old->crumble_ages[slot]);
    }
}

const struct mechanic crumble_mechanic = {
    "crumbling blocks", LEVEL_MAX_MARKS,      WORLD_PART(crumble_groups, crumble_count),
    .prepare = prepare, .is_spent = is_spent, .tick = tick,
    .look = look,       .key = key,           .carry = carry};
