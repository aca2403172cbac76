#include "records/store.h"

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

static bool record_path(char out[static PATH_MAX], const struct store *store, uint64_t fingerprint,
                        const char *suffix)
{
    char name[32];
    snprintf(name, sizeof name, "%016" PRIx64 "%s", fingerprint, suffix);
    return store->folder[0] != '\0' && paths_join(out, store->folder, name);
}

void store_choose(struct store *store, const char *player)
{
    store->wanted = true;
    snprintf(store->player, sizeof store->player, "%s", player);
    if (!host_path(store->folder, &store->host, "%s%s", *player ? "players/" : "records", player))
        store->folder[0] = '\0';
}

enum found {
    FOUND_SOUND, /* or nothing at all */
    FOUND_DAMAGED,
    FOUND_UNUSABLE,
};

/* What a file should hold a record of: a course, or else a level as it is or as it once was. */
struct subject {
    const struct level *level;
    const struct course *course;
    bool is_former;
};

static enum record_health parse(struct span text, struct subject subject, struct record *record)
{
    if (subject.course)
        return course_parse_record(text, subject.course, record);
    return (subject.is_former ? record_parse_former : record_parse)(text, subject.level, record);
}

static enum found read_record(const char *path, struct subject subject, struct record *record,
                              struct store_report *report)
{
    struct diagnostics diagnostics = {0};
    struct file file;
    enum found found = FOUND_UNUSABLE;
    *record = (struct record){0};
    if (access(path, F_OK) != 0)
        return FOUND_SOUND;
    if (file_read(path, &file, &diagnostics)) {
        const enum record_health health = parse(file_span(file), subject, record);
        if (health == RECORD_TOO_NEW)
            diagnostics_error(&diagnostics, FILE_START, "it is from a newer wallkick");
        else
            found = health == RECORD_SOUND ? FOUND_SOUND : FOUND_DAMAGED;
    }
    if (found == FOUND_UNUSABLE)
        snprintf(report->text, sizeof report->text, "Record %.32s is left alone: %.150s",
                 file_base_name(path), diagnostics_first_error(&diagnostics)->message);
    diagnostics_free(&diagnostics);
    free(file.bytes);
    return found;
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
    char path[PATH_MAX];
    struct record part = {0};
    if (record_path(path, store, level->fingerprint, suffix) &&
        read_record(path, (struct subject){.level = level}, &part, report) == FOUND_DAMAGED) {
        const int locked = paths_lock_folder(store->folder, false);
        /* Another game may have put a sound one there since. */
        if (locked < 0)
            snprintf(report->text, sizeof report->text, "Record %.32s is damaged",
                     file_base_name(path));
        else if (read_record(path, (struct subject){.level = level}, &part, report) ==
                 FOUND_DAMAGED)
            set_aside(path, report);
        if (locked >= 0)
            close(locked);
    }
    record_merge(record, &part);
    record_free(&part);
}

static bool former_path(char out[static PATH_MAX], const struct store *store,
                        const struct level *level)
{
    return level->former_fingerprint != 0 && level->former_fingerprint != level->fingerprint &&
           record_path(out, store, level->former_fingerprint, FASTEST);
}

/* That file is only ever read, so it still serves a copy of the earlier map. */
static void merge_former(const struct store *store, const struct level *level,
                         struct record *record)
{
    struct store_report ignored;
    struct record former = {0};
    char path[PATH_MAX];
    if (former_path(path, store, level))
        read_record(path, (struct subject){.level = level, .is_former = true}, &former, &ignored);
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

bool store_peek(const struct store *store, const struct level *level, struct record *record)
{
    struct store_report ignored;
    char path[PATH_MAX];
    *record = (struct record){0};
    if (record_path(path, store, level->fingerprint, FASTEST))
        read_record(path, (struct subject){.level = level}, record, &ignored);
    merge_former(store, level, record);
    return record->fastest.ticks > 0;
}

bool store_peek_course(const struct store *store, const struct course *course,
                       struct record *record)
{
    struct store_report ignored;
    char path[PATH_MAX];
    *record = (struct record){0};
    if (record_path(path, store, course->fingerprint, SPEEDRUN))
        read_record(path, (struct subject){.course = course}, record, &ignored);
    return record->fastest.ticks > 0;
}

uint64_t store_signature(const struct store *store, const struct level *level)
{
    char path[PATH_MAX];
    const uint64_t former = former_path(path, store, level) ? paths_signature(path) : 0;
    return former +
           (record_path(path, store, level->fingerprint, FASTEST) ? paths_signature(path) : 0);
}

uint64_t store_course_signature(const struct store *store, const struct course *course)
{
    char path[PATH_MAX];
    return record_path(path, store, course->fingerprint, SPEEDRUN) ? paths_signature(path) : 0;
}

/* It comes before the record, so that the board hears of that even if the game is then killed. */
static void leave_word_for_board(const struct store *store, uint64_t fingerprint)
{
    char folder[PATH_MAX];
    char path[PATH_MAX];
    if (store->player[0] != '\0' &&
        host_path(folder, &store->host, "pending/%016" PRIx64, fingerprint) &&
        paths_make_folders(folder) == 0 && paths_join(path, folder, store->player)) {
        FILE *word = fopen(path, "w");
        if (word)
            fclose(word);
    }
}

/* Call it with the lock held. False if the file holds something that must not be replaced. */
static bool read_for_saving(const char *path, struct subject subject, struct record *record,
                            struct store_report *report)
{
    const enum found found = read_record(path, subject, record, report);
    return found == FOUND_SOUND || (found == FOUND_DAMAGED && set_aside(path, report));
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
    char fastest_path[PATH_MAX];
    char richest_path[PATH_MAX];
    struct record in_second = {0};
    struct record after = {0};
    int error = EEXIST;
    if (record_path(fastest_path, store, level->fingerprint, FASTEST) &&
        record_path(richest_path, store, level->fingerprint, RICHEST) &&
        read_for_saving(fastest_path, (struct subject){.level = level}, before, report) &&
        read_for_saving(richest_path, (struct subject){.level = level}, &in_second, report)) {
        const uint32_t first_ticks = before->fastest.ticks;
        const uint32_t first_gems = before->most_gems;
        record_merge(before, &in_second);
        doubt_bare_count(before, level);
        record_merge(&after, before);
        record_merge(&after, record);
        error = 0;
        if (!same_run(&after.richest, &after.fastest) &&
            !same_run(&after.richest, &in_second.richest))
            error = replay_save(richest_path, level, &after.richest, 0);
        if (error == 0 && (after.fastest.ticks != first_ticks || after.most_gems != first_gems))
            error = replay_save(fastest_path, level, &after.fastest, after.most_gems);
    }
    record_free(&in_second);
    record_free(&after);
    return error;
}

static int replace_if_faster(const struct store *store, const struct course *course,
                             const struct tape *tape, struct record *before,
                             struct store_report *report)
{
    char path[PATH_MAX];
    if (!record_path(path, store, course->fingerprint, SPEEDRUN) ||
        !read_for_saving(path, (struct subject){.course = course}, before, report))
        return EEXIST;
    const uint32_t best = before->fastest.ticks;
    return best == 0 || tape->ticks < best ? course_save_record(path, course, tape) : 0;
}

static struct store_report save(const struct store *store, struct subject subject,
                                uint64_t fingerprint, const struct record *record,
                                struct record *before)
{
    struct store_report report = {.text = ""};
    int error = store->folder[0] != '\0' ? paths_make_folders(store->folder) : ENOENT;
    const int locked = error == 0 ? paths_lock_folder(store->folder, true) : -1;
    *before = (struct record){0};
    if (locked >= 0) {
        leave_word_for_board(store, fingerprint);
        if (subject.level)
            error = merge_into_files(store, subject.level, record, before, &report);
        else if (subject.course)
            error = replace_if_faster(store, subject.course, &record->fastest, before, &report);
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

struct store_report store_save(const struct store *store, const struct level *level,
                               const struct record *record, struct record *before)
{
    return save(store, (struct subject){.level = level}, level->fingerprint, record, before);
}

struct store_report store_save_course(const struct store *store, const struct course *course,
                                      const struct tape *tape, struct record *before)
{
    return save(store, (struct subject){.course = course}, course->fingerprint,
                &(struct record){.fastest = *tape}, before);
}
