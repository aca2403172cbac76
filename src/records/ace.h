/*
 * A level's ace run sets the time for the medal above gold, and can be raced. It is a replay beside
 * the level, named with .ace in place of .level, as "wallkick rate -o" writes it.
 */
#ifndef WALLKICK_RECORDS_ACE_H
#define WALLKICK_RECORDS_ACE_H

#include "core/tape.h"

/* Is there such a file? It may yet prove not to win. */
bool ace_exists(const char *level_path);

/* Into an empty tape. False, leaving it empty, unless there is such a file and it wins this level.
 */
bool ace_load(const char *level_path, const struct level *level, struct tape *tape);

#endif
