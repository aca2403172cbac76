/* Runs the game's commands that need no terminal, and reads their files. */
#ifndef WALLKICK_BENCH_BATCH_H
#define WALLKICK_BENCH_BATCH_H

#include "core/tape.h"
#include "report.h"

/* The median time from fork to exit, with the output going to a file. It must succeed. */
double batch_time(const char *const *command);

struct search {
    bool found, stopped; /* neither, for "no route found" */
    double ms;           /* of CPU, for the whole command */
    double states, ticks;
    double peak_mib;
    char name[64];
};

/* The effort is what "solve --stats" says. Any route is saved. */
struct search batch_solve(const char *level, const char *controls);
struct search batch_solve_fastest(const char *level, const char *controls);

/* It has no figures for effort. */
struct search batch_rate(const char *level);

/* The place of a level's saved route, valid until the next call. */
const char *batch_route_path(const char *level);

/* These fail the case if they cannot. */
struct level *batch_load_level(const char *path);
struct tape batch_load_route(const char *level);

/* Sorts them, and reports the median and the slowest with their effort. */
void batch_report_searches(struct search *searches, size_t count, struct target for_median,
                           struct target for_slowest);

#endif
