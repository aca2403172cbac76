/*
 * The solver: a best-first search for a route, which plays the game with the core's own step.
 *
 * From each state it tries the moves that a pilot offers (pilot.h). There are far too many exact
 * states to visit, so states that are nearly alike share a key (grain.h), and only the first with
 * each key is kept (frontier.h). The next state to explore is one that is near the goal and in a
 * place not yet crowded with tries (guide.h). That is one pass (pass.h).
 *
 * A flood of the map may rule a route out at once (bounds.h). Otherwise the first pass ignores
 * distant movers and checkpoints. If it fails, a pass under rules that can only help the player
 * (lenient.h) shows whether they could matter, and if so careful passes allow for them. Last come
 * passes with finer keys. A route is replayed before it is reported, so it is always real, and
 * further passes may race it (schedule.h). "No route" means that some pass allowed for everything
 * and ran out of states. Even so, the one state that mattered may have been merged with another.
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
    GOAL_EVERYWHERE, /* fills in reached, which is complete only with VERDICT_NO_ROUTE */
    GOAL_WATCHED,    /* spreads out evenly until watch is content */
};

enum verdict {
    VERDICT_ROUTE,
    VERDICT_NO_ROUTE,
    VERDICT_UNDECIDED, /* it gave up before it had allowed for everything */
    VERDICT_STOPPED,   /* by keep_going */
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
    bool fastest;     /* go on to find the fastest route that it can */
    uint8_t *reached; /* NULL, or a chart (see core/level.h), set to 1 where the body has been */
    /* Asked every millisecond or so. May be NULL. */
    bool (*keep_going)(void *context, struct effort effort);
    /*
     * May be NULL. Sees each tick that the search tries, deaths and wins too, and then it alone
     * says when the search has arrived: the goal only steers, and rules out no state. Of the
     * state's progress, only the checkpoint belongs to the run that is being tried.
     */
    bool (*watch)(void *context, const struct state *state, unsigned events, bool past_waypoint);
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
