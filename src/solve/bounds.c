#include "solve/bounds.h"

#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "core/step.h"

/*
 * What a flight has left when the body's centre is in a cell. Lift is the rows that it can still
 * rise. No flight gets above a line that falls a row for each column, and glide is the rows from
 * the cell up to that line. Both count from 1, and both are generous.
 */
struct flight {
    uint8_t lift, glide;
};

enum {
    MOST_LIFT = 12,
    ENDLESS_GLIDE = UINT8_MAX,
    /* On a larger chart the flood would cost more than most searches. */
    MOST_CELLS = 1 << 20,
};

static const struct flight FALL = {1, 1};
static const struct flight JUMP = {7, 19};
static const struct flight SPRING = {MOST_LIFT, 26};

/* For each lift less 1, the best glide that came to a cell with that lift or more. 0 if none did.
 */
struct visits {
    uint8_t glides[MOST_LIFT];
};

struct arrival {
    struct cell cell;
    struct flight flight;
};

struct flood {
    const struct level *level;
    struct visits *visits; /* a chart */
    struct arrival *queue;
    size_t count;
    bool failed;
};

/* Gates and crumbling blocks may go away, and the body passes through part of a slope's tile. */
bool bounds_always_blocks(enum tile tile)
{
    return tile_kinds[tile].shape == SHAPE_BLOCK && !tile_kinds[tile].spent_glyph;
}

/* A later tile may move the player in any way, until this file is taught its rules. */
static bool knows_every_tile(const struct level *level)
{
    for (size_t tile = TILE_GATE + 1; tile < TILE_COUNT; tile++)
        if (level->tile_counts[tile] > 0)
            return false;
    return true;
}

static bool is_wall(const struct level *level, int32_t column, int32_t row)
{
    return bounds_always_blocks(level_tile(level, column, row));
}

/* A tunnel one row high leaves no room to pass a spike. */
static bool is_spiked_tunnel(const struct level *level, struct cell cell)
{
    return tile_kinds[level_tile(level, cell.column, cell.row)].effect == EFFECT_KILL &&
           is_wall(level, cell.column, cell.row - 1) && is_wall(level, cell.column, cell.row + 1);
}

/* The best flight that can begin in a cell, off what is nearby. A respawn counts as a jump. */
static struct flight take_off(const struct level *level, struct cell cell)
{
    struct flight flight = FALL;
    for (int32_t row = cell.row - 1; row <= cell.row + 1; row++)
        for (int32_t column = max32(cell.column - 1, 0);
             column <= min32(cell.column + 1, level->columns - 1); column++) {
            const enum tile tile = level_tile(level, column, row);
            const struct tile_kind *kind = &tile_kinds[tile];
            if (kind->effect == EFFECT_SPRING)
                return SPRING;
            if (kind->sticky || tile == TILE_CHECKPOINT || kind->shape > SHAPE_BLOCK ||
                (row > cell.row && kind->shape != SHAPE_NONE && !is_wall(level, column, row - 1)))
                flight = JUMP;
        }
    const struct box around = box_grown(cell_box(cell), TILE, TILE);
    const struct mover_list near = movers_near(&level->movers, around.left, around.top);
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        if (mover->carries && box_overlaps(mover->sweep, around))
            flight = JUMP;
    }
    return flight;
}

static void queue(struct flood *flood, struct arrival arrival)
{
    if (ARRAY_MAKE_ROOM(flood->queue, flood->count))
        flood->queue[flood->count++] = arrival;
    else
        flood->failed = true;
}

static void enter(struct flood *flood, struct cell cell, int32_t lift, int32_t glide)
{
    const struct level *level = flood->level;
    if (lift == 0 || glide == 0 || !level_charts(level, cell) ||
        is_wall(level, cell.column, cell.row))
        return;
    uint8_t *glides = flood->visits[level_chart_index(level, cell)].glides;
    if (glides[lift - 1] >= glide)
        return;
    const bool is_first = glides[0] == 0;
    for (int32_t i = 0; i < lift; i++)
        glides[i] = (uint8_t)max32(glides[i], glide);
    if (is_spiked_tunnel(level, cell))
        return;
    queue(flood, (struct arrival){cell, {(uint8_t)lift, (uint8_t)glide}});
    const struct flight own = is_first ? take_off(level, cell) : FALL;
    if (own.lift > FALL.lift)
        queue(flood, (struct arrival){cell, own});
}

static void spread_from(struct flood *flood, struct arrival arrival)
{
    const struct cell at = arrival.cell;
    const struct flight flight = arrival.flight;
    const int32_t less = flight.glide == ENDLESS_GLIDE ? ENDLESS_GLIDE : flight.glide - 1;
    enter(flood, (struct cell){at.column, at.row + 1}, FALL.lift,
          min32(flight.glide + 1, ENDLESS_GLIDE));
    enter(flood, (struct cell){at.column, at.row - 1}, flight.lift - 1, less);
    enter(flood, (struct cell){at.column - 1, at.row}, flight.lift, less);
    enter(flood, (struct cell){at.column + 1, at.row}, flight.lift, less);
}

/* A chart for the caller to free, or NULL if nothing can be said. */
static struct visits *flood_from(const struct level *level, const struct state *from)
{
    const struct cell cell = player_cell(&from->player);
    if (level_chart_size(level) > MOST_CELLS || !knows_every_tile(level) ||
        !level_charts(level, cell) || is_spiked_tunnel(level, cell))
        return NULL;
    struct flood flood = {level, .visits = calloc(level_chart_size(level), sizeof(struct visits))};
    if (!flood.visits)
        return NULL;
    const struct flight first = from->player.sprung ? SPRING : JUMP;
    enter(&flood, cell, first.lift, first.glide);
    enter(&flood, from->progress.checkpoint, JUMP.lift, JUMP.glide);
    while (flood.count > 0) {
        const size_t wave = flood.count;
        for (size_t i = 0; i < wave; i++)
            spread_from(&flood, flood.queue[i]);
        flood.count -= wave;
        memmove(flood.queue, flood.queue + wave, flood.count * sizeof *flood.queue);
    }
    free(flood.queue);
    if (!flood.failed)
        return flood.visits;
    free(flood.visits);
    return NULL;
}

/* The body reaches into the cells around its centre, but not across the corner of two walls. */
static bool may_touch(const struct level *level, const struct visits *visits, struct cell cell)
{
    for (int32_t row = cell.row - 1; row <= cell.row + 1; row++)
        for (int32_t column = cell.column - 1; column <= cell.column + 1; column++)
            if (level_charts(level, (struct cell){column, row}) &&
                visits[level_chart_index(level, (struct cell){column, row})].glides[0] > 0 &&
                !(is_wall(level, column, cell.row) && is_wall(level, cell.column, row)))
                return true;
    return false;
}

static uint32_t count_in_reach(const struct level *level, const struct visits *visits,
                               enum tile tile)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < (uint32_t)(level->columns * level->rows); i++)
        count += level->tiles[i] == tile && may_touch(level, visits, level_cell(level, i));
    return count;
}

bool bounds_rule_out(const struct level *level, const struct state *from,
                     const struct cell *waypoint, bool needs_exit)
{
    struct visits *visits = flood_from(level, from);
    const bool ruled_out = visits && ((waypoint && !may_touch(level, visits, *waypoint)) ||
                                      (needs_exit && !count_in_reach(level, visits, TILE_EXIT)));
    free(visits);
    return ruled_out;
}

uint32_t bounds_gems_in_reach(const struct level *level)
{
    struct state first;
    step_begin(level, &first);
    struct visits *visits = flood_from(level, &first);
    const uint32_t gems =
        visits ? count_in_reach(level, visits, TILE_GEM) : (uint32_t)level->gem_count;
    free(visits);
    return gems;
}
