/* Hold controls: keys act while they are down. */
#ifndef WALLKICK_INPUT_HOLD_H
#define WALLKICK_INPUT_HOLD_H

#include "input/tap.h"

enum {
    HOLD_MAX_KEYS = 16
};

/* All zero is nothing held. */
struct hold {
    struct {
        uint32_t key;
        uint8_t holds;
    } down[HOLD_MAX_KEYS]; /* oldest first */
    size_t count;
    uint8_t unseen; /* pressed since the last tick, and perhaps already let go */
};

/* False if that key was already down. */
bool hold_press(struct hold *hold, uint32_t key, enum action action);

/* False if that key was not down. */
bool hold_release(struct hold *hold, uint32_t key);

/* Forgets a press that no tick has seen yet. False if there is none. */
bool hold_take_back(struct hold *hold, enum action action);

/* Call once for each tick. */
uint8_t hold_keys(struct hold *hold, const struct player *player);

#endif
