/* Decides which state a search explores next: near the goal, and where few have been before. */
#ifndef WALLKICK_SOLVE_GUIDE_H
#define WALLKICK_SOLVE_GUIDE_H

#include "solve/field.h"
#include "solve/frontier.h"
#include "solve/search.h"

struct guide {
    struct distance_field to_exit, to_waypoint; /* each empty if the goal does not need it */
    uint32_t waypoint_to_exit;
    uint32_t ticks_per_tile_left;
    int32_t columns;
    uint16_t *visits;
    uint32_t visit_slots;
    uint32_t places_visited;
    uint32_t least_distance;
    struct cell nearest; /* to the goal, of the states seen */
};

/* False if memory ran out. Either way, guide_free must follow. */
bool guide_init(struct guide *guide, const struct search_request *request);

/* Lower priorities are explored sooner. Each call counts as a visit to the node's tile. */
uint32_t guide_priority(struct guide *guide, const struct node *node);

/* Forgets the visits, for the next pass. */
void guide_forget(struct guide *guide);

/* For later tries: keeps closer to the best place found. */
void guide_narrow(struct guide *guide);

size_t guide_bytes(const struct guide *guide);

void guide_free(struct guide *guide);

#endif
