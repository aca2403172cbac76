/* The map as it stands now, with its spent tiles gone. */
#ifndef WALLKICK_CORE_TERRAIN_H
#define WALLKICK_CORE_TERRAIN_H

#include "core/mechanic.h"

struct terrain {
    const struct level *level;
    const struct world *world;
};

/* The attributes keep this rare call from slowing the collision loops around it. */
__attribute__((pure, cold)) bool terrain_is_spent(const struct level *level,
                                                  const struct world *world,
                                                  const struct tile_kind *kind, struct cell cell);

static inline const struct tile_kind *terrain_kind(struct terrain terrain, int32_t column,
                                                   int32_t row)
{
    const struct tile_kind *kind = &tile_kinds[level_tile(terrain.level, column, row)];
    return kind->spent_glyph &&
                   terrain_is_spent(terrain.level, terrain.world, kind, (struct cell){column, row})
               ? &tile_kinds[TILE_AIR]
               : kind;
}

static inline enum shape terrain_shape(struct terrain terrain, int32_t column, int32_t row)
{
    return terrain_kind(terrain, column, row)->shape;
}

/*
 * True if the tiles at the four corners of a box are all air. Most of a run is spent in open air,
 * where this one test saves looking at each tile in turn. False says nothing.
 */
static inline bool terrain_is_open(struct terrain terrain, struct box box)
{
    const struct level *level = terrain.level;
    const uint32_t left = (uint32_t)box.left / TILE, right = (uint32_t)(box.right - 1) / TILE;
    const uint32_t top = (uint32_t)box.top / TILE, bottom = (uint32_t)(box.bottom - 1) / TILE;
    const uint32_t columns = (uint32_t)level->columns;
    if ((box.left | box.top) < 0 || right >= columns || bottom >= (uint32_t)level->rows)
        return false;
    const uint8_t *upper = &level->tiles[top * columns], *lower = &level->tiles[bottom * columns];
    return (upper[left] | upper[right] | lower[left] | lower[right]) == TILE_AIR;
}

#endif
