/* Quick limits on what any run can do, found by flooding the map and not by playing it. */
#ifndef WALLKICK_SOLVE_BOUNDS_H
#define WALLKICK_SOLVE_BOUNDS_H

#include "core/state.h"

/* True if no run can ever pass through a tile of this kind. */
bool bounds_always_blocks(enum tile tile);

/*
 * True only if no run from this state can touch the waypoint, which may be NULL, or else no run can
 * touch an exit that is needed. False says nothing. The flood allows for walls, spiked tunnels, and
 * how high and far a jump goes. It rules nothing out on a huge level, or on one with a tile that it
 * does not know.
 */
bool bounds_rule_out(const struct level *level, const struct state *from,
                     const struct cell *waypoint, bool needs_exit);

/* No run takes more gems than this. By the same flood, so the count may be too high. */
uint32_t bounds_gems_in_reach(const struct level *level);

#endif
