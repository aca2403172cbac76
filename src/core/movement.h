/* One tick of the player's own movement. The rules are numbered as in wallkick-level(5). */
#ifndef WALLKICK_CORE_MOVEMENT_H
#define WALLKICK_CORE_MOVEMENT_H

#include "core/terrain.h"

/* Returns the events. */
unsigned movement_step(struct terrain terrain, struct player *player, uint8_t keys);

#endif
