/* Playing, and the two modes that only interrupt it: the pause and the question before quitting. */
#include "app/mode.h"

#include "app/forecast.h"
#include "app/hud.h"
#include "app/session.h"
#include "app/workshop.h"
#include "input/codes.h"

const struct mode *mode_to_resume(const struct app *app)
{
    return app->mode == &mode_play && app->run.started ? &mode_pause : app->mode;
}

static void quit(struct app *app)
{
    const struct state *state = &app->run.actor.state;
    if (state->progress.ticks > 0 && !state->player.won)
        app_set_mode(app, &mode_confirm_quit);
    else
        console_quit(&app->console);
}

static void watch_best(struct app *app)
{
    const struct tape *best = &app_entry(app)->record.fastest;
    if (best->ticks > 0)
        watch_enter(app, best, "Best run");
    else
        app_notify(app, "No best run yet: win this level first.");
}

void level_keys_press(struct app *app, enum action action)
{
    switch (action) {
    case ACTION_RESTART:
        session_restart(app);
        break;
    case ACTION_HELP:
        help_enter(app);
        break;
    case ACTION_QUIT:
        quit(app);
        break;
    case ACTION_MENU:
        if (app->has_menu)
            menu_enter(app);
        break;
    case ACTION_GHOST:
        app->ghost_hidden = !app->ghost_hidden;
        app_notify(app, app->ghost_hidden ? "Ghost hidden." : "Ghost shown.");
        break;
    case ACTION_BEST:
        watch_best(app);
        break;
    default:
        workshop_press(app, action);
        break;
    }
}

static void play_press(struct app *app, const struct input *input, enum action action)
{
    (void)input;
    if (action <= ACTION_STEP_RIGHT)
        app->run.started = true;
    else if (action == ACTION_PAUSE)
        app_set_mode(app, &mode_pause);
    else
        level_keys_press(app, action);
}

static void play_draw(struct app *app, struct canvas *canvas)
{
    static const char *const hints[2][2] = {
        {"tap {left}/{right} to run, {down} to stop  {jump} jump  {restart} restart  {quit} quit  "
         "{help} help",
         "tap to run, {down} to stop  {jump} jump  {help} help"},
        {"hold {left}/{right} to run, let go to stop  {jump} jump  {restart} restart  {quit} quit  "
         "{help} help",
         "hold to run  {jump} jump  {restart} restart  {help} help"},
    };
    hud_draw_run(app, canvas);
    if (!hud_draw_alert(app, canvas) && !hud_draw_advice(app, canvas) &&
        !hud_draw_sign(app, canvas))
        hud_draw_hints(app, canvas,
                       hints[controls_are_hold(&app->controls)][canvas->columns < ROOMY_COLUMNS]);
}

const struct mode mode_play = {play_press, play_draw, session_tick, forecast_ticks_until_seen,
                               true};

static void pause_press(struct app *app, const struct input *input, enum action action)
{
    if (action == ACTION_PAUSE || input->code == CODE_ENTER)
        app_set_mode(app, &mode_play);
    else
        level_keys_press(app, action);
}

static void pause_draw(struct app *app, struct canvas *canvas)
{
    struct panel panel = {.count = 0};
    hud_add_line(app, &panel, "Paused");
    hud_add_line(app, &panel, "{pause} resume   {restart} restart");
    hud_add_line(app, &panel, "{help} help     %s", app->has_menu ? "{menu} menu" : "{quit} quit");
    hud_draw_run(app, canvas);
    hud_draw_panel(app, canvas, &panel);
    hud_draw_bottom(app, canvas,
                    "Paused  {pause} resume  {restart} restart  {help} help  {quit} quit");
}

const struct mode mode_pause = {.press = pause_press, .draw = pause_draw};

static void confirm_press(struct app *app, const struct input *input, enum action action)
{
    if (action == ACTION_QUIT || input->code == 'y' || input->code == CODE_ENTER)
        console_quit(&app->console);
    else
        app_set_mode(app, &mode_play);
}

static void confirm_draw(struct app *app, struct canvas *canvas)
{
    hud_draw_run(app, canvas);
    hud_draw_hints(app, canvas, "Quit this run?  y or {quit} quits  n plays on");
}

const struct mode mode_confirm_quit = {.press = confirm_press, .draw = confirm_draw};
