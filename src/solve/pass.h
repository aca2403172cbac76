/* One pass of the search: it explores from the first state until it arrives or has no state left.
 */
#ifndef WALLKICK_SOLVE_PASS_H
#define WALLKICK_SOLVE_PASS_H

#include "solve/grain.h"
#include "solve/guide.h"
#include "solve/schedule.h"

/* What the passes of one search share. */
struct search {
    const struct search_request *request;
    struct search_result *result;
    struct state first;
    struct guide guide;
    /* The movers met so far all repeat after this many ticks, unless that would be too long. */
    uint32_t period;
    bool period_is_too_short;
};

enum pass_kind {
    PASS_PLAIN,   /* ignores distant movers, and which checkpoint was touched */
    PASS_GLANCE,  /* likewise, and only coming nearer to the goal counts as news */
    PASS_CAREFUL, /* tells checkpoints apart, and the moments of the movers' period */
    PASS_LENIENT, /* under the rules of lenient.h, so its arrival is not a route */
    PASS_RACE,    /* earliest states first, to beat a schedule */
};

struct pass {
    enum pass_kind kind;
    const struct grain *grain;
    const struct pilot *pilot;
    uint64_t most_ticks;             /* that it may simulate, or 0 for no limit */
    uint64_t patience;               /* likewise, since the last news: a place not visited before */
    uint32_t moment_ticks;           /* for a careful pass: how long each moment lasts */
    const struct schedule *schedule; /* for a race */
};

/*
 * VERDICT_NO_ROUTE if the states ran out, and VERDICT_UNDECIDED if its ticks or patience did. A
 * route replaces the one in the result. A lenient pass with GOAL_EVERYWHERE arrives when it comes
 * to a cell that is not marked as reached.
 */
enum verdict pass_run(struct search *search, struct pass pass);

#endif
