#include "app/store.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "app/paths.h"
#include "format/file.h"

enum {
    LOCK_RETRY_MS = 10,
    SAVE_LOCK_TRIES = 500, /* a game that was suspended in mid-save must not hang this one */
};

static bool record_path(char out[static PATH_MAX], const struct store *store,
                        const struct level *level)
{
    char name[32];
    snprintf(name, sizeof name, "%016" PRIx64 ".replay", level->fingerprint);
    return store->folder[0] != '\0' && paths_join(out, store->folder, name);
}

/* Returns 0 or an errno value. */
static int make_folders(const char *folder)
{
    char path[PATH_MAX];
    for (size_t length = 1; folder[length - 1] != '\0'; length++)
        if (folder[length] == '/' || folder[length] == '\0') {
            snprintf(path, sizeof path, "%.*s", (int)length, folder);
            if (!paths_is_folder(path) && mkdir(path, 0700) != 0 && errno != EEXIST)
                return errno;
        }
    return 0;
}

/* Returns a descriptor whose closing unlocks, or -1 with errno set. */
static int lock(const struct store *store, int tries)
{
    char path[PATH_MAX];
    errno = ENAMETOOLONG;
    const int fd = paths_join(path, store->folder, ".lock")
                       ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)
                       : -1;
    while (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0) {
        const int error = errno;
        if (error != EWOULDBLOCK || --tries == 0) {
            close(fd);
            errno = error == EWOULDBLOCK ? EBUSY : error;
            return -1;
        }
        uv_sleep(LOCK_RETRY_MS);
    }
    return fd;
}

enum found {
    FOUND_SOUND, /* or nothing at all */
    FOUND_DAMAGED,
    FOUND_UNUSABLE,
};

static enum found read_record(const char *path, const struct level *level, struct record *record,
                              struct store_report *report)
{
    struct diagnostics diagnostics = {0};
    struct file file;
    enum found found = FOUND_UNUSABLE;
    *record = (struct record){0};
    if (access(path, F_OK) != 0)
        return FOUND_SOUND;
    if (file_read(path, &file, &diagnostics)) {
        const enum record_health health = record_parse(file_span(file), level, record);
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

struct store_report store_load(const struct store *store, const struct level *level,
                               struct record *record)
{
    struct store_report report = {""};
    char path[PATH_MAX];
    *record = (struct record){0};
    if (!store->wanted || !record_path(path, store, level) ||
        read_record(path, level, record, &report) != FOUND_DAMAGED)
        return report;
    const int locked = lock(store, 1);
    /* Another game may have put a sound one there since. */
    if (locked < 0)
        snprintf(report.text, sizeof report.text, "Record %.32s is damaged", file_base_name(path));
    else if (read_record(path, level, record, &report) == FOUND_DAMAGED)
        set_aside(path, &report);
    if (locked >= 0)
        close(locked);
    return report;
}

static int merge_into(const char *path, const struct level *level, const struct record *record,
                      struct store_report *report)
{
    struct record stored;
    const enum found found = read_record(path, level, &stored, report);
    int error = 0;
    if (found == FOUND_UNUSABLE || (found == FOUND_DAMAGED && !set_aside(path, report)))
        error = EEXIST;
    else if (record_merge(&stored, record))
        error = replay_save(path, level, &stored.fastest, stored.most_gems);
    record_free(&stored);
    return error;
}

struct store_report store_save(const struct store *store, const struct level *level,
                               const struct record *record)
{
    struct store_report report = {""};
    char path[PATH_MAX];
    int error = ENOENT;
    if (record_path(path, store, level)) {
        error = make_folders(store->folder);
        const int locked = error == 0 ? lock(store, SAVE_LOCK_TRIES) : -1;
        if (locked >= 0) {
            error = merge_into(path, level, record, &report);
            close(locked);
        } else if (error == 0) {
            error = errno;
        }
    }
    if (error != 0) {
        const struct store_report cause = report;
        snprintf(report.text, sizeof report.text, "Record not saved: %.200s",
                 cause.text[0] ? cause.text : strerror(error));
    }
    return report;
}
