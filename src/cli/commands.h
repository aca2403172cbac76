/* One function for each command. */
#ifndef WALLKICK_CLI_COMMANDS_H
#define WALLKICK_CLI_COMMANDS_H

#include "cli/options.h"

enum status command_play(const struct options *options);
enum status command_check(const struct options *options);
enum status command_trace(const struct options *options);
enum status command_replay(const struct options *options);
enum status command_export(const struct options *options);
enum status command_solve(const struct options *options);
enum status command_rate(const struct options *options);
enum status command_new(const struct options *options);
enum status command_keys(const struct options *options);
enum status command_board(const struct options *options);
enum status command_who(const struct options *options);
enum status command_rename(const struct options *options);
enum status command_remove(const struct options *options);
enum status command_ban(const struct options *options);

#endif
