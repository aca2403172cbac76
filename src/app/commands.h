/* One function for each command. */
#ifndef WALLKICK_APP_COMMANDS_H
#define WALLKICK_APP_COMMANDS_H

#include "app/options.h"

enum status command_play(const struct options *options);
enum status command_check(const struct options *options);
enum status command_trace(const struct options *options);
enum status command_replay(const struct options *options);
enum status command_solve(const struct options *options);
enum status command_new(const struct options *options);
enum status command_keys(const struct options *options);

#endif
