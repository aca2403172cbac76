#include "solve/field.h"

#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "solve/bounds.h"

/* Until the flood gives a tile its distance, the tile holds one of these two values. */
static const uint32_t OPEN = UINT32_MAX;
static const uint32_t WALL = UINT32_MAX - 1;

struct field_flood {
    struct distance_field *field;
    uint32_t *queue; /* tiles whose neighbours are still to be entered, nearest first */
    size_t count;
    uint32_t least_to_enter; /* OPEN to go around walls, or WALL to go through them */
    bool out_of_memory;
};

static void enter(struct field_flood *flood, uint32_t tile, uint32_t distance)
{
    if (flood->field->distances[tile] < flood->least_to_enter)
        return;
    flood->field->distances[tile] = distance;
    if (ARRAY_MAKE_ROOM(flood->queue, flood->count))
        flood->queue[flood->count++] = tile;
    else
        flood->out_of_memory = true;
}

/* A breadth-first search. Each pass takes one wave of equally distant tiles off the queue. */
static void spread(struct field_flood *flood)
{
    const uint32_t columns = (uint32_t)flood->field->columns;
    const uint32_t size = columns * (uint32_t)flood->field->rows;
    for (uint32_t distance = 1; flood->count > 0; distance++) {
        const size_t wave = flood->count;
        for (size_t i = 0; i < wave; i++) {
            const uint32_t tile = flood->queue[i];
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
        flood->count -= wave;
        memmove(flood->queue, flood->queue + wave, flood->count * sizeof *flood->queue);
    }
}

static void fill(struct field_flood *flood, const struct level *level, const struct cell *goal)
{
    uint32_t *distances = flood->field->distances;
    const uint32_t columns = (uint32_t)level->columns;
    const uint32_t size = columns * (uint32_t)level->rows;
    memset(distances, 0xff, columns * sizeof *distances);
    for (uint32_t i = 0; i < size; i++) {
        distances[columns + i] = bounds_always_blocks((enum tile)level->tiles[i]) ? WALL : OPEN;
        if (!goal && level->tiles[i] == TILE_EXIT)
            enter(flood, columns + i, 0);
    }
    if (goal)
        enter(flood, (uint32_t)((goal->row + 1) * level->columns + goal->column), 0);
    spread(flood);
}

bool field_build(struct distance_field *field, const struct level *level, const struct cell *goal)
{
    *field = (struct distance_field){NULL, level->columns, level->rows + 1};
    field->distances = malloc(field_bytes(field));
    if (!field->distances)
        return false;
    struct field_flood flood = {.field = field, .least_to_enter = OPEN};
    fill(&flood, level, goal);
    /* If walls cut the start off, measure through them, so that the search still has a heading. */
    if (field_distance(field, level->start) == OPEN) {
        flood.least_to_enter = WALL;
        fill(&flood, level, goal);
    }
    free(flood.queue);
    return !flood.out_of_memory;
}

uint32_t field_distance(const struct distance_field *field, struct cell cell)
{
    const int32_t row = clamp32(cell.row + 1, 0, field->rows - 1);
    return field->distances[row * field->columns + cell.column];
}

size_t field_bytes(const struct distance_field *field)
{
    return (size_t)field->columns * (size_t)field->rows * sizeof *field->distances;
}
