/*
 * Best-first search for a route, on the core's own step. It merges nearby states, so a route that
 * it finds is real, but a failure proves nothing.
 */
#ifndef WALLKICK_SOLVE_SEARCH_H
#define WALLKICK_SOLVE_SEARCH_H

#include "core/tape.h"
#include "solve/pilot.h"

enum {
    SEARCH_MAX_MIB = 256
};

enum goal {
    GOAL_EXIT,
    GOAL_WAYPOINT,
    GOAL_WAYPOINT_THEN_EXIT,
    GOAL_EVERYWHERE, /* fills in reached, and ends in VERDICT_NO_ROUTE */
};

enum verdict {
    VERDICT_ROUTE,
    VERDICT_NO_ROUTE,
    VERDICT_STOPPED, /* by keep_going */
    VERDICT_OUT_OF_MEMORY,
};

struct effort {
    uint64_t states, ticks;
};

struct search_request {
    const struct level *level;
    const struct pilot *pilot;
    const struct state *from; /* NULL for the level's start */
    enum goal goal;
    struct cell waypoint;
    bool no_kicks;
    uint8_t *reached; /* NULL, or a byte for each tile, set to 1 where the body has been */
    /* Asked every millisecond or so. May be NULL. */
    bool (*keep_going)(void *context, struct effort effort);
    void *context;
};

struct search_result {
    enum verdict verdict;
    struct tape route;   /* already replayed to the goal; the caller frees it */
    struct state end;    /* where it leads */
    struct cell nearest; /* to the goal, of the places reached */
    struct effort effort;
};

void search_run(const struct search_request *request, struct search_result *result);

#endif
