/* For steps that a test or benchmark relies on but is not about. */
#ifndef WALLKICK_TESTS_MUST_H
#define WALLKICK_TESTS_MUST_H

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_SKIPPED = 77, /* automake's meanings */
    EXIT_HARD_ERROR = 99,
};

static inline void must(bool succeeded, const char *task)
{
    if (succeeded)
        return;
    fprintf(stderr, "cannot %s: %s\n", task, strerror(errno));
    _Exit(EXIT_HARD_ERROR);
}

#endif
