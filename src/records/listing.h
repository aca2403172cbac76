/* Which levels a folder holds. */
#ifndef WALLKICK_RECORDS_LISTING_H
#define WALLKICK_RECORDS_LISTING_H

#include <stdbool.h>
#include <stddef.h>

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
int listing_read(const char *folder, struct listing *listing);

/* False if memory ran out. */
bool listing_add(struct listing *listing, const char *path);

/* Leaves an empty listing. */
void listing_free(struct listing *listing);

#endif
