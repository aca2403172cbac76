/* Records on disk: one file for each version of each level, named by its fingerprint. */
#ifndef WALLKICK_RECORDS_STORE_H
#define WALLKICK_RECORDS_STORE_H

#include "format/course.h"
#include "records/host.h"

/* Workers read it, so nothing changes it once a level has been played. */
struct store {
    bool wanted;
    struct host host;
    char player[PLAYER_NAME_SIZE]; /* empty for the account's own records, which are not ranked */
    struct path folder;            /* empty if there is no home, or no records are wanted */
};

/* Makes it the store of a player of its host, or of the account itself if the name is empty. */
void store_choose(struct store *store, const char *player);

/* What a record is of: a speedrun's course, or else a level. Its fingerprint names the file. */
struct contest {
    const struct level *level;
    const struct course *course;
    bool is_former; /* the level's earlier map */
};

uint64_t contest_fingerprint(struct contest contest);

/* What the player should be told; empty if all went well. It names no folder. */
struct store_report {
    char text[DIAGNOSTIC_SIZE];
    bool failed; /* a save may work and still have something to tell */
};

/* Leaves the record empty if there is none. A damaged one is moved aside. */
struct store_report store_load(const struct store *store, const struct level *level,
                               struct record *record);

/* Is there any file for store_load to read? This does not play the level. */
bool store_has_file(const struct store *store, const struct level *level);

/* The fastest win alone, changing no file. False, leaving it empty, if none is sound. */
bool store_peek(const struct store *store, struct contest contest, struct record *record);

/* A number that changes whenever that win's file does. It is 0 if there is none. */
uint64_t store_signature(const struct store *store, struct contest contest);

/*
 * Merges the record with what is on disk now, which it gives back for the caller to free. It may
 * wait for the disk, or for another game.
 */
struct store_report store_save(const struct store *store, struct contest contest,
                               const struct record *record, struct record *before);

#endif
