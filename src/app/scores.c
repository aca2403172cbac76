#include "app/scores.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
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
    struct app *app;
    struct shared_level *level;
    const char *path;  /* of a recording; NULL for a record */
    struct record run; /* a recording has only its fastest */
    bool won;
    bool due, has_failed;

    /* The worker's results. */
    struct store_report report;
    struct record before;
    bool left_out;
};

static void write_recording(struct save *save)
{
    const struct level *level = save->level->level;
    save->left_out = !save->won && replay_files_holds_win(save->path, level);
    const int error =
        save->left_out ? 0 : replay_files_write_promptly(save->path, level, &save->run.fastest);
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
        save->report = store_save(&save->app->store, save->level->level, &save->run, &save->before);
}

static void forget(struct scores *scores, struct save *save)
{
    struct save **link = &scores->saves;
    while (*link != save)
        link = &(*link)->next;
    *link = save->next;
    shared_level_drop(save->level);
    record_free(&save->run);
    record_free(&save->before);
    free(save);
}

/* Another game may have saved a better run since this one read the record. */
static void learn_from_disk(struct app *app, const struct save *save)
{
    struct run *run = &app->run;
    const uint32_t ticks = save->before.fastest.ticks;
    for (size_t i = 0; i < app->catalog.count; i++)
        if (app->catalog.entries[i].fingerprint == save->level->level->fingerprint)
            record_merge(&app->catalog.entries[i].record, &save->before);
    if (run->awaited_save != save)
        return;
    run->awaited_save = NULL;
    if (ticks > 0 && (run->earlier_best == 0 || ticks < run->earlier_best))
        run->earlier_best = ticks;
}

static void start_next(struct app *app);

static void on_retry(uv_timer_t *timer)
{
    struct app *app = timer->data;
    for (struct save *save = app->scores.saves; save; save = save->next)
        save->due = save != app->scores.running;
    start_next(app);
}

static void tell_player(struct app *app, const struct save *save)
{
    struct scores *scores = &app->scores;
    if (save->report.failed) {
        scores->retry_ms = save->has_failed ? 2 * scores->retry_ms : FIRST_RETRY_MS;
        if (scores->retry_ms > LAST_RETRY_MS)
            scores->retry_ms = LAST_RETRY_MS;
        uv_timer_start(&scores->retry, on_retry, scores->retry_ms, 0);
    }
    if (save->has_failed && !save->report.failed)
        app_notify(app, save->path ? "The replay is now saved." : "The record is now saved.");
    else if (!save->has_failed && save->report.text[0] != '\0')
        app_notify(app, save->report.text);
}

static void after_save(uv_work_t *work, int status)
{
    struct save *save = work->data;
    struct app *app = save->app;
    (void)status;
    app->scores.running = NULL;
    app->scores.kept_old_win = save->path ? save->left_out : app->scores.kept_old_win;
    if (!save->path)
        learn_from_disk(app, save);
    if (!app->console.quitting)
        tell_player(app, save);
    save->has_failed = save->report.failed;
    /* A recording that failed must not later replace a newer one. */
    bool is_outdated = false;
    for (const struct save *newer = save->next; newer; newer = newer->next)
        is_outdated |= save->path && newer->path;
    if (!save->has_failed || is_outdated)
        forget(&app->scores, save);
    start_next(app);
    console_draw(&app->console);
}

static void start_next(struct app *app)
{
    struct save *save = app->scores.saves;
    while (save && !save->due)
        save = save->next;
    if (!save || app->scores.running || app->console.quitting)
        return;
    save->due = false;
    app->scores.running = save;
    workers_queue(&app->loop, &save->work, make_save, after_save);
}

/* A save of the same file that is still waiting takes the run, so that failures do not pile up. */
static struct save *add_save(struct app *app, const char *path)
{
    struct save **link = &app->scores.saves;
    for (; *link; link = &(*link)->next)
        if (*link != app->scores.running && (*link)->path == path &&
            (path || (*link)->level->level->fingerprint == app_level(app)->fingerprint))
            break;
    if (!*link)
        *link = calloc(1, sizeof **link);
    struct save *save = *link;
    if (!save)
        return NULL;
    shared_level_drop(save->level);
    save->level = shared_level_hold(app->level);
    save->work.data = save;
    save->app = app;
    save->path = path;
    save->due = true;
    return save;
}

void scores_init(struct app *app)
{
    uv_timer_init(&app->loop, &app->scores.retry);
    app->scores.retry.data = app;
}

void scores_note_win(struct app *app)
{
    struct run *run = &app->run;
    struct record *record = &app_entry(app)->record;
    const struct record win =
        record_of_win(&run->tape, (uint32_t)run->actor.state.progress.gem_count);
    run->earlier_best = record->fastest.ticks;
    if (run->disallowed)
        return;
    record_merge(record, &win);
    struct save *save = app->store.wanted ? add_save(app, NULL) : NULL;
    if (!save)
        return;
    record_merge(&save->run, record);
    run->awaited_save = save;
    start_next(app);
}

void scores_write_recording(struct app *app)
{
    struct run *run = &app->run;
    const bool won = run->actor.state.player.won;
    if (!app->options->record_path || !run->taping || run->tape.ticks == 0 ||
        (app->scores.win_recorded && !won))
        return;
    struct save *save = add_save(app, app->options->record_path);
    if (!save)
        return;
    record_free(&save->run);
    tape_copy(&save->run.fastest, &run->tape);
    save->won = won;
    app->scores.win_recorded = won;
    if (won)
        run->taping = false; /* it is complete, so leaving the level need not write it again */
    start_next(app);
}

void scores_report_trouble(struct app *app)
{
    if (app->catalog.report.text[0] != '\0')
        app_notify(app, app->catalog.report.text);
    app->catalog.report.text[0] = '\0';
}

void scores_finish(struct app *app)
{
    struct scores *scores = &app->scores;
    while (scores->saves) {
        struct save *save = scores->saves;
        make_save(&save->work);
        if (save->report.failed)
            complain("%s", save->report.text);
        if (save->path) {
            scores->kept_old_win = save->left_out;
            scores->lost_recording = save->report.failed;
        }
        forget(scores, save);
    }
    if (scores->kept_old_win)
        complain("'%s' holds a win, so this attempt has not replaced it",
                 app->options->record_path);
}
