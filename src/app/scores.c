#include "app/scores.h"

#include <stdlib.h>
#include <string.h>

#include "app/complain.h"
#include "app/replay_files.h"
#include "app/workers.h"

struct save {
    uv_work_t work;
    struct app *app;
    const struct store *store;
    struct shared_level *level;
    struct record record;
    struct store_report report;
};

static void save_record(uv_work_t *work)
{
    struct save *save = work->data;
    save->report = store_save(save->store, save->level->level, &save->record);
}

static void after_save(uv_work_t *work, int status)
{
    struct save *save = work->data;
    struct app *app = save->app;
    (void)status;
    if (save->report.text[0] != '\0') {
        app->unsaved = save->report;
        if (!app->console.quitting)
            app_notify(app, save->report.text);
        console_draw(&app->console);
    }
    shared_level_drop(save->level);
    record_free(&save->record);
    free(save);
}

void scores_note_win(struct app *app)
{
    struct run *run = &app->run;
    struct record *record = &app_entry(app)->record;
    const struct record fresh = {run->tape, (uint32_t)run->actor.state.progress.gem_count};
    run->earlier_best = record->fastest.ticks;
    if (run->disallowed)
        return;
    record_merge(record, &fresh);
    run->set_best_time = record->fastest.ticks != run->earlier_best;
    /* Every win saves, better or not, which also makes up for an earlier save that failed. */
    struct save *save = app->store.wanted ? calloc(1, sizeof *save) : NULL;
    if (!save)
        return;
    *save = (struct save){.work.data = save,
                          .app = app,
                          .store = &app->store,
                          .level = shared_level_hold(app->level)};
    record_merge(&save->record, record);
    workers_queue(&app->loop, &save->work, save_record, after_save);
}

void scores_write_recording(struct app *app)
{
    struct run *run = &app->run;
    const bool won = run->actor.state.player.won;
    if (!app->options->record_path || !run->taping || run->tape.ticks == 0 ||
        (app->win_recorded && !won))
        return;
    app->record_error = replay_files_write(app->options->record_path, app_level(app), &run->tape);
    app->win_recorded = won && app->record_error == 0;
    if (app->win_recorded)
        run->taping = false; /* it is complete, so leaving the level need not write it again */
}

void scores_report_trouble(struct app *app)
{
    if (app->catalog.report.text[0] != '\0')
        app_notify(app, app->catalog.report.text);
    app->catalog.report.text[0] = '\0';
}

void scores_finish(struct app *app)
{
    if (app->unsaved.text[0] != '\0')
        complain("%s", app->unsaved.text);
    if (app->record_error != 0)
        complain("cannot write '%s': %s", app->options->record_path, strerror(app->record_error));
}
