/* What a program costs over a stretch of time. */
#ifndef WALLKICK_BENCH_METER_H
#define WALLKICK_BENCH_METER_H

#include "probe.h"

enum {
    MOST_THEMED_BYTES_PER_SECOND = 6000
};

struct meter {
    struct probe *probe;
    struct usage usage;
    size_t bytes, frames;
};

struct cost {
    double bytes_per_second, frames_per_second, wake_ups_per_second;
    double cpu_percent, resident_mib;
};

struct meter meter_start(struct probe *probe);
struct cost meter_read(const struct meter *meter);

/* The cost of leaving it alone, once the last key's effects have died down. */
struct cost meter_idle(struct probe *probe);

/* The cost of a run to the right and back, jumping. */
struct cost meter_running(struct probe *probe);

/* With no bound on the output, which is 0, the other figures have no targets either. */
void meter_report_play(struct cost cost, double most_bytes_per_second);

#endif
