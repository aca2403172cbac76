/*
 * The ranking of a host's players: an SQLite index of their record files, which stay the truth. A
 * time gets in only by way of its file, which is run again and must win.
 *
 * A game that saves a record first leaves an empty file, pending/LEVEL/NAME, and whoever next asks
 * about the level reads that player's record and deletes the file. So a game that is killed, or a
 * database that is locked, full or gone, loses nothing.
 *
 * Version 1.0 leaves no such file, nor does an operator who copies records in. So a question also
 * sweeps the level, at most once a minute: it reads the record of each player whose folder has
 * changed since the last sweep, which at first is everyone.
 *
 * All of this may wait for the disk, so it is for workers.
 */
#ifndef WALLKICK_RECORDS_BOARD_H
#define WALLKICK_RECORDS_BOARD_H

#include <stdatomic.h>

#include "records/store.h"

enum {
    BOARD_TOP = 10
};

/* Set the host, and leave the rest 0. One thread at a time may use it. */
struct board {
    struct host host;
    struct sqlite3 *database;
    atomic_bool cancelled; /* from any thread: gives up long work */
    char error[DIAGNOSTIC_SIZE];
};

/* A level is loaded only if a record of it has to be run. */
struct board_level {
    uint64_t fingerprint;
    const char *path;
    const struct course *course; /* in place of the path, for the board of a speedrun */
};

/* Equal results share a rank. */
struct placing {
    uint32_t rank; /* 0 if there is nobody */
    char player[PLAYER_NAME_SIZE];
    uint64_t ticks;
    uint32_t levels; /* won */
};

typedef void placing_sink(void *context, const struct placing *placing);

struct standing {
    struct placing top[BOARD_TOP];
    size_t top_count;
    uint32_t players;
    struct placing own;
    struct placing above, below; /* the nearest who are faster, and slower */
};

/* These are false, with the error set, if the board cannot be used now. The player may be empty. */

/*
 * Its "top" begins after so many players have been skipped. With more than one level, it is the
 * overall table: most levels won, then least time in all.
 */
bool board_page(struct board *board, const struct board_level *levels, size_t count,
                const char *player, uint32_t skipped, struct standing *standing);

/* The whole table, after a sweep however recent the last one was. */
bool board_list(struct board *board, const struct board_level *levels, size_t count,
                placing_sink *sink, void *context);

/* Forgets everything. Each level is read from the files again when it is next asked about. */
bool board_clear(struct board *board);

/* For a player whose folder has been renamed, or removed if the new name is NULL. */
bool board_rename(struct board *board, const char *player, const char *new_name);

void board_close(struct board *board);

#endif
