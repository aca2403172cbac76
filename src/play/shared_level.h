/* A level that workers may still be reading after the game has moved on. Only the main thread
 * counts. */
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
