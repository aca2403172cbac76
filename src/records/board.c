#include "records/board.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/array.h"
#include "format/level_file.h"
#include "records/sql.h"

enum {
    SCHEMA_VERSION = 1,
    PATIENCE_MS = 2000,
    RETRY_MS = 20,
    SWEEP_EVERY_SECONDS = 60,
    SWEEP_BATCH = 256, /* records that are written in one transaction */
};

static const char SCHEMA[] =
    "BEGIN IMMEDIATE;"
    "CREATE TABLE IF NOT EXISTS levels (level INTEGER PRIMARY KEY, swept INTEGER NOT NULL);"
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

static bool has_moved(sqlite3 *database)
{
    int moved = 0;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

/* A new database needs new -wal and -shm files, as other games may still be using the old ones. */
static int open_file(struct board *board)
{
    const struct path path = host_path(&board->host, "board.sqlite");
    const struct path pending = host_path(&board->host, "pending");
    if (!*path.text || paths_make_folders(pending.text) != 0)
        return SQLITE_CANTOPEN;
    const int locked = access(path.text, F_OK) == 0 ? -1 : paths_lock_folder(pending.text, true);
    if (locked >= 0 && access(path.text, F_OK) != 0) {
        unlink(host_path(&board->host, "board.sqlite-wal").text);
        unlink(host_path(&board->host, "board.sqlite-shm").text);
    }
    const int status = sqlite3_open(path.text, &board->database);
    if (locked >= 0)
        close(locked);
    return status;
}

/* Since the last question, another game may have replaced the database or upgraded it. */
static void open_database(struct board *board, struct sql *sql)
{
    if (board->database && has_moved(board->database))
        board_close(board);
    const bool is_new = !board->database;
    sql->status = is_new ? open_file(board) : SQLITE_OK;
    sql->database = board->database;
    if (sql->status != SQLITE_OK)
        return;
    sqlite3_busy_timeout(sql->database, PATIENCE_MS);
    const int64_t version = sql_number(sql, "PRAGMA user_version", &(struct bindings){0});
    if (version > SCHEMA_VERSION)
        sql->status = SQLITE_SCHEMA;
    if (is_new)
        sql_script(sql, "PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY;");
    if (version == 0) {
        sql_switch_to_wal(sql);
        sql_script(sql, SCHEMA);
    }
}

static struct store store_of(const struct board *board, const char *player)
{
    struct store store = {.host = board->host};
    store_choose(&store, player);
    return store;
}

/* Plays the player's record to get its time. Returns 0 if there is none, or if it does not win. */
static uint32_t proven_ticks(const struct store *store, struct contest contest)
{
    struct record record;
    store_peek(store, contest, &record);
    const uint32_t ticks = record.fastest.ticks;
    record_free(&record);
    return ticks;
}

static void set_time(struct sql *sql, struct contest contest, const char *player, uint32_t ticks)
{
    sql_number(sql,
               ticks > 0 ? "REPLACE INTO times VALUES (:level, :player, :ticks)"
                         : "DELETE FROM times WHERE level = :level AND player = :player",
               &(struct bindings){contest_fingerprint(contest), player, .ticks = ticks});
}

static const char *next_name(DIR *folder)
{
    const struct dirent *each = folder ? readdir(folder) : NULL;
    while (each && !host_is_name(each->d_name))
        each = readdir(folder);
    return each ? each->d_name : NULL;
}

/* Every player, listed at most once for each question. */
struct roll {
    time_t taken; /* 0 until it is */
    size_t count;
    struct member {
        char name[PLAYER_NAME_SIZE];
        time_t changed; /* when their folder last changed, which every save makes it do */
    } * members;
};

static void take_roll(const struct board *board, struct sql *sql, struct roll *roll)
{
    struct stat status;
    roll->taken = time(NULL);
    DIR *players = opendir(host_path(&board->host, "players").text);
    if (!players) {
        sql->status = errno == ENOENT ? SQLITE_OK : SQLITE_CANTOPEN;
        return;
    }
    for (const char *name; (name = next_name(players));) {
        if (fstatat(dirfd(players), name, &status, 0) != 0)
            continue;
        if (!ARRAY_MAKE_ROOM(roll->members, roll->count)) {
            sql->status = SQLITE_NOMEM;
            break;
        }
        struct member *member = &roll->members[roll->count++];
        snprintf(member->name, sizeof member->name, "%.*s", PLAYER_NAME_MAX, name);
        member->changed = status.st_ctime;
    }
    closedir(players);
}

struct board_reading {
    const char *player;
    uint64_t signature;
    uint32_t ticks;
};

/* A record that has changed since it was run is left out, or it might replace a newer time. */
static void write_readings(const struct board *board, struct sql *sql, struct contest contest,
                           const struct board_reading *readings, size_t count)
{
    sql_script(sql, "BEGIN IMMEDIATE");
    for (size_t i = 0; i < count; i++) {
        const struct store store = store_of(board, readings[i].player);
        if (store_signature(&store, contest) == readings[i].signature)
            set_time(sql, contest, readings[i].player, readings[i].ticks);
    }
    sql_script(sql, "COMMIT");
}

/* Records are run outside any transaction, so that other games can write between the batches. */
static void sweep(const struct board *board, struct sql *sql, struct contest contest,
                  const struct roll *roll, int64_t since)
{
    struct board_reading readings[SWEEP_BATCH];
    size_t count = 0;
    for (size_t i = 0; i < roll->count && sql->status == SQLITE_OK; i++) {
        const struct member *member = &roll->members[i];
        if (member->changed < since)
            continue;
        const struct store store = store_of(board, member->name);
        const uint64_t signature = store_signature(&store, contest);
        if (signature != 0 || since > 0)
            readings[count++] =
                (struct board_reading){member->name, signature, proven_ticks(&store, contest)};
        if (count == SWEEP_BATCH) {
            write_readings(board, sql, contest, readings, count);
            count = 0;
        }
        if (board->cancelled)
            sql->status = SQLITE_INTERRUPT;
    }
    write_readings(board, sql, contest, readings, count);
    sql_number(sql, "REPLACE INTO levels VALUES (:level, :number)",
               &(struct bindings){.level = contest_fingerprint(contest), .number = roll->taken});
}

/* It is 0 if the level has never been swept, or the clock has since been put back. */
static int64_t last_swept(struct sql *sql, uint64_t level)
{
    const int64_t swept = sql_number(sql, "SELECT swept FROM levels WHERE level = :level",
                                     &(struct bindings){.level = level});
    return swept <= time(NULL) ? swept : 0;
}

static bool is_recent(int64_t swept)
{
    return swept > time(NULL) - SWEEP_EVERY_SECONDS;
}

/* The folder's lock only spares games from all doing the same work, so none waits long for it. */
static void sweep_in_turn(const struct board *board, struct sql *sql, struct contest contest,
                          const char *folder, struct roll *roll, bool insist)
{
    int64_t swept = 0;
    int locked = -1;
    paths_make_folders(folder);
    for (int waited = 0; waited < PATIENCE_MS && !board->cancelled; waited += RETRY_MS) {
        locked = paths_lock_folder(folder, false);
        const bool is_busy = locked < 0 && errno == EBUSY;
        swept = last_swept(sql, contest_fingerprint(contest));
        if (is_busy && swept > 0 && !insist)
            return;
        if (!is_busy)
            break;
        sqlite3_sleep(RETRY_MS);
    }
    if (sql->status == SQLITE_OK && (insist || !is_recent(swept))) {
        if (roll->taken == 0)
            take_roll(board, sql, roll);
        sweep(board, sql, contest, roll, swept);
    }
    if (locked >= 0)
        close(locked);
}

/*
 * A player whose folder is locked is in mid-save, and is left for the next question. The database
 * is taken first, so that no save is held up by a wait for it.
 */
static void read_pending(const struct board *board, struct sql *sql, struct contest contest,
                         int pending, const char *name)
{
    if (faccessat(pending, name, F_OK, 0) != 0) /* another game has got there first */
        return;
    const struct store store = store_of(board, name);
    sql_script(sql, "BEGIN IMMEDIATE");
    if (sql->status != SQLITE_OK)
        return;
    const int locked = paths_lock_folder(store.folder.text, false);
    const bool is_settled = locked >= 0 || errno == ENOENT;
    if (is_settled && faccessat(pending, name, F_OK, 0) == 0)
        set_time(sql, contest, name, proven_ticks(&store, contest));
    sql_script(sql, "COMMIT");
    if (is_settled && sql->status == SQLITE_OK)
        unlinkat(pending, name, 0);
    if (locked >= 0)
        close(locked);
}

static void catch_up(const struct board *board, struct sql *sql, struct board_level subject,
                     struct roll *roll, bool insist)
{
    const struct path folder = host_path(&board->host, "pending/%016" PRIx64, subject.fingerprint);
    const bool is_due = insist || !is_recent(last_swept(sql, subject.fingerprint));
    if (sql->status != SQLITE_OK || !*folder.text)
        return;
    DIR *pending = opendir(folder.text);
    const char *name = next_name(pending);
    struct level *level =
        (name || is_due) && !subject.course ? level_load(subject.path, DIAGNOSTICS_IGNORED) : NULL;
    const struct contest contest = {level, .course = subject.course};
    if (subject.course || (level && level->fingerprint == subject.fingerprint)) {
        if (is_due)
            sweep_in_turn(board, sql, contest, folder.text, roll, insist);
        for (; pending && name && sql->status == SQLITE_OK; name = next_name(pending))
            read_pending(board, sql, contest, dirfd(pending), name);
    }
    if (pending)
        closedir(pending);
    level_free(level);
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
    uint32_t skipped;
    struct standing *standing;
    FILE *placings; /* takes the whole table, if no standing is wanted */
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

static void add_to_stream(void *stream, const struct placing *placing)
{
    fwrite(placing, sizeof *placing, 1, stream);
}

static void add_to_overall(void *context, const struct placing *placing)
{
    const struct board_question *question = context;
    if (question->standing->players++ >= question->skipped)
        add_to_top(question->standing, placing);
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

static void find_on_level(struct sql *sql, const struct board_question *question)
{
    struct standing *standing = question->standing;
    struct ranker ranker = {.count = question->skipped, .sink = add_to_top, .context = standing};
    struct bindings bindings = {question->levels->fingerprint, question->player, .ticks = BOARD_TOP,
                                .number = question->skipped};
    if (question->skipped > 0) /* the first may tie with the one before */
        ranker.last =
            find(sql, OF_LEVEL "ORDER BY ticks, player LIMIT 1 OFFSET :number - 1", bindings);
    sql_rows(sql, OF_LEVEL "ORDER BY ticks, player LIMIT :ticks OFFSET :number", &bindings,
             rank_row, &ranker);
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
    struct roll roll = {0};
    for (size_t i = 0; i < question->count; i++)
        catch_up(board, sql, question->levels[i], &roll, !question->standing);
    free(roll.members);
    sql_script(sql, "BEGIN");
    if (question->standing) {
        *question->standing = (struct standing){.top_count = 0};
        if (question->count == 1)
            find_on_level(sql, question);
        else
            list(sql, question, add_to_overall, question);
    } else {
        rewind(question->placings);
        list(sql, question, add_to_stream, question->placings);
    }
    sql_script(sql, "COMMIT");
}

static void clear(struct board *board, struct sql *sql, struct board_question *question)
{
    (void)board;
    (void)question;
    sql_script(sql, "BEGIN IMMEDIATE; DELETE FROM levels; DELETE FROM times; COMMIT");
}

/* The files in pending/ are named after the player, so they are renamed too to stay in force. */
static void rename_pending(const struct host *host, const char *player, const char *new_name)
{
    DIR *levels = opendir(host_path(host, "pending").text);
    for (const char *level; (level = next_name(levels));)
        rename(host_path(host, "pending/%s/%s", level, player).text,
               host_path(host, "pending/%s/%s", level, new_name).text);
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
        const bool is_damaged = sql.status == SQLITE_CORRUPT || sql.status == SQLITE_NOTADB ||
                                sql.status == SQLITE_ERROR;
        const bool is_replaced = sql.database && has_moved(sql.database);
        if (is_damaged && !is_replaced)
            unlink(sqlite3_db_filename(sql.database, "main"));
        board_close(board);
        if (!is_damaged && !is_replaced)
            break;
    }
    snprintf(board->error, sizeof board->error, "%s",
             sql.status == SQLITE_SCHEMA ? "it is from a newer wallkick"
                                         : sqlite3_errstr(sql.status));
    return false;
}

bool board_page(struct board *board, const struct board_level *levels, size_t count,
                const char *player, uint32_t skipped, struct standing *standing)
{
    const bool answered = run(
        board, answer,
        (struct board_question){levels, count, player, .skipped = skipped, .standing = standing});
    if (!answered)
        *standing = (struct standing){.top_count = 0};
    return answered;
}

/* The table is gathered first: damage may show only half way down, and then it is read again. */
bool board_list(struct board *board, const struct board_level *levels, size_t count,
                placing_sink *sink, void *context)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    snprintf(board->error, sizeof board->error, "%s", strerror(ENOMEM));
    if (!stream)
        return false;
    bool listed = run(board, answer, (struct board_question){levels, count, .placings = stream}) &&
                  !ferror(stream);
    listed &= fclose(stream) == 0;
    for (size_t at = 0; listed && at < size; at += sizeof(struct placing))
        sink(context, (const void *)(bytes + at));
    free(bytes);
    return listed;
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
