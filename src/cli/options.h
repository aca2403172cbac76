/* The command line. */
#ifndef WALLKICK_CLI_OPTIONS_H
#define WALLKICK_CLI_OPTIONS_H

#include "format/settings.h"

enum status {
    STATUS_DONE,
    STATUS_NO_ROUTE,
    STATUS_BAD_INPUT,
    STATUS_LIMIT,
};

struct options {
    char **files;
    size_t file_count;

    bool has_controls;
    enum controls_choice controls;

    const char *record_path, *ghost_path;
    const char *player;
    struct place at; /* line 0 if not given */
    bool resume;
    bool is_public, by_key, has_cap, has_new_names;
    uint32_t most_players, new_names;
    uint32_t idle_seconds; /* 0 for no time-out */

    const char *output_path;
    uint32_t pace; /* 0 for hold controls */
    uint32_t time_limit_ms;
    bool fastest, audit, no_kicks, stats;
    bool over_ssh, rebuild, help, version;
};

/* False, after saying why, if it cannot be a player's. */
bool options_check_name(const char *name);

/* Reads the command line, moving the file names to the front of argv, and runs its command. */
enum status options_run(int argc, char **argv);

#endif
