/* The files that a user names on the command line. Each function here says on stderr what is wrong.
 */
#ifndef WALLKICK_CLI_OPERANDS_H
#define WALLKICK_CLI_OPERANDS_H

#include "base/diagnostics.h"
#include "cli/options.h"
#include "core/tape.h"
#include "records/listing.h"

/* Loads a level. Prints what is wrong with it only if that stops it from loading. */
struct level *operands_load_level(const char *path);

/* Lists a folder's levels. False, with the reason printed, if it cannot or there are none. */
bool operands_list_folder(const char *folder, struct listing *listing);

/*
 * Lists the given files, with each folder's levels in its place, and says what it leaves out. False
 * if a folder gives no levels; the rest are listed all the same.
 */
bool operands_gather_levels(char *const *paths, size_t count, struct listing *levels);

/* Loads a level and a replay's tape. Complains of errors, and warns if the two do not match. */
struct level *operands_load_replay(const char *level_path, const char *replay_path,
                                   struct tape *tape, bool *matches);

/* The same for the level and replay of a command. With no replay, it is the player's best run. */
struct level *operands_load_run(const struct options *options, struct tape *tape, bool *matches);

/* False, after saying why, if the path cannot be written or holds something other than a replay. */
bool operands_may_write_replay(const char *path);

/* It waits for the reader if the path is a pipe. */
bool operands_write_replay(const char *path, const struct level *level, const struct tape *tape);

/* The cell that --at names. False if it is outside the map. */
bool operands_cell_at(const struct level *level, struct place place, struct cell *cell);

#endif
