/*
 * Runs SQLite statements one after another. After the first failure the rest do nothing, so a
 * caller checks the status once, at the end. Values reach a statement only as bound parameters.
 */
#ifndef WALLKICK_RECORDS_SQL_H
#define WALLKICK_RECORDS_SQL_H

#include <sqlite3.h>
#include <stdint.h>

struct sql {
    sqlite3 *database;
    int status; /* SQLITE_OK, or the first failure */
};

/* For :level, :player, :ticks, :new and :number. A statement uses those that it names. */
struct bindings {
    uint64_t level;
    const char *player;
    uint64_t ticks;
    const char *new_name;
    int64_t number;
};

/* Statements with no parameters. */
void sql_script(struct sql *sql, const char *text);

void sql_rows(struct sql *sql, const char *text, const struct bindings *bindings,
              void (*each)(void *context, sqlite3_stmt *row), void *context);

/* The first column of the last row, or 0 if there is none. */
int64_t sql_number(struct sql *sql, const char *text, const struct bindings *bindings);

void sql_switch_to_wal(struct sql *sql);

#endif
