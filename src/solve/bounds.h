/* Quick limits on what any run can do, found by flooding the map and not by playing it. */
#ifndef WALLKICK_SOLVE_BOUNDS_H
#define WALLKICK_SOLVE_BOUNDS_H

#include "core/level.h"

/* True if no run can ever pass through a tile of this kind. */
bool bounds_always_blocks(enum tile tile);

/*
 * No run takes more gems than this. The count may be too high: it allows for walls and for how high
 * a jump goes, but not for spikes, gates or how far a jump carries.
 */
uint32_t bounds_gems_in_reach(const struct level *level);

#endif
