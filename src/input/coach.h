/*
 * Notices when the controls are not doing what the player's habits expect, and picks the advice to
 * show. It only watches, and has no say in what the keys do.
 */
#ifndef WALLKICK_INPUT_COACH_H
#define WALLKICK_INPUT_COACH_H

#include "core/state.h"

enum advice {
    ADVICE_NONE,
    ADVICE_STILL_RUNNING, /* letting go of the key will not stop this run */
    ADVICE_LET_GO,        /* pushing away does not leave a wall */
    ADVICE_PRESS_AGAIN,   /* a key held through a death is being ignored */
    ADVICE_COUNT,
};

enum {
    COACH_STOPS_TO_LEARN = 3,
    /* Pushing away just before a kick is a common habit, and needs no advice. */
    COACH_PUSH_TICKS = 10,
};

/* All zero is a player who has learnt nothing yet. */
struct coach {
    bool cut_off;       /* another key ended the repeats of the key that began this run */
    uint8_t stops;      /* runs that were ended with Down */
    uint8_t push_ticks; /* on this wall, since the first push away from it */
};

/* What the screen should tell the player about the controls. */
struct cues {
    int32_t runs_on; /* the direction of a run that will go on by itself, or 0 */
    enum advice advice;
};

void coach_note_cut_off(struct coach *coach);

/* Down has ended a run that would have gone on. */
void coach_note_stop(struct coach *coach);

/* Call after each step. */
void coach_observe(struct coach *coach, const struct player *player, int32_t runs_on);

/* For a new attempt. What has been learnt stays. */
void coach_restart(struct coach *coach);

struct cues coach_cues(const struct coach *coach, int32_t runs_on, bool ignoring_held_key);

static inline bool cues_equal(struct cues a, struct cues b)
{
    return a.runs_on == b.runs_on && a.advice == b.advice;
}

#endif
