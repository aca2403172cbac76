/*
 * A level with a count of its users. A worker may still be reading a level after the game has moved
 * on to another, so the last user frees it. Only the loop's thread may hold or drop one.
 */
#ifndef WALLKICK_PLAY_SHARED_LEVEL_H
#define WALLKICK_PLAY_SHARED_LEVEL_H

#include "core/level.h"

struct shared_level {
    struct level *level;
    unsigned holders;
};

/* Takes the level over. NULL, with the level freed, if memory ran out. */
struct shared_level *shared_level_new(struct level *level);

struct shared_level *shared_level_hold(struct shared_level *shared);

/* Accepts NULL. */
void shared_level_drop(struct shared_level *shared);

#endif
