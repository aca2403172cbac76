#include "solve/field.h"

#include <string.h>

#include "core/array.h"
#include "core/numbers.h"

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
