/*
 * Chooses between hold and tap controls from what the terminal sends, and feeds both. The choice
 * is made key by key: under hold controls, a key that has no true release still works as a tap.
 */
#ifndef WALLKICK_INPUT_CONTROLS_H
#define WALLKICK_INPUT_CONTROLS_H

#include "input/coach.h"
#include "input/hold.h"
#include "input/input.h"
#include "input/presses.h"
#include "input/repeats.h"
#include "input/trust.h"

/* All zero starts with tap, and moves to hold at the first real release. */
struct controls {
    bool always_hold, always_tap;
    bool saw_release;
    struct trust trust;
    struct hold hold;
    struct tap tap;
    struct repeats repeats;
    struct coach coach;
    struct presses presses;             /* for the keys that do not move the player */
    bool run_needs_tap, jump_needs_tap; /* they were begun by a key that cannot be held */
    bool tapped_jump;                   /* the last tick's Jump came from a tap */
    bool died_since_press;
    enum action last_action; /* of the key in repeats */
    bool last_is_tap;        /* that key is being treated as a tap */
    uint32_t last_key;       /* the last key pressed, even if only a modifier */
    uint64_t last_key_ms;
    uint64_t down_since_ms; /* when last_key went down; its auto-repeats do not count */
    bool last_key_is_down;
};

static inline bool controls_are_hold(const struct controls *controls)
{
    return controls->always_hold || (controls->saw_release && !controls->always_tap);
}

/*
 * Give it every input, with ACTION_NONE for any that should not move the player. True if the
 * player has done something new, which deserves a tick at once.
 */
bool controls_take(struct controls *controls, const struct input *input, enum action action,
                   uint64_t now_ms);

/* Use this while the game is stopped. Nothing moves, but a key still down on resuming acts. */
void controls_overhear(struct controls *controls, const struct input *input, enum action action,
                       uint64_t now_ms);

/* Call these two around each step. */
uint8_t controls_keys(struct controls *controls, const struct player *player, uint64_t now_ms);
void controls_observe(struct controls *controls, const struct player *player, unsigned events);

struct cues controls_cues(const struct controls *controls);

/* Forgets taps, as for a new attempt. Keys that are known to be down stay down. */
void controls_stop(struct controls *controls);

#endif
