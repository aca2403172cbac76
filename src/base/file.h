/* Whole files in and out. */
#ifndef WALLKICK_BASE_FILE_H
#define WALLKICK_BASE_FILE_H

#include <stdio.h>

#include "base/diagnostics.h"
#include "base/span.h"

enum {
    FILE_MAX_MIB = 64
};

struct file {
    char *bytes; /* the caller frees it */
    size_t length;
};

static inline struct span file_span(struct file file)
{
    return (struct span){file.bytes, file.length};
}

/*
 * Reads a regular file, never waiting on anything else, and passes its text through lines_tidy.
 * False, with an error, if it cannot.
 */
bool file_read(const char *path, struct file *file, struct diagnostics *diagnostics);

/*
 * Puts what write produces at path, all of it or none, by way of a hidden file beside it.
 * Returns 0 or an errno value.
 */
int file_replace(const char *path, void (*write)(FILE *stream, const void *data), const void *data);

/* The same for a text that is ready. */
int file_replace_text(const char *path, const char *text);

/* Reads the start of a small file, without its last line end. False, leaving it empty, if it
 * cannot. */
bool file_read_text(const char *path, char *out, size_t size);

/* What follows the last '/'. */
const char *file_base_name(const char *path);

#endif
