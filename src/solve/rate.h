/* How hard a level is, by a model of a practised player with tap controls. */
#ifndef WALLKICK_SOLVE_RATE_H
#define WALLKICK_SOLVE_RATE_H

#include "base/diagnostics.h"
#include "solve/search.h"

enum {
    RATE_RUNS = 100,
    RATE_WIDEST_WINDOW_MS = 1000,
};

struct rate_request {
    const struct level *level;
    bool over_ssh;
    /* Asked every few milliseconds. May be NULL. */
    bool (*keep_going)(void *context, struct effort effort);
    void *context;
};

/* A press on the most forgiving way through, and the span of moments at which it can come. */
struct press_window {
    struct cell cell;
    uint32_t ms;
};

/* The rest is set only if the verdict is VERDICT_ROUTE. */
struct rating {
    enum verdict verdict;
    struct press_window tightest;
    struct press_window *windows; /* of each press that has less than the widest, in order */
    size_t window_count;
    uint32_t finished;        /* of the model's RATE_RUNS runs */
    uint32_t median_ticks;    /* of those */
    uint32_t deaths;          /* in all of those together */
    struct cell *death_cells; /* one for each death; a fall out of the map is on its last row */
    struct tape good_run;     /* the run that one in ten of them beats */
};

/* It is seeded, so a level always gets the same rating. Anything unfair is added as a warning. */
void rate_run(const struct rate_request *request, struct rating *rating,
              struct diagnostics *warnings);

void rating_free(struct rating *rating);

#endif
