/* The best run, played again beside the player. */
#ifndef WALLKICK_PLAY_GHOST_H
#define WALLKICK_PLAY_GHOST_H

#include "core/tape.h"

struct ghost {
    struct playback playback;
    bool running;
    struct state state;
    struct cell cell;
};

/* The tape may be empty. */
void ghost_begin(struct ghost *ghost, const struct level *level, const struct tape *tape);

void ghost_step(struct ghost *ghost, const struct level *level);

/* NULL unless it is running, and in a box of tiles. */
const struct cell *ghost_cell_in(const struct ghost *ghost, struct box view);

#endif
