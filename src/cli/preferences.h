/* The player's settings, from the file and the options. */
#ifndef WALLKICK_CLI_PREFERENCES_H
#define WALLKICK_CLI_PREFERENCES_H

#include "cli/options.h"
#include "ui/ui.h"

/* Sets the ui up with them, or says why not. A guest with a name has a file of their own. */
bool preferences_start_ui(struct ui *ui, const struct options *options, const char *player);

#endif
