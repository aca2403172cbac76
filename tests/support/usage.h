/* What a process has cost so far, from /proc. A failure ends the caller with a message. */
#ifndef WALLKICK_TESTS_USAGE_H
#define WALLKICK_TESTS_USAGE_H

#include <stdbool.h>
#include <sys/types.h>

struct usage {
    double at_ms;
    double cpu_ms;   /* of all threads, in the program and in the kernel */
    double wake_ups; /* times that a thread went to sleep of its own accord */
};

struct usage usage_of(pid_t process);

double usage_seconds(struct usage from, struct usage to);
double usage_cpu_percent(struct usage from, struct usage to);

/* Shared libraries count in full. */
double usage_resident_mib(pid_t process);

/* Each shared page is divided among the processes that map it. */
double usage_proportional_mib(pid_t process);

/* Only the heap, stacks and other memory that no file backs, which is where a leak shows. */
long usage_resident_kib(pid_t process);

size_t usage_descriptors(pid_t process);

/* False also for one that has ended but has not been reaped. */
bool usage_is_alive(pid_t process);

#endif
