#include "records/store.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/paths.h"
#include "solve/bounds.h"

/* The second file is needed only when the fastest win is not also the richest. */
static const char FASTEST[] = ".replay";
static const char RICHEST[] = ".gems";
static const char SPEEDRUN[] = ".speedrun";

uint64_t contest_fingerprint(struct contest contest)
{
    assert(contest.course || contest.level);
    if (contest.course)
        return contest.course->fingerprint;
    return contest.is_former ? contest.level->former_fingerprint : contest.level->fingerprint;
}

static struct path record_path(const struct store *store, struct contest contest,
                               const char *suffix)
{
    char name[32];
    snprintf(name, sizeof name, "%016" PRIx64 "%s", contest_fingerprint(contest), suffix);
    return paths_within(store->folder.text, name);
}

static struct path fastest_path(const struct store *store, struct contest contest)
{
    return record_path(store, contest, contest.course ? SPEEDRUN : FASTEST);
}

void store_choose(struct store *store, const char *player)
{
    store->wanted = true;
    snprintf(store->player, sizeof store->player, "%s", player);
    store->folder = host_path(&store->host, "%s%s", *player ? "players/" : "records", player);
}

static enum record_health parse(struct span text, struct contest contest, struct record *record)
{
    if (contest.course)
        return course_parse_record(text, contest.course, record);
    return (contest.is_former ? record_parse_former : record_parse)(text, contest.level, record);
}

/* A missing file counts as sound, and gives an empty record. */
static enum record_health read_record(const char *path, struct contest contest,
                                      struct record *record, struct store_report *report)
{
    struct diagnostics diagnostics = {0};
    struct file file;
    *record = (struct record){0};
    if (access(path, F_OK) != 0)
        return RECORD_SOUND;
    const enum record_health health = file_read(path, &file, &diagnostics)
                                          ? parse(file_span(file), contest, record)
                                          : RECORD_UNREADABLE;
    if (health == RECORD_TOO_NEW)
        diagnostics_error(&diagnostics, FILE_START, "it is from a newer wallkick");
    if (diagnostics.errors > 0)
        snprintf(report->text, sizeof report->text, "Record %.32s is left alone: %.150s",
                 file_base_name(path), diagnostics_first_error(&diagnostics)->message);
    diagnostics_free(&diagnostics);
    free(file.bytes);
    return health;
}

/* Call it with the lock held. */
static bool set_aside(const char *path, struct store_report *report)
{
    char aside[PATH_MAX + 32];
    snprintf(aside, sizeof aside, "%s.damaged", path);
    for (unsigned number = 2; access(aside, F_OK) == 0; number++)
        snprintf(aside, sizeof aside, "%s.damaged-%u", path, number);
    const bool moved = rename(path, aside) == 0;
    snprintf(report->text, sizeof report->text, "A damaged record is kept %sas %.60s",
             moved ? "aside " : "", file_base_name(moved ? aside : path));
    return moved;
}

/* Call it with the lock held. False if the file holds something that must not be replaced. */
static bool read_or_set_aside(const char *path, struct contest contest, struct record *record,
                              struct store_report *report)
{
    const enum record_health health = read_record(path, contest, record, report);
    return health == RECORD_SOUND || (health == RECORD_DAMAGED && set_aside(path, report));
}

/*
 * Version 1.0 kept the number of gems but not the run that took them. Such a number still counts,
 * unless the level cannot give that many.
 */
static void doubt_bare_count(struct record *record, const struct level *level)
{
    if (record->most_gems > record->richest_gems && record->most_gems > bounds_gems_in_reach(level))
        record->most_gems = record->richest_gems;
}

static void load_file(const struct store *store, const struct level *level, const char *suffix,
                      struct record *record, struct store_report *report)
{
    const struct contest contest = {.level = level};
    const struct path path = record_path(store, contest, suffix);
    struct record part;
    if (read_record(path.text, contest, &part, report) == RECORD_DAMAGED) {
        const int locked = paths_lock_folder(store->folder.text, false);
        if (locked < 0) {
            snprintf(report->text, sizeof report->text, "Record %.32s is damaged",
                     file_base_name(path.text));
        } else {
            /* It is read again, as another game may have put a sound one there since. */
            read_or_set_aside(path.text, contest, &part, report);
            close(locked);
        }
    }
    record_merge(record, &part);
    record_free(&part);
}

/* Empty unless the level names an earlier map. */
static struct path former_path(const struct store *store, const struct level *level)
{
    if (!level || level->former_fingerprint == 0 || level->former_fingerprint == level->fingerprint)
        return (struct path){""};
    return fastest_path(store, (struct contest){level, .is_former = true});
}

/* The earlier map's record is never changed, as the player may still have a copy of that map. */
static void merge_former(const struct store *store, const struct level *level,
                         struct record *record)
{
    struct store_report ignored;
    struct record former;
    read_record(former_path(store, level).text, (struct contest){level, .is_former = true}, &former,
                &ignored);
    record_merge(record, &former);
    record_free(&former);
}

struct store_report store_load(const struct store *store, const struct level *level,
                               struct record *record)
{
    struct store_report report = {.text = ""};
    *record = (struct record){0};
    if (!store->wanted)
        return report;
    load_file(store, level, FASTEST, record, &report);
    if (level->gem_count > 0)
        load_file(store, level, RICHEST, record, &report);
    merge_former(store, level, record);
    doubt_bare_count(record, level);
    return report;
}

bool store_has_file(const struct store *store, const struct level *level)
{
    const struct contest contest = {.level = level};
    return store->wanted && (access(record_path(store, contest, FASTEST).text, F_OK) == 0 ||
                             access(record_path(store, contest, RICHEST).text, F_OK) == 0 ||
                             access(former_path(store, level).text, F_OK) == 0);
}

bool store_peek(const struct store *store, struct contest contest, struct record *record)
{
    struct store_report ignored;
    read_record(fastest_path(store, contest).text, contest, record, &ignored);
    if (contest.level)
        merge_former(store, contest.level, record);
    return record->fastest.ticks > 0;
}

uint64_t store_signature(const struct store *store, struct contest contest)
{
    return paths_signature(fastest_path(store, contest).text) +
           paths_signature(former_path(store, contest.level).text);
}

/* Call it before writing the record, so that the board is told even if the game is then killed. */
static void leave_word_for_board(const struct store *store, uint64_t fingerprint)
{
    const struct path folder = host_path(&store->host, "pending/%016" PRIx64, fingerprint);
    if (store->player[0] != '\0' && paths_make_folders(folder.text) == 0) {
        FILE *word = fopen(paths_within(folder.text, store->player).text, "w");
        if (word)
            fclose(word);
    }
}

static bool same_run(const struct tape *a, const struct tape *b)
{
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same = a->stretches[i].ticks == b->stretches[i].ticks &&
               a->stretches[i].keys == b->stretches[i].keys;
    return same;
}

/* The richest run is written first, as the fastest one's file may hold the only copy of it. */
static int merge_into_files(const struct store *store, const struct level *level,
                            const struct record *record, struct record *before,
                            struct store_report *report)
{
    const struct contest contest = {.level = level};
    const struct path fastest = record_path(store, contest, FASTEST);
    const struct path richest = record_path(store, contest, RICHEST);
    struct record in_second = {0};
    struct record after = {0};
    int error = EEXIST;
    if (*fastest.text && read_or_set_aside(fastest.text, contest, before, report) &&
        read_or_set_aside(richest.text, contest, &in_second, report)) {
        const uint32_t first_ticks = before->fastest.ticks;
        const uint32_t first_gems = before->most_gems;
        record_merge(before, &in_second);
        doubt_bare_count(before, level);
        record_merge(&after, before);
        record_merge(&after, record);
        error = 0;
        if (!same_run(&after.richest, &after.fastest) &&
            !same_run(&after.richest, &in_second.richest))
            error = replay_save(richest.text, level, &after.richest, 0);
        if (error == 0 && (after.fastest.ticks != first_ticks || after.most_gems != first_gems))
            error = replay_save(fastest.text, level, &after.fastest, after.most_gems);
    }
    record_free(&in_second);
    record_free(&after);
    return error;
}

static int replace_if_faster(const struct store *store, struct contest contest,
                             const struct tape *tape, struct record *before,
                             struct store_report *report)
{
    const struct path path = fastest_path(store, contest);
    if (!*path.text || !read_or_set_aside(path.text, contest, before, report))
        return EEXIST;
    const uint32_t best = before->fastest.ticks;
    if (best > 0 && best <= tape->ticks)
        return 0;
    return replay_save_unchecked(path.text, contest.course->name, contest.course->fingerprint,
                                 tape);
}

struct store_report store_save(const struct store *store, struct contest contest,
                               const struct record *record, struct record *before)
{
    struct store_report report = {.text = ""};
    int error = paths_make_folders(store->folder.text);
    const int locked = error == 0 ? paths_lock_folder(store->folder.text, true) : -1;
    *before = (struct record){0};
    if (locked >= 0) {
        leave_word_for_board(store, contest_fingerprint(contest));
        if (contest.level)
            error = merge_into_files(store, contest.level, record, before, &report);
        else if (contest.course)
            error = replace_if_faster(store, contest, &record->fastest, before, &report);
        close(locked);
    } else if (error == 0) {
        error = errno;
    }
    if (error != 0) {
        const struct store_report cause = report;
        snprintf(report.text, sizeof report.text, "Record not saved: %.200s",
                 cause.text[0] ? cause.text : strerror(error));
        report.failed = true;
    }
    return report;
}
