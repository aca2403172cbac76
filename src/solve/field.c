#include "solve/field.h"

#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "core/tuning.h"

/* Marks left in tiles that have no distance yet. */
static const uint32_t OPEN = UINT32_MAX;
static const uint32_t WALL = UINT32_MAX - 1;

struct wave {
    uint32_t *tiles;
    size_t count, room;
};

struct flood {
    struct field *field;
    struct wave next;
    uint32_t least_to_enter;
    bool out_of_memory;
};

static void enter(struct flood *flood, uint32_t tile, uint32_t distance)
{
    struct wave *next = &flood->next;
    if (flood->field->distances[tile] < flood->least_to_enter)
        return;
    if (next->count == next->room) {
        uint32_t *tiles = array_make_room(next->tiles, next->room, sizeof *tiles);
        if (!tiles) {
            flood->out_of_memory = true;
            return;
        }
        *next = (struct wave){tiles, next->count, next->room ? 2 * next->room : 1};
    }
    flood->field->distances[tile] = distance;
    next->tiles[next->count++] = tile;
}

static void spread(struct flood *flood)
{
    const uint32_t columns = (uint32_t)flood->field->columns;
    const uint32_t size = columns * (uint32_t)flood->field->rows;
    struct wave wave = {0};
    for (uint32_t distance = 1; flood->next.count > 0; distance++) {
        const struct wave spare = {wave.tiles, 0, wave.room};
        wave = flood->next;
        flood->next = spare;
        for (size_t i = 0; i < wave.count; i++) {
            const uint32_t tile = wave.tiles[i];
            const uint32_t column = tile % columns;
            if (column > 0)
                enter(flood, tile - 1, distance);
            if (column + 1 < columns)
                enter(flood, tile + 1, distance);
            if (tile >= columns)
                enter(flood, tile - columns, distance);
            if (tile + columns < size)
                enter(flood, tile + columns, distance);
        }
    }
    free(wave.tiles);
}

/* Gates and crumbling blocks may go away, and the body passes through part of a slope's tile. */
static bool always_blocks(enum tile tile)
{
    return tile_kinds[tile].shape == SHAPE_BLOCK && !tile_kinds[tile].spent_glyph;
}

static void fill(struct flood *flood, const struct level *level, const struct cell *goal)
{
    uint32_t *distances = flood->field->distances;
    const uint32_t columns = (uint32_t)level->columns;
    const uint32_t size = columns * (uint32_t)level->rows;
    memset(distances, 0xff, columns * sizeof *distances);
    for (uint32_t i = 0; i < size; i++) {
        distances[columns + i] = always_blocks((enum tile)level->tiles[i]) ? WALL : OPEN;
        if (!goal && level->tiles[i] == TILE_EXIT)
            enter(flood, columns + i, 0);
    }
    if (goal)
        enter(flood, (uint32_t)((goal->row + 1) * level->columns + goal->column), 0);
    spread(flood);
}

bool field_build(struct field *field, const struct level *level, const struct cell *goal)
{
    *field = (struct field){NULL, level->columns, level->rows + 1};
    field->distances = malloc(field_bytes(field));
    if (!field->distances)
        return false;
    struct flood flood = {.field = field, .least_to_enter = OPEN};
    fill(&flood, level, goal);
    /* A goal that is walled off still has a nearest place, measured through the walls. */
    if (field_distance(field, level->start) == OPEN) {
        flood.least_to_enter = WALL;
        fill(&flood, level, goal);
    }
    free(flood.next.tiles);
    return !flood.out_of_memory;
}

uint32_t field_distance(const struct field *field, struct cell cell)
{
    const int32_t row = clamp32(cell.row + 1, 0, field->rows - 1);
    return field->distances[row * field->columns + cell.column];
}

size_t field_bytes(const struct field *field)
{
    return (size_t)field->columns * (size_t)field->rows * sizeof *field->distances;
}

void field_free(struct field *field)
{
    free(field->distances);
    *field = (struct field){0};
}

/* The rows that a body may rise from a cell, by what it can push off there. */
static uint8_t lift_at(const struct level *level, struct cell cell)
{
    enum {
        JUMP_ROWS = 6,
        SPRING_ROWS = 11
    };
    uint8_t lift = 0;
    for (int32_t row = cell.row - 1; row <= cell.row + 1; row++)
        for (int32_t column = max32(cell.column - 1, 0);
             column <= min32(cell.column + 1, level->columns - 1); column++) {
            const struct tile_kind *kind = &tile_kinds[level_tile(level, column, row)];
            if (kind->effect == EFFECT_SPRING)
                return SPRING_ROWS;
            if (kind->sticky || (row > cell.row && kind->shape != SHAPE_NONE))
                lift = JUMP_ROWS;
        }
    const struct box around =
        box_scaled(box_moved((struct box){-1, -1, 2, 2}, cell.column, cell.row), TILE);
    const struct mover_list near = movers_near(&level->movers, around.left, around.top);
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        if (mover->carries && box_overlaps(mover->sweep, around))
            lift = JUMP_ROWS;
    }
    return lift;
}

struct climb {
    const struct level *level;
    uint8_t *lifts; /* for one row of sky and then the map: 0 if not reached, or the lift plus 1 */
    struct cell *stack;
    size_t depth, room;
    bool out_of_memory;
};

static void climb_into(struct climb *climb, struct cell cell, int32_t lift)
{
    const struct level *level = climb->level;
    if (lift < 0 || cell.row < -1 || cell.row >= level->rows ||
        always_blocks(level_tile(level, cell.column, cell.row)))
        return;
    uint8_t *known = &climb->lifts[(cell.row + 1) * level->columns + cell.column];
    if (*known > lift)
        return;
    if (climb->depth == climb->room) {
        struct cell *stack = array_make_room(climb->stack, climb->room, sizeof *stack);
        if (!stack) {
            climb->out_of_memory = true;
            return;
        }
        climb->stack = stack;
        climb->room = climb->room ? 2 * climb->room : 1;
    }
    *known = (uint8_t)(max32(lift, lift_at(level, cell)) + 1);
    climb->stack[climb->depth++] = cell;
}

uint32_t field_gems_in_reach(const struct level *level)
{
    struct climb climb = {.level = level,
                          .lifts = calloc((size_t)level->rows + 1, (size_t)level->columns)};
    if (!climb.lifts)
        return (uint32_t)level->gem_count;
    climb_into(&climb, level->start, 0);
    while (climb.depth > 0) {
        const struct cell at = climb.stack[--climb.depth];
        const int32_t lift = climb.lifts[(at.row + 1) * level->columns + at.column] - 1;
        climb_into(&climb, (struct cell){at.column, at.row + 1}, 0);
        climb_into(&climb, (struct cell){at.column, at.row - 1}, lift - 1);
        climb_into(&climb, (struct cell){at.column - 1, at.row}, lift);
        climb_into(&climb, (struct cell){at.column + 1, at.row}, lift);
    }
    uint32_t gems = 0;
    for (size_t i = 0; i < level->mark_count; i++) {
        const uint32_t index = level->marks[i].tile_index;
        gems += level->tiles[index] == TILE_GEM &&
                (climb.out_of_memory || climb.lifts[index + (uint32_t)level->columns]);
    }
    free(climb.stack);
    free(climb.lifts);
    return gems;
}
