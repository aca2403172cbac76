/* Where the installed levels, the records and the settings are. */
#ifndef WALLKICK_APP_PATHS_H
#define WALLKICK_APP_PATHS_H

#include <limits.h>
#include <stdbool.h>

void paths_installed_levels(char out[static PATH_MAX]);

/* These are false if there is no home to put them in. The player may be NULL. */
bool paths_records(char out[static PATH_MAX], const char *player);
bool paths_settings(char out[static PATH_MAX]);

/* False if the result would be too long. */
bool paths_join(char out[static PATH_MAX], const char *folder, const char *name);

bool paths_is_folder(const char *path);

#endif
