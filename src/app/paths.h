/* Where the installed levels, the records and the settings are, and which levels a folder holds. */
#ifndef WALLKICK_APP_PATHS_H
#define WALLKICK_APP_PATHS_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

void paths_installed_levels(char out[static PATH_MAX]);

/* These are false if there is no home to put them in. The player may be NULL. */
bool paths_records(char out[static PATH_MAX], const char *player);
bool paths_settings(char out[static PATH_MAX]);

/* False if the result would be too long. */
bool paths_join(char out[static PATH_MAX], const char *folder, const char *name);

bool paths_is_folder(const char *path);

enum {
    LISTING_MAX_LEVELS = 10000,
    LISTING_NOTE_SIZE = 160,
};

struct listing {
    char **paths; /* each begins with the folder; numbers are in order and case is ignored */
    size_t count;
    /* Why files such as a.level.txt are left out, or empty. It is safe to show. */
    char note[LISTING_NOTE_SIZE];
};

/*
 * Lists the levels in a folder, of which there may be none. Returns 0, or an errno value and an
 * empty listing. The value is E2BIG if the folder is over the limit.
 */
int paths_list_levels(const char *folder, struct listing *listing);

/* False if memory ran out. */
bool paths_add_to_listing(struct listing *listing, const char *path);

/* Leaves an empty listing. */
void paths_free_listing(struct listing *listing);

#endif
