/*
 * Picks out the presses that a finger made, so that a held key never toggles or confirms twice.
 *
 * Only some terminals mark their repeats. Others send a repeat, or even a release, as one more
 * press. Under a keyboard protocol, a press of a key that is still down is therefore dropped. With
 * plain bytes only timing can tell: a second press looks just like the first repeat, so it is kept
 * back for about a tenth of a second, and counts if no more follow.
 */
#ifndef WALLKICK_INPUT_PRESSES_H
#define WALLKICK_INPUT_PRESSES_H

#include "input/input.h"
#include "input/repeats.h"

/* All zero is ready to use. */
struct presses {
    struct repeats repeats;
    struct input kept;
    bool is_keeping;
    /* The last protocol key that acted, until its release. */
    uint32_t down_key;
    uint64_t down_ms, heard_ms;
    uint32_t echoes; /* further presses of it */
    bool saw_release;
};

/*
 * Call before presses_take with the input to come, and with NULL when presses_due_ms arrives.
 * True, with the press, if one that was kept back has turned out to be real.
 */
bool presses_settle(struct presses *presses, const struct input *next, uint64_t now_ms,
                    struct input *press);

/* Give it every input. True if this one is a key to act on now. */
bool presses_take(struct presses *presses, const struct input *input, bool may_repeat,
                  uint64_t now_ms);

/* When the press that is kept back will be settled, or 0 if there is none. */
uint64_t presses_due_ms(const struct presses *presses);

#endif
