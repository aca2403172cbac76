/* Prints figures beside their targets, and keeps the tally across the benchmark's processes. */
#ifndef WALLKICK_BENCH_REPORT_H
#define WALLKICK_BENCH_REPORT_H

#include <stdbool.h>

#include "base/diagnostics.h"

enum bound {
    BOUND_NONE,
    BOUND_AT_MOST,
    BOUND_AT_LEAST,
};

struct target {
    enum bound bound;
    double limit;
};

#define NO_TARGET ((struct target){BOUND_NONE, 0})

static inline struct target at_most(double limit)
{
    return (struct target){BOUND_AT_MOST, limit};
}

static inline struct target at_least(double limit)
{
    return (struct target){BOUND_AT_LEAST, limit};
}

/* For a figure that has a target in one case, and is only reported in the others. */
static inline struct target only_if(bool applies, struct target target)
{
    return applies ? target : NO_TARGET;
}

/* Prints the load on the machine, as a busy one slows every figure. */
void report_begin(void);
void report_case(const char *format, ...) PRINTF_LIKE(1, 2);
void report_note(const char *format, ...) PRINTF_LIKE(1, 2);
void report_figure(const char *name, double value, const char *unit, struct target target);
void report_fact(const char *name, bool holds);

/* Says what could not be observed, and ends the process, which measures one case. */
_Noreturn void report_failure(const char *format, ...) PRINTF_LIKE(1, 2);

void report_end(void);

#endif
