/* Watching a replay: the best run, the solver's route, or a file. */
#include "app/mode.h"

#include "app/hud.h"
#include "core/step.h"
#include "input/codes.h"

static void rewind_show(struct app *app)
{
    struct show *show = &app->show;
    show->playback = (struct playback){.tape = show->tape};
    show->paused = false;
    step_begin(app_level(app), &show->actor.state);
    actor_arrive(&show->actor, app_level(app));
}

void watch_enter(struct app *app, const struct tape *tape, const char *caption)
{
    struct show *show = &app->show;
    tape_free(&show->tape);
    tape_copy(&show->tape, tape);
    show->caption = caption;
    show->back = mode_to_resume(app);
    rewind_show(app);
    app_notify(app, "");
    app_set_mode(app, &mode_watch);
}

static bool is_over(const struct show *show)
{
    return playback_is_over(&show->playback, &show->actor.state);
}

static void tick(struct app *app, uint64_t time_ms)
{
    struct show *show = &app->show;
    (void)time_ms;
    if (playback_step(&show->playback, app_level(app), &show->actor.state))
        actor_follow(&show->actor, app_level(app), show->playback.events);
}

static uint32_t ticks_until_needed(const struct app *app)
{
    return app->show.paused || is_over(&app->show) ? 0 : 1;
}

static void press(struct app *app, const struct input *input, enum action action)
{
    struct show *show = &app->show;
    if (action == ACTION_QUIT || action == ACTION_BEST || action == ACTION_DEMO ||
        input->code == CODE_ESCAPE || input->code == CODE_ENTER) {
        if (show->back)
            app_set_mode(app, show->back);
        else
            console_quit(&app->console);
    } else if (action == ACTION_RESTART) {
        rewind_show(app);
    } else if (action == ACTION_PAUSE || input->code == ' ') {
        show->paused = !show->paused;
    } else if (action == ACTION_TICK) {
        show->paused = true;
        tick(app, 0);
    }
}

static void draw(struct app *app, struct canvas *canvas)
{
    struct show *show = &app->show;
    const struct scene scene = actor_scene(&show->actor, app_level(app), canvas);
    const char *progress = show->paused ? ": paused" : "";
    char hints[STATUS_TEXT_SIZE];
    if (is_over(show))
        progress = show->actor.state.player.won ? ": won" : ": finished";
    playfield_draw(canvas, &scene);
    if (show->paused)
        hud_draw_physics(canvas, &show->actor.state);
    else
        hud_draw_top(app, canvas, &show->actor);
    snprintf(hints, sizeof hints, "%s%s  {restart} again  {pause} pause%s  {quit} %s",
             show->caption, progress, app->options->is_public ? "" : "  {tick} one tick",
             show->back ? "back" : "quit");
    hud_draw_bottom(app, canvas, hints);
}

const struct mode mode_watch = {press, draw, tick, ticks_until_needed, false};
