/* Seeded levels that can be won by the way that they are built, with either controls. */
#ifndef WALLKICK_UNIT_WINNABLE_LEVELS_H
#define WALLKICK_UNIT_WINNABLE_LEVELS_H

#include <stdint.h>

enum obstacle {
    OBSTACLE_TIMED_DROP,   /* down a deep shaft, onto a platform that is seldom under it */
    OBSTACLE_LOST_BRIDGE,  /* the switch is in a deadly pit, and takes away the way back */
    OBSTACLE_GUARDED_DROP, /* down a deep shaft, past a hazard that leaves it now and then */
    OBSTACLE_SWITCH_BEHIND,
    OBSTACLE_LONG_RUN,
    OBSTACLE_COUNT
};

/* Up to six obstacles in a row. The first is the one given, and the seed picks the rest. */
const char *winnable_level(uint64_t seed, enum obstacle first, int count);

#endif
