/* When a known route passes each place. A search for a faster one keeps near it, and ahead of it.
 */
#ifndef WALLKICK_SOLVE_SCHEDULE_H
#define WALLKICK_SOLVE_SCHEDULE_H

#include "core/tape.h"
#include "solve/frontier.h"

struct schedule {
    const struct level *level;
    uint32_t
        *deadlines; /* a chart of the ticks by which to have left each cell; the caller frees */
    uint32_t ticks; /* the route's */
    bool may_die;   /* the route does */
};

/* How far from the route, and how far behind it, a rival may be. */
struct leeway {
    int32_t tiles;
    uint32_t ticks;
};

/* False if memory ran out. */
bool schedule_build(struct schedule *schedule, const struct level *level, const struct state *first,
                    const struct tape *route, struct leeway leeway);

bool schedule_allows(const struct schedule *schedule, const struct player *player, uint32_t ticks);

/* Earlier states come first and, of those equally early, the faster. */
uint32_t schedule_priority(const struct node *node);

#endif
