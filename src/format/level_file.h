/* Reads a level file, as wallkick-level(5) describes it. */
#ifndef WALLKICK_FORMAT_LEVEL_FILE_H
#define WALLKICK_FORMAT_LEVEL_FILE_H

#include "base/diagnostics.h"
#include "base/span.h"
#include "core/level.h"

#define LEVEL_SUFFIX ".level"

/*
 * Adds every mistake to an empty list. NULL if any is an error, other than in a sign's text. Such a
 * level is still given, so that one who was sent it can play it.
 */
struct level *level_parse(struct span text, struct diagnostics *diagnostics);

/* The same from a file, whose name serves as the title if it has none. */
struct level *level_load(const char *path, struct diagnostics *diagnostics);

/*
 * The two halves of level_load. A skimmed level has its facts and its fingerprint, but must not be
 * played. The second half takes it over, or passes on a NULL. One that will not be drawn need not
 * be dressed.
 */
struct level *level_skim(const char *path, bool dressed, struct diagnostics *diagnostics);
struct level *level_made_ready(struct level *level, struct diagnostics *diagnostics);

bool level_has_suffix(const char *name);

#endif
