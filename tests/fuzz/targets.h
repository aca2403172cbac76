/* The fuzz targets. Each takes any bytes at all, and aborts if a promise is broken. */
#ifndef WALLKICK_FUZZ_TARGETS_H
#define WALLKICK_FUZZ_TARGETS_H

#include "base/span.h"

struct target {
    const char *name;
    void (*run)(struct span input);
};

/* Ends with one that has no name. */
extern const struct target targets[];

void fuzz_keys(struct span input);
void fuzz_level(struct span input);
void fuzz_play(struct span input);
void fuzz_record(struct span input);
void fuzz_replay(struct span input);
void fuzz_settings(struct span input);

#endif
