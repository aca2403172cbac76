/* The map as it stands now, with its spent tiles gone. */
#ifndef WALLKICK_CORE_TERRAIN_H
#define WALLKICK_CORE_TERRAIN_H

#include "core/mechanic.h"

struct terrain {
    const struct level *level;
    const struct world *world;
};

/* The attributes keep this rare call from slowing the collision loops around it. */
__attribute__((pure, cold)) bool terrain_is_spent(struct terrain terrain,
                                                  const struct tile_kind *kind, struct cell cell);

static inline const struct tile_kind *terrain_kind(struct terrain terrain, int32_t column,
                                                   int32_t row)
{
    const struct tile_kind *kind = &tile_kinds[level_tile(terrain.level, column, row)];
    return kind->spent_glyph && terrain_is_spent(terrain, kind, (struct cell){column, row})
               ? &tile_kinds[TILE_AIR]
               : kind;
}

static inline enum shape terrain_shape(struct terrain terrain, int32_t column, int32_t row)
{
    return terrain_kind(terrain, column, row)->shape;
}

#endif
