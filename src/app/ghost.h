/* The best run, played again beside the player. */
#ifndef WALLKICK_APP_GHOST_H
#define WALLKICK_APP_GHOST_H

#include "core/tape.h"

struct ghost {
    const struct tape *tape; /* NULL when it is not running */
    struct tape_cursor cursor;
    struct state state;
    struct cell cell;
};

/* The tape may be empty. */
void ghost_begin(struct ghost *ghost, const struct level *level, const struct tape *tape);

void ghost_step(struct ghost *ghost, const struct level *level);

/* Ticks until it is next in a box of tiles, from 1 to most. */
uint32_t ghost_ticks_until_in(const struct ghost *ghost, const struct level *level, struct box view,
                              uint32_t most);

#endif
