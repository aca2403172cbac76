#include "core/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "core/mechanic.h"

uint16_t level_mark(const struct level *level, int32_t column, int32_t row)
{
    const uint32_t tile_index = (uint32_t)(row * level->columns + column);
    const struct mark *first = level->marks;
    for (size_t count = level->mark_count; count > 1; count -= count / 2)
        if (first[count / 2].tile_index <= tile_index)
            first += count / 2;
    return first ? first->id : 0;
}

static inline uint64_t glyphs_of(const uint8_t *tiles, size_t count)
{
    uint64_t word = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++)
        word = word << 8 | (uint8_t)tile_kinds[tiles[i]].glyph;
    return word;
}

/* Hashes glyphs, not enum values, so that a new kind of tile changes no stored fingerprint. */
static uint64_t hash_tiles(const struct level *level)
{
    const size_t count = (size_t)level->columns * (size_t)level->rows;
    uint64_t hash = hash_mix((uint64_t)level->columns, (uint64_t)level->rows << 32);
    uint64_t word = 0;
    for (size_t i = 0; i < count; i += 8) {
        const uint8_t *tiles = level->tiles + i;
        /* In the open air and deep in the rock, eight tiles are the same as the eight before. */
        if (i + 8 > count)
            word = glyphs_of(tiles, count - i);
        else if (i == 0 || memcmp(tiles, tiles - 8, 8) != 0)
            word = glyphs_of(tiles, 8);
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

bool level_plays_like(const struct level *level, const struct level *other)
{
    if (level->fingerprint == other->fingerprint)
        return true;
    if (level->columns != other->columns || level->rows != other->rows ||
        hash_objects(0, level) != hash_objects(0, other))
        return false;
    for (int32_t i = 0; i < level->columns * level->rows; i++)
        if ((level->tiles[i] == TILE_SIGN ? TILE_AIR : level->tiles[i]) !=
            (other->tiles[i] == TILE_SIGN ? TILE_AIR : other->tiles[i]))
            return false;
    return true;
}

static bool add_mechanic(struct level *level, const struct mechanic *mechanic)
{
    size_t i = 0;
    while (level->mechanics[i] && level->mechanics[i] != mechanic)
        i++;
    if (level->mechanics[i])
        return true;
    level->mechanics[i] = mechanic;
    return !mechanic->prepare || mechanic->prepare(level);
}

void level_finish(struct level *level)
{
    static _Atomic uint32_t levels_read; /* by any thread */
    level->serial = ++levels_read;
    level->has_exit = level->tile_counts[TILE_EXIT] > 0;
    level->gem_count = level->tile_counts[TILE_GEM];
    level->fingerprint = hash_objects(hash_tiles(level), level);
    for (size_t i = 0; i < level->movers.count; i++)
        level->sky_rows = max32(level->sky_rows, -tile_of(level->movers.all[i].sweep.top));
    level->sky_rows += SPRING_SPEED * SPRING_SPEED / (2 * GRAVITY_LIFTED) / TILE + 2;
}

bool level_prepare(struct level *level)
{
    for (size_t tile = 0; tile < TILE_COUNT; tile++)
        if (level->tile_counts[tile] > 0 && tile_kinds[tile].mechanic &&
            !add_mechanic(level, tile_kinds[tile].mechanic))
            return false;
    return level->movers.count == 0 || add_mechanic(level, &mover_mechanic);
}

struct level *level_hold(struct level *level)
{
    level->other_holders++;
    return level;
}

void level_free(struct level *level)
{
    if (!level || level->other_holders-- > 0)
        return;
    for (size_t i = 0; i < LEVEL_LETTERS; i++)
        free(level->objects[i].text);
    free(level->movers.all);
    free(level->movers.chunk_starts);
    free(level->movers.chunk_members);
    free(level->marks);
    free(level->dressing.cells);
    free(level->tiles);
    free(level);
}
