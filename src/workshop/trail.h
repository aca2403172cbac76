/* The player's last attempt, kept as keys so that it can be run again on an edited level. */
#ifndef WALLKICK_WORKSHOP_TRAIL_H
#define WALLKICK_WORKSHOP_TRAIL_H

#include "core/tape.h"

struct attempt {
    struct state from;
    struct tape tape;
};

/* An attempt runs from the first key after the player appears, to a death, win or restart. */
struct trail {
    struct attempt current, kept;
    bool under_way;
    bool shown;
    uint8_t *overlay; /* of the kept attempt, while shown */
};

/* Call before each tick. */
void trail_note(struct trail *trail, const struct state *state, uint8_t keys);

void trail_end_attempt(struct trail *trail, const struct level *level);
void trail_toggle(struct trail *trail, const struct level *level);
void trail_transfer(struct trail *trail, const struct level *from, const struct level *to);

/* Leaves it empty and hidden. */
void trail_free(struct trail *trail);

/* A new overlay of the cells that these keys lead through, or NULL if memory ran out. */
uint8_t *trail_overlay(const struct level *level, const struct state *from, const struct tape *tape,
                       bool ends_at_death);

#endif
