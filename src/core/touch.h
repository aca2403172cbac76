/* What the things that the player touches do: spikes, gems, springs, switches, the exit. */
#ifndef WALLKICK_CORE_TOUCH_H
#define WALLKICK_CORE_TOUCH_H

#include "core/state.h"

/* Returns the events. EVENT_DEATH and EVENT_WIN are only reported, for the caller to settle. */
unsigned touch_everything(const struct level *level, struct state *state);

/* Presses the switch with this letter. */
void touch_switch(const struct level *level, struct world *world, uint16_t letter);

#endif
