#include "app/session.h"

#include "app/mode.h"
#include "app/scores.h"
#include "app/workshop.h"
#include "core/step.h"
#include "core/transfer.h"
#include "solve/tap_pilot.h"

static void end_run(struct app *app)
{
    scores_write_recording(app);
    trail_end_attempt(&app->trail, app_level(app));
}

/* From here on the run is no longer what its keys alone would give. */
static void disturb(struct app *app, const char *reason)
{
    scores_write_recording(app);
    app->run.taping = false;
    app->run.disallowed = reason;
    app->run.ghost.running = false;
}

void session_teleport(struct app *app, struct cell cell)
{
    struct state *state = &app->run.actor.state;
    disturb(app, "the player was moved");
    trail_end_attempt(&app->trail, app_level(app));
    controls_stop(&app->controls);
    step_place(app_level(app), state, cell);
    transfer_free_player(app_level(app), state);
    state->progress.checkpoint = player_cell(&state->player);
    actor_adjust(&app->run.actor, app_level(app), (struct cell){0, 0});
    app->run.started = false;
}

static void begin_run(struct app *app)
{
    struct run *run = &app->run;
    const struct level *level = app_level(app);
    tape_free(&run->tape);
    tape_free(&run->best);
    *run = (struct run){
        .actor.camera = run->actor.camera,
        .taping = true,
        .disallowed = app->settings.speed_percent < SPEED_FULL ? "the speed is lowered" : NULL,
    };
    step_begin(level, &run->actor.state);
    tape_copy(&run->best, &app_entry(app)->record.fastest);
    ghost_begin(&run->ghost, level, &run->best);
    controls_stop(&app->controls);
    if (!cell_equal(app->home, level->start))
        session_teleport(app, app->home);
    actor_arrive(&run->actor, level);
    app_set_mode(app, &mode_play);
}

void session_restart(struct app *app)
{
    end_run(app);
    begin_run(app);
    /* A key that is still down sends nothing more, and the player expects it to act. */
    app->run.started = controls_are_hold(&app->controls) && app->controls.hold.count > 0;
}

void session_tick(struct app *app, uint64_t time_ms)
{
    struct run *run = &app->run;
    const struct level *level = app_level(app);
    const struct player *player = &run->actor.state.player;
    const uint8_t keys = controls_keys(&app->controls, player, time_ms);
    if (run->taping && !tape_append(&run->tape, keys, 1))
        disturb(app, "the run is too long");
    trail_note(&app->trail, &run->actor.state, keys);
    const unsigned events = actor_step(&run->actor, level, keys);
    controls_observe(&app->controls, player, events);
    ghost_step(&run->ghost, level);
    if (events & EVENT_DEATH)
        trail_end_attempt(&app->trail, level);
    if (events & EVENT_WIN) {
        run->ghost.running = false;
        app_set_mode(app, &mode_results);
        app_notify(app, "");
        end_run(app);
        scores_note_win(app);
    }
}

static struct cell transfer_place(const struct level *from, const struct level *to,
                                  struct cell cell)
{
    struct state state;
    if (cell_equal(cell, from->start))
        return to->start;
    step_begin(from, &state);
    step_place(from, &state, cell);
    transfer_state(from, to, transfer_find_shift(from, to, cell), &state);
    const struct cell moved = player_cell(&state.player);
    return moved.row < to->rows ? moved : to->start;
}

static void carry_player_over(struct app *app, const struct level *from, const struct level *to)
{
    struct run *run = &app->run;
    struct state *state = &run->actor.state;
    const struct cell shift = transfer_find_shift(from, to, run->actor.cell);
    const struct cell checkpoint = state->progress.checkpoint;
    transfer_state(from, to, shift, state);
    if (level_tile(from, checkpoint.column, checkpoint.row) != TILE_CHECKPOINT)
        state->progress.checkpoint = transfer_place(from, to, checkpoint);
    actor_adjust(&run->actor, to, shift);
    app->home = transfer_place(from, to, app->home);
    app->cursor = run->actor.cell;
    trail_transfer(&app->trail, from, to);
}

static void swap_level(struct app *app, struct shared_level *fresh)
{
    struct shared_level *old = app->level;
    const struct state *state = &app->run.actor.state;
    const bool alike = level_plays_like(old->level, fresh->level);
    if (alike)
        transfer_state(old->level, fresh->level, (struct cell){0, 0}, &app->run.ghost.state);
    else
        disturb(app, "the level was reloaded");
    app->level = fresh;
    catalog_adopt(&app->catalog, app_entry(app), fresh->level);
    carry_player_over(app, old->level, fresh->level);
    advisor_set_level(&app->advisor, fresh);
    shared_level_drop(old);

    const bool untouched = state->progress.ticks == 0 && cell_equal(app->run.actor.cell, app->home);
    const struct mode *mode = app->mode == &mode_watch ? app->show.back : app->mode;
    if (state->player.won && !alike)
        mode = &mode_play;
    if (!alike && (state->player.won || untouched))
        begin_run(app);
    if (mode != app->mode)
        app_set_mode(app, mode);
    scores_report_trouble(app);
}

static void on_reloaded(void *context, struct level *level, const char *error)
{
    struct app *app = context;
    struct shared_level *fresh = shared_level_new(level);
    app_catch_up(app);
    snprintf(app->file_error, sizeof app->file_error, "%s", error);
    if (fresh) {
        app_notify(app,
                   "Reloaded.  {route} route  {reach} reach  {trail} trail  {inspect} inspect");
        swap_level(app, fresh);
    }
    app_refresh(app);
}

static const struct level *current_level(void *context)
{
    return app_level(context);
}

void session_init(struct app *app)
{
    const bool by_tapping = app->settings.controls == CHOOSE_TAP;
    scores_init(app);
    reloader_init(&app->reloader, &app->loop,
                  (struct reloader_client){current_level, on_reloaded, app});
    app->advisor = (struct advisor){.loop = &app->loop,
                                    .pilot = by_tapping ? tap_pilot(TAP_FASTEST_PACE) : hold_pilot,
                                    .answered = workshop_answered,
                                    .context = app};
}

void session_close(struct app *app)
{
    if (app->level)
        scores_write_recording(app);
    reloader_stop(&app->reloader);
    advisor_set_level(&app->advisor, NULL);
    trail_free(&app->trail);
    tape_free(&app->run.tape);
    tape_free(&app->run.best);
    app->left_path[0] = '\0';
    shared_level_drop(app->level);
    app->level = NULL;
    app->demo_wanted = false;
    app->file_error[0] = '\0';
}

void session_prepare(struct app *app)
{
    session_close(app);
    if (!app->options->is_public)
        reloader_start(&app->reloader, app_entry(app)->path);
}

bool session_begin(struct app *app, struct level *level)
{
    app->level = shared_level_new(level);
    if (!app->level)
        return false;
    app->home = level->start;
    begin_run(app);
    scores_report_trouble(app);
    return true;
}

void session_open(struct app *app, size_t entry)
{
    app->chosen = entry;
    app_notify(app, "");
    session_prepare(app);
    if (session_begin(app, catalog_load(&app->catalog, app_entry(app))))
        return;
    menu_enter(app);
}

void session_leave(struct app *app)
{
    const struct state *state = &app->run.actor.state;
    if (!app->level || state->progress.ticks == 0 || state->player.won) {
        session_close(app);
        return;
    }
    snprintf(app->left_path, sizeof app->left_path, "%s", app_entry(app)->path);
    app->level_signature = app->reloader.watcher.signature;
    reloader_stop(&app->reloader);
    advisor_set_level(&app->advisor, NULL);
    app->demo_wanted = false;
}

void session_resume(struct app *app)
{
    app->left_path[0] = '\0';
    app_notify(app, "");
    app_set_mode(app, &mode_pause);
    if (app->options->is_public)
        return;
    /* The file may have been saved while the menu was open. */
    reloader_start(&app->reloader, app_entry(app)->path);
    if (app->reloader.watcher.signature != app->level_signature || app->file_error[0] != '\0')
        reloader_force(&app->reloader);
}
