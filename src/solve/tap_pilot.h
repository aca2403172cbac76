/* Lets the solver play through the same tap controls as a person. */
#ifndef WALLKICK_SOLVE_TAP_PILOT_H
#define WALLKICK_SOLVE_TAP_PILOT_H

#include "solve/pilot.h"

enum {
    TAP_FASTEST_PACE = 8,
    TAP_SLOWEST_PACE = 600,
};

/* It presses at most one key every pace ticks. */
struct pilot tap_pilot(uint32_t pace);

#endif
