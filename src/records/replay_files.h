/* Writes a replay to a path that a user has chosen. */
#ifndef WALLKICK_RECORDS_REPLAY_FILES_H
#define WALLKICK_RECORDS_REPLAY_FILES_H

#include "core/tape.h"

/*
 * Follows a symlink, and writes straight into a pipe or device. Returns 0 or an errno value. Unless
 * it may wait, a pipe that nothing reads is ENXIO, and one that stays full is ETIMEDOUT.
 */
int replay_files_write(const char *path, const struct level *level, const struct tape *tape,
                       bool may_wait);

/* Do the file's keys win this level? One from a later release might, so it counts too. */
bool replay_files_holds_win(const char *path, const struct level *level);

#endif
