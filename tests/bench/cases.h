/* Runs each case in a process and a scratch home of its own, so that one failure hides no other. */
#ifndef WALLKICK_BENCH_CASES_H
#define WALLKICK_BENCH_CASES_H

#include <stddef.h>

/* For measures that keep a core busy. */
void cases_in_turn(void (*measure)(size_t which), size_t count);

/* For measures that mostly wait. Their reports still come in order. */
void cases_at_once(void (*measure)(size_t which), size_t count);

/* Zeroed memory that stays shared with the processes forked later. */
void *cases_share(size_t size);

size_t cases_failed(void);

#endif
