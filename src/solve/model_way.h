/* A way through a level, as the model plays it with no error, and the window of each press. */
#ifndef WALLKICK_SOLVE_MODEL_WAY_H
#define WALLKICK_SOLVE_MODEL_WAY_H

#include "solve/model.h"

enum {
    WAY_WIDEST_TICKS = RATE_WIDEST_WINDOW_MS * TICKS_PER_SECOND / 1000
};

struct way_press {
    struct body from; /* at the press before, which is still to take effect */
    struct aim aim;   /* its tick counts from then */
    enum press next;
    int32_t window_ticks; /* at most WAY_WIDEST_TICKS */
    int32_t last_tick;    /* of the window, counted like the aim's */
    bool can_wait;        /* the window goes on beyond that */
};

static inline int32_t way_ms(int32_t ticks)
{
    return (ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
}

struct way {
    struct way_press *presses; /* the caller frees it */
    size_t count;              /* 0 if the model found no way */
};

struct way way_find(struct model *model);

/* Fills in the windows, and returns the narrowest. It gives up at one no wider than to_beat. */
int32_t way_measure(struct way *way, struct model *model, int32_t to_beat);

/* The body so many ticks after the press before this one. */
struct body way_body_at(const struct way_press *press, const struct level *level, int32_t tick);

#endif
