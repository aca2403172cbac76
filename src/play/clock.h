/* Writes a count of ticks as a time. */
#ifndef WALLKICK_PLAY_CLOCK_H
#define WALLKICK_PLAY_CLOCK_H

#include <stdint.h>

struct time_text {
    char text[24];
};

/* Seconds, with minutes from 60 on, cut to 0, 1 or 2 decimals. */
struct time_text clock_format(uint32_t ticks, int decimals);

#endif
