/* Where and how things are drawn. A body may overlap four cells, but is drawn in one. */
#ifndef WALLKICK_VIEW_SPRITE_H
#define WALLKICK_VIEW_SPRITE_H

#include "core/mechanic.h"

/* On the ground, directly above it; on a wall, beside it; never in a solid tile. */
struct cell sprite_cell(const struct level *level, const struct state *state);

/* The same after a tick, given the cell before it, so that a jump shows at once. */
struct cell sprite_follow(const struct level *level, const struct state *state, unsigned events,
                          struct cell before);

/* The cells that a mover is drawn in, as a box in tiles. */
struct box sprite_of_mover(const struct mover *mover, uint32_t clock);

struct look sprite_of_tile(const struct level *level, const struct state *state, struct cell cell);

/* Changes whenever the look of a tile in this box of cells does. */
uint64_t sprite_hash_tiles(const struct level *level, const struct state *state, struct box view);

#endif
