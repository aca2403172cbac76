/* The replay files that a user names on the command line, to read or to write. */
#ifndef WALLKICK_APP_REPLAY_FILES_H
#define WALLKICK_APP_REPLAY_FILES_H

#include "core/tape.h"

/* Loads a level and a replay's tape. Complains of errors, and warns if the two do not match. */
struct level *replay_files_load(const char *level_path, const char *replay_path, struct tape *tape,
                                bool *matches);

/* False, after saying why, if the path cannot be written or holds something other than a replay. */
bool replay_files_may_write(const char *path);

/* Follows a symlink, and writes straight into a pipe or device. Returns 0 or an errno value. */
int replay_files_write(const char *path, const struct level *level, const struct tape *tape);

/* The same, but a pipe that nothing reads is ENXIO, and one that stays full is ETIMEDOUT. */
int replay_files_write_promptly(const char *path, const struct level *level,
                                const struct tape *tape);

/* Do the file's keys win this level? One from a later release might, so it counts too. */
bool replay_files_holds_win(const char *path, const struct level *level);

#endif
