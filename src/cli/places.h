/* Where the installed levels, the records and the settings are. */
#ifndef WALLKICK_CLI_PLACES_H
#define WALLKICK_CLI_PLACES_H

#include "base/paths.h"
#include "records/host.h"

char *places_installed_levels(void);

struct host places_host(void);

/* Empty if there is no home to put them in. */
struct path places_settings(void);

#endif
