/* The speedruns that a catalog offers: each of its worlds, and all of it. */
#ifndef WALLKICK_RECORDS_COURSES_H
#define WALLKICK_RECORDS_COURSES_H

#include "format/course.h"
#include "records/catalog.h"

/* Some entries in a row. */
struct course_plan {
    const char *name;
    size_t first, count;
    uint64_t fingerprint;
};

/* The whole catalog is number 0, and its worlds follow. False if there are not so many. */
bool courses_find(const struct catalog *catalog, size_t number, struct course_plan *found);

/*
 * Reads its levels or, if the course of the whole catalog is given, shares those. NULL if there are
 * too many, or one is broken or has just changed.
 */
struct course *courses_load(const struct catalog *catalog, const struct course_plan *plan,
                            const struct course *whole);

/*
 * Gives each course's best time, or 0, and returns how many courses there are, up to the most. It
 * reads only the levels of those that have a record, and none twice.
 */
size_t courses_list_bests(const struct catalog *catalog, uint32_t *bests, size_t most);

#endif
