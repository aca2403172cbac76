/*
 * Waking costs far more than a tick does, so the coming ticks are tried on a copy, and the loop
 * sleeps through those that show nothing.
 */
#ifndef WALLKICK_APP_FORECAST_H
#define WALLKICK_APP_FORECAST_H

#include "app/app.h"

/* Until the next frame is needed, if no key comes first. 0 while the level waits for its first. */
uint32_t forecast_ticks_until_seen(const struct app *app);

#endif
