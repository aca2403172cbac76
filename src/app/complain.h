/* Messages for stderr. */
#ifndef WALLKICK_APP_COMPLAIN_H
#define WALLKICK_APP_COMPLAIN_H

#include "app/paths.h"
#include "core/level.h"
#include "format/diagnostics.h"

/* Prints "wallkick: " and the message, without its control characters. Returns false. */
bool complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints the diagnostics and frees them. */
void complain_about_file(const char *path, struct diagnostics *diagnostics);

/* Loads a level. Prints what is wrong with it only if that stops it from loading. */
struct level *load_level_or_complain(const char *path);

/* Lists a folder's levels. False, with the reason printed, if it cannot or there are none. */
bool list_levels_or_complain(const char *folder, struct listing *listing);

/*
 * Lists the given files, with each folder's levels in its place, and says what it leaves out. False
 * if a folder gives no levels; the rest are listed all the same.
 */
bool gather_levels_or_complain(char *const *paths, size_t count, struct listing *levels);

#endif
