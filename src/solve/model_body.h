/* The model player's presses, played through the real tap controls and the core's step. */
#ifndef WALLKICK_SOLVE_MODEL_BODY_H
#define WALLKICK_SOLVE_MODEL_BODY_H

#include "core/step.h"
#include "input/tap.h"

/* A step is for finding the right spot to start from, so it is tried only when standing still. */
enum press {
    PRESS_JUMP,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_DOWN,
    PRESS_STEP_LEFT,
    PRESS_STEP_RIGHT,
    PRESS_COUNT,
    PRESS_NONE = PRESS_COUNT
};

struct body {
    struct state state;
    struct tap tap;
};

static inline bool body_is_over(const struct body *body)
{
    return body->state.player.won || body->state.player.dead_ticks > 0;
}

static inline bool body_has_foothold(const struct body *body)
{
    return player_has_foothold(&body->state.player);
}

void body_press(struct body *body, enum press press);

/* Returns the events. */
unsigned body_tick(struct body *body, const struct level *level);

/* Presses nothing for this long, or until a death or a win. Returns the ticks that passed. */
int32_t body_coast(struct body *body, const struct level *level, int32_t ticks);

/* False for a press that would change nothing, and for a step on the move. */
bool body_may_press(const struct body *body, enum press press);

struct coarseness {
    int32_t per_tile, phase_ticks;
};

/* The same for bodies that are nearly alike. */
uint64_t body_key(const struct body *body, const struct level *level, struct coarseness coarseness);

/* The same only for bodies that will play alike. */
uint64_t body_exact_key(const struct body *body, const struct level *level);

#endif
