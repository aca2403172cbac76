/* Building paths, and asking about them. */
#ifndef WALLKICK_BASE_PATHS_H
#define WALLKICK_BASE_PATHS_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

/* A path that can be returned. It is empty if there is none, and then no such file is ever found.
 */
struct path {
    char text[PATH_MAX];
};

/* A name in a folder. It is empty if it would be too long, or if the folder is empty. */
struct path paths_within(const char *folder, const char *name);

bool paths_is_folder(const char *path);

/* A number that changes whenever the file does. It is 0 if there is no such file. */
uint64_t paths_signature(const char *path);

/* A name in the folder that an XDG variable gives, or in its default. Empty if there is no home. */
struct path paths_in_xdg_folder(const char *variable, const char *under_home, const char *name);

/* Makes it and those above it, for this user alone. Returns 0 or an errno value. */
int paths_make_folders(const char *folder);

/* Returns a descriptor whose closing unlocks, or -1 with errno set. If patient, it waits 5 s. */
int paths_lock_folder(const char *folder, bool patiently);

#endif
