/* The mistakes found in one file, each with its place. */
#ifndef WALLKICK_BASE_DIAGNOSTICS_H
#define WALLKICK_BASE_DIAGNOSTICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/text.h"

enum {
    DIAGNOSTICS_MAX = 1000,
    DIAGNOSTIC_SIZE = 240,
    DIAGNOSTIC_SUMMARY_SIZE = DIAGNOSTIC_SIZE + 80,
};

/* Both count from 1, and columns count characters. */
struct place {
    int32_t line, column;
};

/* Where to report what concerns the whole file. */
#define FILE_START ((struct place){1, 1})

struct diagnostic {
    struct place place;
    bool is_error;
    char message[DIAGNOSTIC_SIZE]; /* free of control characters */
};

struct diagnostics {
    struct diagnostic *all; /* in the order of the file */
    size_t count;
    size_t errors;
    size_t left_out;
    bool only_counts;
};

/* For a caller who will not read the messages. It keeps none, so there is nothing to free. */
#define DIAGNOSTICS_IGNORED (&(struct diagnostics){.only_counts = true})

void diagnostics_add(struct diagnostics *list, bool is_error, struct place place,
                     const char *format, ...) PRINTF_LIKE(4, 5);

#define diagnostics_error(list, ...) diagnostics_add(list, true, __VA_ARGS__)
#define diagnostics_warning(list, ...) diagnostics_add(list, false, __VA_ARGS__)

void diagnostics_out_of_memory(struct diagnostics *list);

/* Call only if there are errors. */
const struct diagnostic *diagnostics_first_error(const struct diagnostics *list);

/* The first error, for a status row. A long file name is cut, to leave room for the place. */
void diagnostics_summarise(const struct diagnostics *list, const char *name,
                           char out[static DIAGNOSTIC_SUMMARY_SIZE]);

/* Writes "file:line:column: error: message". */
void diagnostic_format(char *out, size_t size, const char *path, const struct diagnostic *item);

void diagnostics_print(const struct diagnostics *list, const char *path, FILE *stream);

/* Leaves an empty list. */
void diagnostics_free(struct diagnostics *list);

#endif
