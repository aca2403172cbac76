#include "records/board.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/paths.h"
#include "format/level_file.h"
#include "records/sql.h"

enum {
    SCHEMA_VERSION = 1,
    PATIENCE_MS = 2000,
};

static const char SCHEMA[] =
    "BEGIN IMMEDIATE;"
    "CREATE TABLE IF NOT EXISTS levels (level INTEGER PRIMARY KEY);"
    "CREATE TABLE IF NOT EXISTS times (level INTEGER NOT NULL, player TEXT NOT NULL,"
    " ticks INTEGER NOT NULL, PRIMARY KEY (level, player)) WITHOUT ROWID;"
    "CREATE INDEX IF NOT EXISTS times_in_order ON times (level, ticks, player);"
    "PRAGMA user_version = 1;"
    "COMMIT;";

void board_close(struct board *board)
{
    sqlite3_close(board->database);
    board->database = NULL;
}

/* Another game may have replaced a damaged database, and this one must not go on with the old. */
static void open_database(struct board *board, struct sql *sql)
{
    char path[PATH_MAX];
    int moved = 0;
    if (board->database)
        sqlite3_file_control(board->database, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved)
        board_close(board);
    *sql = (struct sql){.database = board->database};
    if (board->database)
        return;
    if (!host_path(path, &board->host, "board.sqlite") ||
        paths_make_folders(board->host.folder) != 0) {
        sql->status = SQLITE_CANTOPEN;
        return;
    }
    sql->status = sqlite3_open(path, &board->database);
    sql->database = board->database;
    sqlite3_busy_timeout(sql->database, PATIENCE_MS);
    const int64_t version = sql_number(sql, "PRAGMA user_version", &(struct bindings){0});
    if (version > SCHEMA_VERSION)
        sql->status = SQLITE_SCHEMA;
    sql_script(sql, "PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY;");
    if (version == 0)
        sql_switch_to_wal(sql);
    if (version == 0)
        sql_script(sql, SCHEMA);
}

/* Makes the player's row agree with their file. */
static void read_player(const struct board *board, struct sql *sql, const struct level *level,
                        const char *player)
{
    struct store store = {.host = board->host};
    struct record record;
    store_choose(&store, player);
    const bool won = store_peek(&store, level, &record);
    sql_number(sql,
               won ? "REPLACE INTO times VALUES (:level, :player, :ticks)"
                   : "DELETE FROM times WHERE level = :level AND player = :player",
               &(struct bindings){level->fingerprint, player, .ticks = record.fastest.ticks});
    record_free(&record);
}

static const char *next_name(DIR *folder)
{
    const struct dirent *each = folder ? readdir(folder) : NULL;
    while (each && !host_is_name(each->d_name))
        each = readdir(folder);
    return each ? each->d_name : NULL;
}

static bool is_known(struct sql *sql, uint64_t level)
{
    return sql_number(sql, "SELECT count(*) FROM levels WHERE level = :level",
                      &(struct bindings){.level = level}) > 0;
}

static void read_every_player(struct board *board, struct sql *sql, const struct level *level)
{
    char path[PATH_MAX];
    sql_script(sql, "BEGIN IMMEDIATE");
    if (!is_known(sql, level->fingerprint)) { /* another game may have got there first */
        DIR *players = host_path(path, &board->host, "players") ? opendir(path) : NULL;
        if (!players && errno != ENOENT)
            sql->status = SQLITE_CANTOPEN;
        for (const char *name; sql->status == SQLITE_OK && (name = next_name(players));) {
            read_player(board, sql, level, name);
            if (board->cancelled)
                sql->status = SQLITE_INTERRUPT;
        }
        if (players)
            closedir(players);
        sql_number(sql, "INSERT INTO levels VALUES (:level)",
                   &(struct bindings){.level = level->fingerprint});
    }
    sql_script(sql, "COMMIT");
}

/* A player whose folder is locked is in mid-save, and is left for the next question. */
static void read_pending(const struct board *board, struct sql *sql, const struct level *level,
                         DIR *pending, const char *first)
{
    char folder[PATH_MAX];
    for (const char *name = first; name && sql->status == SQLITE_OK; name = next_name(pending)) {
        if (!host_path(folder, &board->host, "players/%s", name))
            continue;
        const int locked = paths_lock_folder(folder, false);
        if (locked < 0 && errno != ENOENT)
            continue;
        if (faccessat(dirfd(pending), name, F_OK, 0) == 0)
            read_player(board, sql, level, name);
        if (sql->status == SQLITE_OK)
            unlinkat(dirfd(pending), name, 0);
        if (locked >= 0)
            close(locked);
    }
}

static void catch_up(struct board *board, struct sql *sql, struct board_level subject)
{
    char path[PATH_MAX];
    struct diagnostics ignored = {0};
    const bool known = is_known(sql, subject.fingerprint);
    DIR *pending = host_path(path, &board->host, "pending/%016" PRIx64, subject.fingerprint)
                       ? opendir(path)
                       : NULL;
    const char *first = next_name(pending);
    struct level *level = first || !known ? level_load(subject.path, &ignored) : NULL;
    if (level && level->fingerprint == subject.fingerprint && sql->status == SQLITE_OK) {
        if (!known)
            read_every_player(board, sql, level);
        read_pending(board, sql, level, pending, first);
    }
    if (pending)
        closedir(pending);
    level_free(level);
    diagnostics_free(&ignored);
}

/* The rows of every query that lists players are: name, ticks, levels won. */
struct ranker {
    struct placing last;
    uint32_t count;
    placing_sink *sink;
    void *context;
};

/* A name from a tampered database is left out, so that it can reach no terminal and no path. */
static void rank_row(void *context, sqlite3_stmt *row)
{
    struct ranker *ranker = context;
    const char *name = (const char *)sqlite3_column_text(row, 0);
    struct placing placing = {.ticks = (uint64_t)sqlite3_column_int64(row, 1),
                              .levels = (uint32_t)sqlite3_column_int(row, 2)};
    if (!name || !host_is_name(name))
        return;
    const bool ties = ranker->count++ > 0 && placing.ticks == ranker->last.ticks &&
                      placing.levels == ranker->last.levels;
    placing.rank = ties ? ranker->last.rank : ranker->count;
    snprintf(placing.player, sizeof placing.player, "%s", name);
    ranker->last = placing;
    if (ranker->sink)
        ranker->sink(ranker->context, &placing);
}

struct board_question {
    const struct board_level *levels;
    size_t count;
    const char *player, *new_name;
    struct standing *standing;
    placing_sink *sink;
    void *context;
};

#define OF_LEVEL "SELECT player, ticks, 1 FROM times WHERE level = :level "

static void list(struct sql *sql, const struct board_question *question, placing_sink *sink,
                 void *context)
{
    struct ranker ranker = {.sink = sink, .context = context};
    if (question->count == 1) {
        sql_rows(sql, OF_LEVEL "ORDER BY ticks, player",
                 &(struct bindings){.level = question->levels->fingerprint}, rank_row, &ranker);
        return;
    }
    sql_script(sql, "CREATE TEMP TABLE IF NOT EXISTS asked (level INTEGER PRIMARY KEY);"
                    "DELETE FROM asked");
    for (size_t i = 0; i < question->count; i++)
        sql_number(sql, "REPLACE INTO asked VALUES (:level)",
                   &(struct bindings){.level = question->levels[i].fingerprint});
    sql_rows(sql,
             "SELECT player, sum(ticks), count(*) FROM times WHERE level IN asked "
             "GROUP BY player ORDER BY 3 DESC, 2, 1",
             &(struct bindings){0}, rank_row, &ranker);
}

static void add_to_top(void *context, const struct placing *placing)
{
    struct standing *standing = context;
    if (standing->top_count < BOARD_TOP)
        standing->top[standing->top_count++] = *placing;
}

static void add_to_overall(void *context, const struct placing *placing)
{
    const struct board_question *question = context;
    add_to_top(question->standing, placing);
    question->standing->players++;
    if (strcmp(placing->player, question->player) == 0)
        question->standing->own = *placing;
}

/* The one player whom a query finds, with their true rank. */
static struct placing find(struct sql *sql, const char *query, struct bindings bindings)
{
    struct ranker ranker = {0};
    sql_rows(sql, query, &bindings, rank_row, &ranker);
    bindings.ticks = ranker.last.ticks;
    if (ranker.count > 0)
        ranker.last.rank += (uint32_t)sql_number(
            sql, "SELECT count(*) FROM times WHERE level = :level AND ticks < :ticks", &bindings);
    return ranker.last;
}

static void find_on_level(struct sql *sql, uint64_t level, const char *player,
                          struct standing *standing)
{
    struct ranker ranker = {.sink = add_to_top, .context = standing};
    struct bindings bindings = {level, player, .ticks = BOARD_TOP};
    sql_rows(sql, OF_LEVEL "ORDER BY ticks, player LIMIT :ticks", &bindings, rank_row, &ranker);
    standing->players =
        (uint32_t)sql_number(sql, "SELECT count(*) FROM times WHERE level = :level", &bindings);
    standing->own = find(sql, OF_LEVEL "AND player = :player", bindings);
    bindings.ticks = standing->own.rank > 0 ? standing->own.ticks : UINT32_MAX;
    standing->above =
        find(sql, OF_LEVEL "AND ticks < :ticks ORDER BY ticks DESC, player DESC LIMIT 1", bindings);
    standing->below =
        find(sql, OF_LEVEL "AND ticks > :ticks ORDER BY ticks, player LIMIT 1", bindings);
}

static void answer(struct board *board, struct sql *sql, struct board_question *question)
{
    for (size_t i = 0; i < question->count; i++)
        catch_up(board, sql, question->levels[i]);
    sql_script(sql, "BEGIN");
    if (question->standing)
        *question->standing = (struct standing){.top_count = 0};
    if (!question->standing)
        list(sql, question, question->sink, question->context);
    else if (question->count == 1)
        find_on_level(sql, question->levels->fingerprint, question->player, question->standing);
    else
        list(sql, question, add_to_overall, question);
    sql_script(sql, "COMMIT");
}

static void clear(struct board *board, struct sql *sql, struct board_question *question)
{
    (void)board;
    (void)question;
    sql_script(sql, "BEGIN IMMEDIATE; DELETE FROM levels; DELETE FROM times; COMMIT");
}

/* Word that was left under the old name must reach the board under the new one. */
static void rename_pending(const struct host *host, const char *player, const char *new_name)
{
    char from[PATH_MAX];
    char to[PATH_MAX];
    DIR *levels = host_path(from, host, "pending") ? opendir(from) : NULL;
    for (const char *level; (level = next_name(levels));)
        if (host_path(from, host, "pending/%s/%s", level, player) &&
            host_path(to, host, "pending/%s/%s", level, new_name))
            rename(from, to);
    if (levels)
        closedir(levels);
}

static void rename_player(struct board *board, struct sql *sql, struct board_question *question)
{
    if (question->new_name)
        rename_pending(&board->host, question->player, question->new_name);
    sql_number(sql,
               question->new_name
                   ? "UPDATE OR REPLACE times SET player = :new WHERE player = :player"
                   : "DELETE FROM times WHERE player = :player",
               &(struct bindings){.player = question->player, .new_name = question->new_name});
}

static void delete_database(const struct host *host)
{
    static const char *const suffixes[] = {"-wal", "-shm", ""};
    char path[PATH_MAX];
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (host_path(path, host, "board.sqlite%s", suffixes[i]))
            unlink(path);
}

/* A damaged database holds nothing that the files do not, so it is begun again. */
static bool run(struct board *board,
                void (*work)(struct board *, struct sql *, struct board_question *),
                struct board_question question)
{
    struct sql sql = {0};
    for (int attempt = 0; attempt < 2; attempt++) {
        open_database(board, &sql);
        work(board, &sql, &question);
        if (sql.status == SQLITE_OK)
            return true;
        board_close(board);
        if (sql.status != SQLITE_CORRUPT && sql.status != SQLITE_NOTADB &&
            sql.status != SQLITE_ERROR)
            break;
        delete_database(&board->host);
    }
    snprintf(board->error, sizeof board->error, "%s",
             sql.status == SQLITE_SCHEMA ? "it is from a newer wallkick"
                                         : sqlite3_errstr(sql.status));
    return false;
}

bool board_standing(struct board *board, const struct board_level *levels, size_t count,
                    const char *player, struct standing *standing)
{
    return run(board, answer, (struct board_question){levels, count, player, .standing = standing});
}

bool board_list(struct board *board, const struct board_level *levels, size_t count,
                placing_sink *sink, void *context)
{
    return run(board, answer,
               (struct board_question){levels, count, .sink = sink, .context = context});
}

bool board_clear(struct board *board)
{
    return run(board, clear, (struct board_question){0});
}

bool board_rename(struct board *board, const char *player, const char *new_name)
{
    return run(board, rename_player,
               (struct board_question){.player = player, .new_name = new_name});
}
