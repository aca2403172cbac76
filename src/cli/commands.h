/* One function for each command. One that fails has said why on stderr. */
#ifndef WALLKICK_CLI_COMMANDS_H
#define WALLKICK_CLI_COMMANDS_H

#include "cli/options.h"

bool command_play(const struct options *options);
bool command_check(const struct options *options);
bool command_trace(const struct options *options);
bool command_replay(const struct options *options);
bool command_export(const struct options *options);
enum status command_solve(const struct options *options);
enum status command_rate(const struct options *options);
bool command_new(const struct options *options);
bool command_keys(const struct options *options);
bool command_board(const struct options *options);
bool command_who(const struct options *options);
bool command_rename(const struct options *options);
bool command_remove(const struct options *options);
bool command_ban(const struct options *options);

#endif
