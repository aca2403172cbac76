/* What a running process has cost so far, as Linux reports it under /proc. */
#ifndef WALLKICK_BENCH_USAGE_H
#define WALLKICK_BENCH_USAGE_H

#include <sys/types.h>

struct usage {
    double at_ms;
    double cpu_ms;   /* of all threads, in user and kernel mode */
    double wake_ups; /* times that a thread went to sleep of its own accord */
};

struct usage usage_of(pid_t process);

double usage_seconds(struct usage from, struct usage to);
double usage_cpu_percent(struct usage from, struct usage to);

/* Shared libraries count in full. */
double usage_resident_mib(pid_t process);

/* Each shared page is divided among the processes that map it. */
double usage_proportional_mib(pid_t process);

#endif
