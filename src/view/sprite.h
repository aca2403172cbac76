/* Which one cell stands for a body that may overlap four. */
#ifndef WALLKICK_VIEW_SPRITE_H
#define WALLKICK_VIEW_SPRITE_H

#include "core/state.h"

/* On the ground, directly above it; on a wall, beside it; never in a solid tile. */
struct cell sprite_cell(const struct level *level, const struct state *state);

/* The same after a tick, given the cell before it, so that a jump shows at once. */
struct cell sprite_follow(const struct level *level, const struct state *state, unsigned events,
                          struct cell before);

/* The cells that a mover is drawn in, as a box in tiles. */
struct box sprite_of_mover(const struct mover *mover, uint32_t clock);

/* For a crumbling block of this age: 0 whole, 1 cracked, 2 nearly gone, 3 gone. */
int32_t sprite_crumble_stage(int32_t age);

#endif
