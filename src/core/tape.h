/* The keys of a run, tick by tick: with the level, all that is needed to play it again. */
#ifndef WALLKICK_CORE_TAPE_H
#define WALLKICK_CORE_TAPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/state.h"

enum {
    TAPE_MAX_HOURS = 24,
    TAPE_MAX_TICKS = TAPE_MAX_HOURS * 3600 * TICKS_PER_SECOND,
};

struct stretch {
    uint32_t ticks;
    uint8_t keys;
};

struct tape {
    struct stretch *stretches;
    size_t count;
    uint32_t ticks;
};

/* A tape being played. To begin, give it the tape, which it only borrows, and leave the rest 0. */
struct playback {
    struct tape tape;
    size_t stretch;
    uint32_t used;   /* ticks of that stretch */
    unsigned events; /* of the last step */
};

/* False if that would pass the limit, or memory ran out. */
bool tape_append(struct tape *tape, uint8_t keys, uint32_t ticks);

/* Adds one tape to the end of another. False, leaving that empty, if it cannot. */
bool tape_copy(struct tape *to, const struct tape *from);

static inline bool playback_is_over(const struct playback *playback, const struct state *state)
{
    return state->player.won || playback->stretch >= playback->tape.count;
}

/* Steps the state with the tape's next keys. False, with nothing done, once it is over. */
bool playback_step(struct playback *playback, const struct level *level, struct state *state);

/* Plays it from the given state until it ends or wins. True if it wins. */
bool tape_play(const struct tape *tape, const struct level *level, struct state *state);

/* Leaves an empty tape. */
void tape_free(struct tape *tape);

#endif
