/* Writes a count of ticks as a time. */
#ifndef WALLKICK_PLAY_CLOCK_H
#define WALLKICK_PLAY_CLOCK_H

#include <stdint.h>

struct time_text {
    char text[32];
};

/* Seconds, with minutes from 60 on, cut to 0, 1 or 2 decimals. */
struct time_text clock_format(uint32_t ticks, int decimals);

/* Such as "0.25 ahead", "1.50 behind" or "even". */
struct time_text clock_compare(uint32_t ticks, uint32_t best);

/* Such as "new best, by 0.25" or "best 6.50". The earlier best is 0 if there was none. */
struct time_text clock_judge(uint32_t ticks, uint32_t earlier_best);

#endif
