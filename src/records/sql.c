#include "records/sql.h"

#include <stddef.h>

void sql_script(struct sql *sql, const char *text)
{
    if (sql->status == SQLITE_OK)
        sql->status = sqlite3_exec(sql->database, text, NULL, NULL, NULL);
}

/* A name that the statement lacks has the index 0, for which binding does nothing. */
static void bind(sqlite3_stmt *statement, const struct bindings *bindings)
{
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, ":level"),
                       (sqlite3_int64)bindings->level);
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, ":ticks"),
                       (sqlite3_int64)bindings->ticks);
    sqlite3_bind_int64(statement, sqlite3_bind_parameter_index(statement, ":number"),
                       bindings->number);
    sqlite3_bind_text(statement, sqlite3_bind_parameter_index(statement, ":player"),
                      bindings->player, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, sqlite3_bind_parameter_index(statement, ":new"),
                      bindings->new_name, -1, SQLITE_STATIC);
}

void sql_rows(struct sql *sql, const char *text, const struct bindings *bindings,
              void (*each)(void *context, sqlite3_stmt *row), void *context)
{
    sqlite3_stmt *statement = NULL;
    if (sql->status == SQLITE_OK)
        sql->status = sqlite3_prepare_v2(sql->database, text, -1, &statement, NULL);
    if (sql->status != SQLITE_OK)
        return;
    bind(statement, bindings);
    while (sqlite3_step(statement) == SQLITE_ROW)
        each(context, statement);
    sql->status = sqlite3_finalize(statement);
}

static void take_number(void *number, sqlite3_stmt *row)
{
    *(int64_t *)number = sqlite3_column_int64(row, 0);
}

int64_t sql_number(struct sql *sql, const char *text, const struct bindings *bindings)
{
    int64_t number = 0;
    sql_rows(sql, text, bindings, take_number, &number);
    return number;
}

/* When two connections try this at once, SQLite fails one without calling its busy handler. */
void sql_switch_to_wal(struct sql *sql)
{
    enum {
        TRIES = 5,
        RETRY_MS = 20
    };
    for (int tries = 1; sql->status == SQLITE_OK; tries++) {
        sql_script(sql, "PRAGMA journal_mode = WAL");
        if (sql->status != SQLITE_BUSY || tries == TRIES)
            return;
        sql->status = SQLITE_OK;
        sqlite3_sleep(RETRY_MS);
    }
}
