/* Throw-away folders, and the files in them. A failure ends the caller with a message. */
#ifndef WALLKICK_TESTS_SCRATCH_H
#define WALLKICK_TESTS_SCRATCH_H

#include <limits.h>
#include <stdbool.h>

#include "buffer.h"

struct scratch {
    char path[PATH_MAX];
};

/* Makes a new folder under TMPDIR. */
void scratch_create(struct scratch *scratch);

/* Makes it the working folder and HOME, with XDG_DATA_HOME at data/, XDG_CONFIG_HOME at config/. */
void scratch_move_in(const struct scratch *scratch);

void scratch_remove(const struct scratch *scratch);

/* Truncates and writes, after making any folders that the path needs. */
void scratch_write(const char *path, const char *text);

/* Replaces the buffer's contents. False, leaving it empty, if the file cannot be opened. */
bool scratch_read(const char *path, struct buffer *contents);

#endif
