/* Each tile's distance to a goal, around walls but ignoring gravity. It steers the search. */
#ifndef WALLKICK_SOLVE_FIELD_H
#define WALLKICK_SOLVE_FIELD_H

#include "core/level.h"

struct distance_field {
    uint32_t *distances; /* one row of sky, then the map's rows; the caller frees it */
    int32_t columns, rows;
};

/* The goal is one cell or, given NULL, every exit. False if memory ran out. */
bool field_build(struct distance_field *field, const struct level *level, const struct cell *goal);

uint32_t field_distance(const struct distance_field *field, struct cell cell);

size_t field_bytes(const struct distance_field *field);

#endif
