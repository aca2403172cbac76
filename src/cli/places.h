/* Where the installed levels, the records and the settings are. */
#ifndef WALLKICK_CLI_PLACES_H
#define WALLKICK_CLI_PLACES_H

#include "base/paths.h"

void places_installed_levels(char out[static PATH_MAX]);

/* These are false if there is no home to put them in. The player may be NULL. */
bool places_records(char out[static PATH_MAX], const char *player);
bool places_settings(char out[static PATH_MAX]);

#endif
