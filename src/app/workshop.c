#include "app/workshop.h"

#include "app/mode.h"
#include "app/session.h"
#include "format/level_map.h"

static void explain_failure(struct app *app)
{
    const struct answer *answer = &app->advisor.answers[QUESTION_ROUTE];
    const struct place nearest = level_map_place(app_level(app), answer->result.nearest);
    char text[STATUS_TEXT_SIZE] = "The level has no exit: add an E.";
    if (app_level(app)->has_exit)
        snprintf(text, sizeof text, "Got nearest to the exit at %d:%d.  {reach} shows reach",
                 (int)nearest.line, (int)nearest.column);
    app_notify(app, text);
}

static void use_route(struct app *app)
{
    const struct answer *answer = &app->advisor.answers[QUESTION_ROUTE];
    if (!answer->ready)
        return;
    if (answer->result.verdict != VERDICT_ROUTE)
        explain_failure(app);
    else if (app->demo_wanted && app->mode != &mode_watch && app->mode != &mode_help)
        watch_enter(app, &answer->result.route, "The solver's route");
    app->demo_wanted = false;
}

void workshop_answered(void *context)
{
    struct app *app = context;
    app_catch_up(app);
    use_route(app);
    app_refresh(app);
}

static void toggle_overlay(struct app *app, enum question question)
{
    struct answer *answer = &app->advisor.answers[question];
    answer->shown = !answer->shown;
    if (answer->shown)
        advisor_ask(&app->advisor, app->level, question);
    if (answer->shown && question == QUESTION_ROUTE)
        use_route(app);
}

static void step_once(struct app *app)
{
    if (app->mode != &mode_step) {
        app_set_mode(app, &mode_step);
        app_notify(app, "");
        return;
    }
    if (!app->run.disallowed)
        app->run.disallowed = "it was stepped";
    session_tick(app, ticker_now_ms());
}

void workshop_press(struct app *app, enum action action)
{
    const bool won = app->run.actor.state.player.won;
    if (action == ACTION_RELOAD) {
        reloader_force(&app->reloader);
    } else if (action == ACTION_ROUTE || action == ACTION_REACH) {
        toggle_overlay(app, action == ACTION_ROUTE ? QUESTION_ROUTE : QUESTION_REACH);
    } else if (action == ACTION_DEMO) {
        app->demo_wanted = true;
        advisor_ask(&app->advisor, app->level, QUESTION_ROUTE);
        use_route(app);
    } else if (action == ACTION_TRAIL) {
        trail_toggle(&app->trail, app_level(app));
        app_notify(app, app->trail.shown ? "Trail of the last attempt shown." : "Trail hidden.");
    } else if (action == ACTION_INSPECT) {
        if (won)
            session_restart(app);
        app->cursor = app->run.actor.cell;
        app_set_mode(app, &mode_inspect);
    } else if (action == ACTION_TICK && !won) {
        step_once(app);
    }
}
