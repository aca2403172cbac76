#include "core/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

static struct mark *find_mark(const struct level *level, int32_t column, int32_t row)
{
    const uint32_t tile_index = (uint32_t)(row * level->columns + column);
    struct mark *first = level->marks;
    for (size_t count = level->mark_count; count > 1; count -= count / 2)
        if (first[count / 2].tile_index <= tile_index)
            first += count / 2;
    return first;
}

uint16_t level_mark(const struct level *level, int32_t column, int32_t row)
{
    return find_mark(level, column, row)->id;
}

enum {
    UNGROUPED = UINT16_MAX
};

/* A group is named by the number of its first mark. */
static void flood_group(struct level *level, uint16_t first, uint32_t *stack)
{
    static const struct cell sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    size_t depth = 0;
    level->marks[first].id = first;
    stack[depth++] = level->marks[first].tile_index;
    while (depth > 0) {
        const struct cell from = level_cell(level, stack[--depth]);
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            const struct cell to = {from.column + sides[i].column, from.row + sides[i].row};
            if (level_tile(level, to.column, to.row) != TILE_CRUMBLE)
                continue;
            struct mark *mark = find_mark(level, to.column, to.row);
            if (mark->id == UNGROUPED) {
                mark->id = first;
                stack[depth++] = mark->tile_index;
            }
        }
    }
}

/* Crumbling blocks that share a side go together. */
static bool group_crumbles(struct level *level)
{
    for (size_t i = 0; i < level->mark_count; i++)
        if (level->tiles[level->marks[i].tile_index] == TILE_CRUMBLE) {
            level->marks[i].id = UNGROUPED;
            level->has_crumbles = true;
        }
    if (!level->has_crumbles)
        return true;
    uint32_t *stack = malloc(LEVEL_MAX_MARKS * sizeof *stack);
    if (!stack)
        return false;
    for (size_t i = 0; i < level->mark_count; i++)
        if (level->marks[i].id == UNGROUPED)
            flood_group(level, (uint16_t)i, stack);
    free(stack);
    return true;
}

/* Hashes glyphs, not enum values, so that a new kind of tile changes no stored fingerprint. */
static uint64_t hash_tiles(uint64_t hash, const uint8_t *tiles, size_t count)
{
    for (size_t i = 0; i < count; i += 8) {
        uint64_t word = 0;
        for (size_t k = i; k < i + 8 && k < count; k++)
            word = word << 8 | (uint8_t)tile_kinds[tiles[k]].glyph;
        hash = hash_mix(hash, word);
    }
    return hash;
}

static uint64_t hash_objects(uint64_t hash, const struct level *level)
{
    for (size_t i = 0; i < level->mark_count; i++) {
        const struct mark *mark = &level->marks[i];
        if (level->tiles[mark->tile_index] == TILE_GATE)
            hash = hash_mix(hash, mark->id);
        if (level->tiles[mark->tile_index] == TILE_SWITCH)
            hash = hash_mix(hash, level->objects[mark->id].opens);
    }
    for (size_t i = 0; i < level->movers.count; i++) {
        const struct mover *mover = &level->movers.all[i];
        const int32_t facts[] = {mover->home.left,   mover->home.top,   mover->home.right,
                                 mover->track.right, mover->track.down, mover->track.speed,
                                 mover->carries};
        for (size_t k = 0; k < COUNT_OF(facts); k++)
            hash = hash_mix(hash, (uint32_t)facts[k]);
    }
    return hash;
}

static uint64_t fingerprint(const struct level *level)
{
    const uint64_t size = hash_mix((uint64_t)level->columns, (uint64_t)level->rows << 32);
    return hash_objects(
        hash_tiles(size, level->tiles, (size_t)level->columns * (size_t)level->rows), level);
}

static enum tile as_played(uint8_t tile)
{
    return tile == TILE_SIGN ? TILE_AIR : (enum tile)tile;
}

bool level_plays_like(const struct level *level, const struct level *other)
{
    if (level->fingerprint == other->fingerprint)
        return true;
    if (level->columns != other->columns || level->rows != other->rows ||
        hash_objects(0, level) != hash_objects(0, other))
        return false;
    for (int32_t i = 0; i < level->columns * level->rows; i++)
        if (as_played(level->tiles[i]) != as_played(other->tiles[i]))
            return false;
    return true;
}

bool level_finish(struct level *level)
{
    level->has_exit = memchr(level->tiles, TILE_EXIT, (size_t)level->columns * (size_t)level->rows);
    level->fingerprint = fingerprint(level);
    return group_crumbles(level) && movers_index(&level->movers, level->columns, level->rows);
}

void level_free(struct level *level)
{
    if (!level)
        return;
    for (size_t i = 0; i < LEVEL_LETTERS; i++)
        free(level->objects[i].text);
    movers_free(&level->movers);
    free(level->marks);
    free(level->tiles);
    free(level);
}
