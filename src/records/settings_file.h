/* A player's settings on disk. */
#ifndef WALLKICK_RECORDS_SETTINGS_FILE_H
#define WALLKICK_RECORDS_SETTINGS_FILE_H

#include "format/settings.h"

/* With no such file they are the defaults. False, with errors, if it is wrong. */
bool settings_file_load(const char *path, struct settings *settings,
                        struct diagnostics *diagnostics);

/*
 * Puts what differs between two settings into the file, and keeps the rest of it. Returns 0 or an
 * errno value, which is EINVAL if the file has been edited so that the result would be wrong.
 */
int settings_file_change(const char *path, const struct settings *before,
                         const struct settings *after);

#endif
