/* The map as it stands now, with open gates and crumbled blocks gone. */
#ifndef WALLKICK_CORE_TERRAIN_H
#define WALLKICK_CORE_TERRAIN_H

#include "core/crumble.h"
#include "core/level.h"
#include "core/state.h"

struct terrain {
    const struct level *level;
    const struct world *world;
};

static inline const struct tile_kind *terrain_kind(struct terrain terrain, int32_t column,
                                                   int32_t row)
{
    const enum tile tile = level_tile(terrain.level, column, row);
    const struct world *world = terrain.world;
    if (tile == TILE_GATE && (world->open_gates >> level_mark(terrain.level, column, row) & 1))
        return &tile_kinds[TILE_AIR];
    if (tile == TILE_CRUMBLE &&
        crumble_age(terrain.level, world, column, row) >= CRUMBLE_HOLD_TICKS)
        return &tile_kinds[TILE_AIR];
    return &tile_kinds[tile];
}

static inline enum shape terrain_shape(struct terrain terrain, int32_t column, int32_t row)
{
    return terrain_kind(terrain, column, row)->shape;
}

#endif
