#include "records/saver.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/complain.h"
#include "base/workers.h"
#include "records/replay_files.h"

enum {
    FIRST_RETRY_MS = 1000,
    LAST_RETRY_MS = 32000,
};

struct save {
    uv_work_t work;
    struct save *next;
    struct saver *saver;
    struct level *level;
    struct course *course; /* for a speedrun, which has no level */
    const char *path;      /* of a recording; NULL for a record */
    struct record run;     /* a recording has only its fastest */
    bool won;
    bool due, is_new, has_failed;

    /* The worker's results. */
    struct store_report report;
    struct record before;
    bool left_out;
};

static struct contest contest_of(const struct save *save)
{
    return (struct contest){save->level, .course = save->course};
}

static void write_recording(struct save *save)
{
    const struct level *level = save->level;
    save->left_out = !save->won && replay_files_holds_win(save->path, level);
    const int error =
        save->left_out ? 0 : replay_files_write(save->path, level, &save->run.fastest, false);
    save->report = (struct store_report){.failed = error != 0};
    if (error != 0)
        snprintf(save->report.text, sizeof save->report.text, "cannot write '%.150s': %s",
                 save->path, error == ENXIO ? "nothing is reading it" : strerror(error));
}

static void make_save(uv_work_t *work)
{
    struct save *save = work->data;
    record_free(&save->before);
    if (save->path)
        write_recording(save);
    else
        save->report = store_save(save->saver->store, contest_of(save), &save->run, &save->before);
}

static void forget(struct save *save)
{
    struct save **link = &save->saver->saves;
    while (*link != save)
        link = &(*link)->next;
    *link = save->next;
    level_free(save->level);
    course_free(save->course);
    record_free(&save->run);
    record_free(&save->before);
    free(save);
}

static void after_save(uv_work_t *work, int status);

static void start_next(struct saver *saver)
{
    struct save *save = saver->saves;
    while (save && !save->due)
        save = save->next;
    if (!save || saver->running || uv_is_closing((uv_handle_t *)&saver->retry))
        return;
    save->due = false;
    saver->running = save;
    workers_queue(saver->retry.loop, &save->work, make_save, after_save);
}

static void on_retry(uv_timer_t *timer)
{
    struct saver *saver = timer->data;
    for (struct save *save = saver->saves; save; save = save->next)
        save->due = save != saver->running;
    start_next(saver);
}

/* A failure is told once, however often it is tried again. */
static const char *news_of(const struct save *save)
{
    if (!save->has_failed)
        return save->report.text;
    if (save->report.failed)
        return "";
    return save->path ? "The replay is now saved." : "The record is now saved.";
}

static void after_save(uv_work_t *work, int status)
{
    struct save *save = work->data;
    struct saver *saver = save->saver;
    const char *news = news_of(save);
    (void)status;
    saver->running = NULL;
    if (save->path)
        saver->kept_old_win = save->left_out;
    if (save->report.failed) {
        saver->retry_ms = save->has_failed ? 2 * saver->retry_ms : FIRST_RETRY_MS;
        if (saver->retry_ms > LAST_RETRY_MS)
            saver->retry_ms = LAST_RETRY_MS;
        uv_timer_start(&saver->retry, on_retry, saver->retry_ms, 0);
    }
    save->has_failed = save->report.failed;
    save->is_new = false;
    saver->tried(saver->context, news, save->level, save->course, save->path ? NULL : &save->before,
                 !save->has_failed);

    /* A recording that failed must not later replace a newer one. */
    bool is_outdated = false;
    for (const struct save *newer = save->next; newer; newer = newer->next)
        is_outdated |= save->path && newer->path;
    if (!save->has_failed || is_outdated)
        forget(save);
    start_next(saver);
}

/* A save of the same file that is still waiting is used again, so that failures do not pile up. */
static struct save *add_save(struct saver *saver, struct level *level, struct course *course,
                             const char *path)
{
    const uint64_t fingerprint = contest_fingerprint((struct contest){level, .course = course});
    struct save **link = &saver->saves;
    for (; *link; link = &(*link)->next)
        if (*link != saver->running && (*link)->path == path &&
            (path || contest_fingerprint(contest_of(*link)) == fingerprint))
            break;
    if (!*link)
        *link = calloc(1, sizeof **link);
    struct save *save = *link;
    if (!save)
        return NULL;
    level_free(save->level);
    course_free(save->course);
    save->level = course ? NULL : level_hold(level);
    save->course = course ? course_hold(course) : NULL;
    save->work.data = save;
    save->saver = saver;
    save->path = path;
    save->due = true;
    save->is_new = true;
    return save;
}

void saver_init(struct saver *saver, uv_loop_t *loop, const struct store *store,
                saver_listener *tried, void *context)
{
    *saver = (struct saver){tried, context, store, .retry.data = saver};
    uv_timer_init(loop, &saver->retry);
}

void saver_keep_record(struct saver *saver, struct level *level, struct course *course,
                       const struct record *record)
{
    struct save *save = saver->store->wanted ? add_save(saver, level, course, NULL) : NULL;
    if (save)
        record_merge(&save->run, record);
    start_next(saver);
}

void saver_keep_recording(struct saver *saver, struct level *level, const struct tape *tape,
                          bool won)
{
    const bool wanted = saver->recording_path && tape->ticks > 0 && (won || !saver->win_recorded);
    struct save *save = wanted ? add_save(saver, level, NULL, saver->recording_path) : NULL;
    if (!save)
        return;
    record_free(&save->run);
    tape_copy(&save->run.fastest, tape);
    save->won = won;
    saver->win_recorded = won;
    start_next(saver);
}

bool saver_awaits_record(const struct saver *saver)
{
    const struct save *save = saver->saves;
    while (save && (save->path || !save->is_new))
        save = save->next;
    return save != NULL;
}

bool saver_finish(struct saver *saver)
{
    bool recorded = true;
    for (struct save *next = saver->saves; next;) {
        struct save *save = next;
        next = save->next;
        make_save(&save->work);
        if (save->report.failed)
            complain("%s", save->report.text);
        if (save->path) {
            saver->kept_old_win = save->left_out;
            recorded = !save->report.failed;
        }
        forget(save);
    }
    if (saver->kept_old_win)
        complain("'%s' holds a win, so this attempt has not replaced it", saver->recording_path);
    return recorded;
}
