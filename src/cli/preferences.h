/* The player's settings, from the file, the options and the environment, and what follows from
 * them. */
#ifndef WALLKICK_CLI_PREFERENCES_H
#define WALLKICK_CLI_PREFERENCES_H

#include "cli/options.h"
#include "input/controls.h"

/* False, after saying why, if the file is wrong. Guests get the defaults. */
bool preferences_load(struct settings *settings, const struct options *options);

bool preferences_want_colour(const struct settings *settings);

struct controls preferences_controls(const struct settings *settings);

enum action preferences_action(const struct settings *settings, const struct input *input);

#endif
