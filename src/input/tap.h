/* Tap controls: turns key presses, with no releases, into held keys. "Tap to run, Down to stop." */
#ifndef WALLKICK_INPUT_TAP_H
#define WALLKICK_INPUT_TAP_H

#include "core/state.h"
#include "input/actions.h"

/* All zero is at rest. It is small because the solver keeps one with every state. */
struct tap {
    int8_t run;
    bool stop_on_ground;
    bool down_wanted;
    bool jump_wanted;
    uint8_t jump_ticks;
    bool lifting;      /* the last tap made a jump, which is still rising */
    int8_t steps_owed; /* signed by direction */
    int8_t step_ticks; /* left of the step under way, also signed */
};

void tap_press(struct tap *tap, enum action action);

/* An auto-repeat of the last press. */
void tap_repeat(struct tap *tap, enum action action);

/* The repeats have stopped, so the key was let go. */
void tap_release(struct tap *tap, enum action action);

/* For when held keys take over. Steps that are owed stay owed. */
void tap_end_run(struct tap *tap);
void tap_end_jump(struct tap *tap);

/* Call these two around each step. */
uint8_t tap_keys(struct tap *tap, const struct player *player);
void tap_observe(struct tap *tap, const struct player *player, unsigned events);

#endif
