/* Repeated measurements of one thing. */
#ifndef WALLKICK_BENCH_SAMPLES_H
#define WALLKICK_BENCH_SAMPLES_H

#include <stddef.h>

enum {
    SAMPLES_MAX = 4096
};

struct samples {
    double sorted[SAMPLES_MAX];
    size_t count;
};

void samples_add(struct samples *samples, double value);

/* By nearest rank, so each is a value that was seen: 0 gives the least and 100 the greatest. */
double samples_percentile(const struct samples *samples, size_t percent);

double samples_median(const struct samples *samples);

/* The monotonic clock. */
double now_ms(void);

#endif
