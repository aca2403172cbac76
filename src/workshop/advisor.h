/* The solver inside the running game. It searches on a worker, and only once it has been asked. */
#ifndef WALLKICK_WORKSHOP_ADVISOR_H
#define WALLKICK_WORKSHOP_ADVISOR_H

#include <uv.h>

#include "solve/search.h"

enum question {
    QUESTION_ROUTE,
    QUESTION_REACH,
    QUESTION_COUNT,
};

struct answer {
    bool wanted, ready;
    bool shown; /* as an overlay */
    struct search_result result;
    uint8_t *overlay;
};

struct advisor {
    uv_loop_t *loop;
    struct pilot pilot;
    void (*answered)(void *context);
    void *context;

    struct level *level;
    struct answer answers[QUESTION_COUNT];
    struct advisor_job *job; /* at most one runs at a time */
};

/*
 * After a save: cancels any search, and asks anew for the route and for any overlay that is shown.
 * Given NULL, it goes back to sleep. The caller keeps its own hold on the level.
 */
void advisor_set_level(struct advisor *advisor, struct level *level);

void advisor_ask(struct advisor *advisor, struct level *level, enum question question);

/* NULL unless it is shown and ready. */
const uint8_t *advisor_overlay(const struct advisor *advisor, enum question question);

/* For the status line; empty if nothing was asked. */
void advisor_describe(const struct advisor *advisor, char *out, size_t size);

#endif
