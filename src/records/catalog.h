/* The levels on offer, with what the menu shows of each. Only the one in play stays loaded. */
#ifndef WALLKICK_RECORDS_CATALOG_H
#define WALLKICK_RECORDS_CATALOG_H

#include "play/medal.h"
#include "records/listing.h"
#include "records/store.h"

struct entry {
    char *path;
    char title[LEVEL_TEXT_SIZE];
    char world[LEVEL_TEXT_SIZE];
    char error[DIAGNOSTIC_SUMMARY_SIZE]; /* empty if it loads */
    uint64_t signature;                  /* of the file, when the folder was last read */
    uint64_t fingerprint;
    struct targets targets; /* with no ace time until knows_ace is set */
    bool knows_ace;
    int32_t gem_count;
    struct record record;
};

struct catalog {
    struct store store;
    struct entry *entries;
    size_t count;
    char note[LISTING_NOTE_SIZE]; /* on files that were left out */
    struct store_report report;   /* the latest trouble with a record, for the caller to clear */
};

/* Makes the entries those of a listing, unless it is empty. Only new or changed files are read. */
void catalog_follow(struct catalog *catalog, const struct listing *listing);

/* The entry with this path, or else the count. The search begins at the given one. */
size_t catalog_find(const struct catalog *catalog, const char *path, size_t first);

/* NULL if memory ran out. */
struct entry *catalog_add_file(struct catalog *catalog, const char *path);

/* Reads the entry's file afresh. NULL, with the entry's error set, if it is broken. */
struct level *catalog_load(struct catalog *catalog, struct entry *entry);

/* Brings the entry up to date with a level read from its file, and with its ace run. */
void catalog_adopt(struct catalog *catalog, struct entry *entry, const struct level *level);

/*
 * The medal for a time. An ace run must be played before it is believed, which costs more than
 * reading its level. So that is done only here, for a time that is good enough for gold.
 */
enum medal catalog_medal(struct entry *entry, uint32_t ticks);

size_t catalog_count_aces(struct catalog *catalog);

void catalog_merge_record(struct catalog *catalog, const struct level *level,
                          const struct record *record);

/* The first playable level with no record, or else the first. */
size_t catalog_next_unfinished(const struct catalog *catalog);

struct totals {
    size_t won, gold; /* an ace counts as gold too */
    uint32_t gems, gems_offered;
    uint64_t ticks;
};

struct totals catalog_totals(const struct catalog *catalog);

void catalog_free(struct catalog *catalog);

#endif
