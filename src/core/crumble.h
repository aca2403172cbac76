/* Crumbling blocks: a touched group holds for a moment, vanishes, and later comes back. */
#ifndef WALLKICK_CORE_CRUMBLE_H
#define WALLKICK_CORE_CRUMBLE_H

#include "core/level.h"
#include "core/state.h"

/* Ticks since the block's group was touched, or -1 while it is whole. */
int32_t crumble_age(const struct level *level, const struct world *world, int32_t column,
                    int32_t row);

/* Starts each whole group that has a block in the contact box. */
void crumble_touch(const struct level *level, struct world *world, struct box contact,
                   struct box body);

/* Ages the groups by a tick. None comes back where the body is. */
void crumble_advance(const struct level *level, struct world *world, struct box body);

#endif
