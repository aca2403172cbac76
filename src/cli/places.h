/* Where the installed levels, the records and the settings are. */
#ifndef WALLKICK_CLI_PLACES_H
#define WALLKICK_CLI_PLACES_H

#include "base/paths.h"
#include "records/host.h"

void places_installed_levels(char out[static PATH_MAX]);

struct host places_host(void);

/* False if there is no home to put them in. */
bool places_settings(char out[static PATH_MAX]);

#endif
