#include "core/transfer.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "core/collide.h"
#include "core/platform.h"
#include "core/touch.h"

static struct cell shifted(struct cell cell, struct cell shift)
{
    return (struct cell){cell.column + shift.column, cell.row + shift.row};
}

/* Counts the tiles that differ under a shift, the nearest weighing most. */
static int64_t mismatch(const struct level *from, const struct level *to, struct cell around,
                        struct cell shift)
{
    enum {
        COLUMNS = 100,
        ROWS = 30,
        NEAREST_WEIGHT = 1 << 16
    };
    const int32_t end_row = min32(around.row + ROWS, from->rows);
    const int32_t end_column = min32(around.column + COLUMNS, from->columns);
    int64_t total = 0;
    for (int32_t row = max32(around.row - ROWS, 0); row < end_row; row++)
        for (int32_t column = max32(around.column - COLUMNS, 0); column < end_column; column++) {
            const struct cell moved = shifted((struct cell){column, row}, shift);
            const bool inside = moved.column >= 0 && moved.column < to->columns;
            if (level_tile(from, column, row) ==
                (inside ? level_tile(to, moved.column, moved.row) : TILE_AIR))
                continue;
            const int32_t across = column - around.column;
            const int32_t down = row - around.row;
            total += NEAREST_WEIGHT / (16 + across * across + 4 * down * down);
        }
    return total;
}

/* Such edits move the start or change the map's size by just the shift, so few need trying. */
struct cell transfer_find_shift(const struct level *from, const struct level *to,
                                struct cell around)
{
    const int32_t columns[] = {0, to->start.column - from->start.column,
                               to->columns - from->columns};
    const int32_t rows[] = {0, to->start.row - from->start.row, to->rows - from->rows};
    struct cell best = {0, 0};
    int64_t least = INT64_MAX;
    around.row = clamp32(around.row, 0, from->rows - 1);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        for (size_t k = 0; k < COUNT_OF(columns) && least > 0; k++) {
            const struct cell shift = {columns[k], rows[i]};
            const int64_t score = mismatch(from, to, around, shift);
            /* Each shift after the first must be clearly better: staying put is the safer error. */
            if (score < least - least / 2) {
                least = score;
                best = shift;
            }
        }
    return best;
}

/* Where a tile is after the edit: it may lie on either side of the inserted lines. */
static bool find_again(const struct level *to, struct cell *cell, struct cell shift, enum tile tile)
{
    const struct cell moved = shifted(*cell, shift);
    if (level_tile(to, moved.column, moved.row) == tile)
        *cell = moved;
    return level_tile(to, cell->column, cell->row) == tile;
}

static void transfer_progress(const struct level *from, const struct level *to, struct cell shift,
                              struct progress *progress)
{
    const struct progress old = *progress;
    *progress = (struct progress){old.ticks, old.deaths, old.checkpoint, 0, {0}};
    if (!find_again(to, &progress->checkpoint, shift, TILE_CHECKPOINT))
        progress->checkpoint = to->start;
    for (size_t i = 0; i < from->mark_count; i++) {
        const struct mark *mark = &from->marks[i];
        struct cell cell = level_cell(from, mark->tile_index);
        if (from->tiles[mark->tile_index] == TILE_GEM && progress_has_gem(&old, mark->id) &&
            find_again(to, &cell, shift, TILE_GEM))
            progress_take_gem(progress, level_mark(to, cell.column, cell.row));
    }
}

/* The gates follow from the pressed switches, as the new file wires them. */
static void press_switches_again(const struct level *from, const struct level *to, bool alike,
                                 uint32_t pressed, struct world *world)
{
    uint32_t letters = 0;
    for (size_t i = 0; i < to->mark_count; i++) {
        const struct mark *mark = &to->marks[i];
        if (to->tiles[mark->tile_index] != TILE_SWITCH)
            continue;
        /* An edit that leaves play alone may still have given a switch another letter. */
        const struct cell cell = level_cell(to, mark->tile_index);
        if (pressed >> (alike ? level_mark(from, cell.column, cell.row) : mark->id) & 1)
            letters |= UINT32_C(1) << mark->id;
    }
    for (int letter = 0; letter < LEVEL_LETTERS; letter++)
        if (letters >> letter & 1)
            touch_switch(to, world, (uint16_t)letter);
}

static void transfer_world(const struct level *from, const struct level *to, struct cell shift,
                           bool alike, struct world *world)
{
    const struct world old = *world;
    *world = (struct world){.clock = old.clock};
    press_switches_again(from, to, alike, old.switches, world);
    for (int32_t slot = 0; slot < old.crumble_count; slot++) {
        struct cell cell = level_cell(from, from->marks[old.crumble_groups[slot]].tile_index);
        if (!find_again(to, &cell, shift, TILE_CRUMBLE) ||
            crumble_age(to, world, cell.column, cell.row) >= 0)
            continue;
        world->crumble_groups[world->crumble_count] = level_mark(to, cell.column, cell.row);
        world->crumble_ages[world->crumble_count++] = old.crumble_ages[slot];
    }
}

static int32_t gap_between(struct box a, struct box b)
{
    return max32(max32(a.left - b.right, b.left - a.right), 0) +
           max32(max32(a.top - b.bottom, b.top - a.bottom), 0);
}

static int32_t corner_distance(struct box a, struct box b)
{
    return abs(a.left - b.left) + abs(a.top - b.top);
}

/* The mover of the same kind that began nearest to this one, among those whose tracks it meets. */
static const struct mover *successor(const struct level *to, const struct mover *old,
                                     struct cell shift)
{
    const struct box home = box_moved(old->home, shift.column * TILE, shift.row * TILE);
    const struct box sweep = box_moved(old->sweep, shift.column * TILE, shift.row * TILE);
    const struct mover *best = NULL;
    for (size_t i = 0; i < to->movers.count; i++) {
        const struct mover *mover = &to->movers.all[i];
        if (mover->carries == old->carries && box_overlaps(mover->sweep, sweep) &&
            (!best || corner_distance(mover->home, home) < corner_distance(best->home, home)))
            best = mover;
    }
    return best;
}

/* The moment in a mover's round at which it is nearest to a place, going the same way if it can. */
static uint32_t phase_nearest(const struct mover *mover, struct box place, bool outward)
{
    const uint32_t first = outward ? 0 : (uint32_t)mover->leg_ticks;
    uint32_t best = first;
    for (uint32_t phase = first; phase < first + (uint32_t)mover->leg_ticks; phase++)
        if (corner_distance(mover_box(mover, phase), place) <
            corner_distance(mover_box(mover, best), place))
            best = phase;
    return best;
}

/* The platform that the player rides or, failing that, the nearest mover. NULL if none is near. */
static const struct mover *mover_in_mind(const struct level *level, const struct state *state)
{
    const struct player *player = &state->player;
    const struct mover *nearest = platform_underfoot(level, player, state->world.clock);
    const struct mover_list near = movers_near(&level->movers, player->x, player->y);
    int32_t least = nearest ? 0 : INT32_MAX;
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        const int32_t gap = gap_between(mover_box(mover, state->world.clock), player_box(player));
        if (gap < least) {
            least = gap;
            nearest = mover;
        }
    }
    return nearest;
}

/*
 * One clock places every mover, so a new speed or track makes a mover jump. The clock is set anew
 * so that the one that matters most goes on from where it is, and a rider stays on it.
 */
static void keep_mover_in_place(const struct level *from, const struct level *to, struct cell shift,
                                struct state *state)
{
    const uint32_t clock = state->world.clock;
    const struct mover *old = mover_in_mind(from, state);
    const struct mover *mover = old ? successor(to, old, shift) : NULL;
    if (!mover)
        return;
    const struct box was = box_moved(mover_box(old, clock), shift.column * TILE, shift.row * TILE);
    if (mover->leg_ticks == old->leg_ticks && corner_distance(mover_box(mover, clock), was) == 0)
        return;
    const bool rides = platform_underfoot(from, &state->player, clock) != NULL;
    const bool outward = mover_phase(old, clock) < (uint32_t)old->leg_ticks;
    state->world.clock = phase_nearest(mover, was, outward);
    if (rides) {
        const struct box now = mover_box(mover, state->world.clock);
        const int32_t along = state->player.x + shift.column * TILE - was.left;
        state->player.x += now.left - was.left - max32(along - (now.right - now.left), 0);
        state->player.y += now.top - was.top;
    }
}

/* Stands the player in a tile if it is clear and harmless, keeping x where the body then fits. */
static bool try_cell(struct terrain terrain, struct player *player, struct cell cell)
{
    const struct tile_kind *kind = terrain_kind(terrain, cell.column, cell.row);
    if (kind->shape >= SHAPE_BLOCK || kind->effect == EFFECT_KILL ||
        cell.row >= terrain.level->rows)
        return false;
    player->y = (cell.row + 1) * TILE;
    if (tile_of(player->x) != cell.column || collide_inside_solid(terrain, player_box(player)))
        player->x = cell.column * TILE + TILE / 2;
    return true;
}

static void move_to_free_cell(struct terrain terrain, struct player *player)
{
    struct cell from = player_cell(player);
    from.column = clamp32(from.column, 0, terrain.level->columns - 1);
    from.row = min32(from.row, terrain.level->rows - 1);
    /* Diamonds of growing size, each from its top. The sky is free, so this ends. */
    for (int32_t distance = 0;; distance++)
        for (int32_t down = -distance; down <= distance; down++) {
            const int32_t across = (distance - abs(down)) * player->facing;
            if (try_cell(terrain, player, shifted(from, (struct cell){-across, down})) ||
                try_cell(terrain, player, shifted(from, (struct cell){across, down})))
                return;
        }
}

void transfer_free_player(const struct level *level, struct state *state)
{
    struct player *player = &state->player;
    const struct terrain terrain = {level, &state->world};
    if (collide_inside_solid(terrain, player_box(player)))
        move_to_free_cell(terrain, player);
    const bool supported = collide_ground(terrain, player, 0, true) != COLLIDE_NO_GROUND ||
                           platform_underfoot(level, player, state->world.clock);
    player->grounded = player->grounded && supported;
    if (player->touching_wall &&
        !collide_probe(terrain, player_box(player), player->touching_wall)) {
        player->touching_wall = 0;
        player->using_wall = false;
        player->grip_ticks = 0;
    }
}

void transfer_state(const struct level *from, const struct level *to, struct cell shift,
                    struct state *state)
{
    if (level_plays_like(from, to)) {
        /* The run must stay exactly what its keys would give, as it may still set a record. */
        transfer_world(from, to, (struct cell){0, 0}, true, &state->world);
        return;
    }
    keep_mover_in_place(from, to, shift, state);
    state->player.x += shift.column * TILE;
    state->player.y =
        clamp32(state->player.y + shift.row * TILE, -LEVEL_MAX_ROWS * TILE, (to->rows + 1) * TILE);
    transfer_progress(from, to, shift, &state->progress);
    transfer_world(from, to, shift, false, &state->world);
    transfer_free_player(to, state);
}
