/* The distance from every tile to a goal, around walls but ignoring gravity: the search's guide. */
#ifndef WALLKICK_SOLVE_FIELD_H
#define WALLKICK_SOLVE_FIELD_H

#include "core/level.h"

struct field {
    uint32_t *distances; /* one row of sky, then the map's rows */
    int32_t columns, rows;
};

/* The goal is one cell or, given NULL, every exit. False if memory ran out. */
bool field_build(struct field *field, const struct level *level, const struct cell *goal);

uint32_t field_distance(const struct field *field, struct cell cell);

/*
 * No run takes more gems than this. It is quick and generous: it knows walls and how high a jump
 * goes, but not spikes, gates or how far a jump carries.
 */
uint32_t field_gems_in_reach(const struct level *level);

size_t field_bytes(const struct field *field);

void field_free(struct field *field);

#endif
