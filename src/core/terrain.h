/* The map as it stands now, with its spent tiles gone. */
#ifndef WALLKICK_CORE_TERRAIN_H
#define WALLKICK_CORE_TERRAIN_H

#include "core/mechanic.h"

struct terrain {
    const struct level *level;
    const struct world *world;
};

static inline const struct tile_kind *terrain_kind(struct terrain terrain, int32_t column,
                                                   int32_t row)
{
    const struct tile_kind *kind = &tile_kinds[level_tile(terrain.level, column, row)];
    const bool spent =
        kind->spent_glyph && kind->mechanic && kind->mechanic->is_spent &&
        kind->mechanic->is_spent(terrain.level, terrain.world, (struct cell){column, row});
    return spent ? &tile_kinds[TILE_AIR] : kind;
}

static inline enum shape terrain_shape(struct terrain terrain, int32_t column, int32_t row)
{
    return terrain_kind(terrain, column, row)->shape;
}

#endif
