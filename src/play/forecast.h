/*
 * Waking the process costs far more than a tick does. So the coming ticks are tried on a copy of
 * the run, and the loop sleeps through those that would not change the picture.
 */
#ifndef WALLKICK_PLAY_FORECAST_H
#define WALLKICK_PLAY_FORECAST_H

#include "input/controls.h"
#include "play/run.h"

/*
 * The ticks until the next frame is needed, if no key comes first, or 0 while the level waits for
 * its first key. The times are those of the last tick and of each one after it, in microseconds.
 */
uint32_t forecast_ticks_until_seen(const struct run *run, struct controls controls,
                                   uint64_t last_tick_us, uint64_t tick_us);

#endif
