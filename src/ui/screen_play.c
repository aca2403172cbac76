/* Playing, and the two screens that only interrupt it: the pause and the question before quitting.
 */
#include "ui/screens.h"

#include "input/codes.h"
#include "play/clock.h"
#include "play/forecast.h"
#include "records/ace.h"

struct pause {
    struct session *session;
    bool by_escape;
};

static void pause_press(void *state, const struct input *input, enum action action)
{
    struct pause *pause = state;
    pause->by_escape = false;
    if (action == ACTION_PAUSE || input->code == CODE_ENTER)
        ui_pop(pause->session->ui);
    else
        level_screen_press(pause->session, action);
}

static void pause_hear(void *state, enum news news)
{
    struct pause *pause = state;
    if (news == NEWS_NOT_ESCAPE && pause->by_escape)
        ui_pop(pause->session->ui);
    else
        level_screen_hear(pause->session, news);
}

static void pause_draw(void *state, struct canvas *canvas)
{
    struct session *session = ((struct pause *)state)->session;
    const struct hud hud = session_hud(session);
    struct panel panel = {.count = 0};
    hud_add_line(&hud, &panel, "Paused");
    hud_add_line(&hud, &panel, "{pause} resume   {restart} restart");
    hud_add_line(&hud, &panel, "{help} help     %s",
                 session->has_menu ? "{menu} menu" : "{quit} quit");
    hud_draw_run(&hud, canvas, &session->run);
    hud_draw_panel(canvas, &panel, &session->run.actor);
    hud_draw_bottom(&hud, canvas,
                    "Paused  {pause} resume  {restart} restart  {help} help  {quit} quit");
}

static void pause_open(struct session *session, bool by_escape)
{
    static const struct screen_kind kind = {pause_press, pause_draw, .hear = pause_hear};
    static struct pause pause;
    pause = (struct pause){session, by_escape};
    session_publish(session, false);
    play_show(session, &kind, &pause);
}

static void confirm_press(void *state, const struct input *input, enum action action)
{
    struct session *session = state;
    if (action == ACTION_QUIT || input->code == 'y' || input->code == CODE_ENTER)
        console_quit(&session->ui->console);
    else
        ui_pop(session->ui);
}

static void confirm_draw(void *state, struct canvas *canvas)
{
    struct session *session = state;
    const struct hud hud = session_hud(session);
    hud_draw_run(&hud, canvas, &session->run);
    hud_draw_hints(&hud, canvas, "Quit this run?  y or {quit} quits  n plays on");
}

static void toggle_overlay(struct session *session, enum question question)
{
    struct answer *answer = &session->workshop->advisor.answers[question];
    answer->shown = !answer->shown;
    if (answer->shown)
        session_ask(session, question);
}

static void author_press(struct session *session, enum action action)
{
    struct trail *trail = &session->workshop->trail;
    if (action == ACTION_RELOAD) {
        reloader_force(&session->workshop->reloader);
    } else if (action == ACTION_ROUTE || action == ACTION_REACH) {
        toggle_overlay(session, action == ACTION_ROUTE ? QUESTION_ROUTE : QUESTION_REACH);
    } else if (action == ACTION_RATING) {
        toggle_overlay(session, QUESTION_RATING);
    } else if (action == ACTION_DEMO) {
        session->workshop->demo_wanted = true;
        session_ask(session, QUESTION_ROUTE);
    } else if (action == ACTION_TRAIL) {
        trail_toggle(trail, session->run.level);
        ui_notify(session->ui, trail->shown ? "Trail of the last attempt shown." : "Trail hidden.");
    } else if (action == ACTION_INSPECT) {
        inspect_open(session);
    } else if (action == ACTION_TICK && !session->run.actor.state.player.won) {
        stepper_open(session);
    }
}

static void race_ace(struct session *session)
{
    struct tape ace = {0};
    char text[STATUS_TEXT_SIZE] = "This level has no ace run.";
    if (ace_load(session->path, session->run.level, &ace)) {
        snprintf(text, sizeof text, "Racing the ace run: a model's, in %s.",
                 clock_format(ace.ticks, 2).text);
        run_set_rival(&session->run, &ace, "ace");
        session_restart(session);
        play_show(session, NULL, NULL);
    }
    ui_notify(session->ui, text);
    tape_free(&ace);
}

static void host_press(struct session *session, enum action action)
{
    struct company *company = &session->company;
    if (action == ACTION_COMPANY) {
        company->hides_others = !company->hides_others;
        ui_notify(session->ui,
                  company->hides_others ? "Other players hidden." : "Other players shown.");
    } else if (action == ACTION_BOARD) {
        board_screen_open(session, session_entry(session));
    } else if (rankings_exist(&session->rankings)) {
        session_race(session, action == ACTION_RIVAL ? FETCH_ABOVE : FETCH_LEADER);
    } else {
        ui_notify(session->ui, "Nobody is ranked here yet.");
    }
}

void level_screen_press(struct session *session, enum action action)
{
    static const struct screen_kind confirm = {confirm_press, confirm_draw,
                                               .hear = level_screen_hear};
    struct ui *ui = session->ui;
    struct run *run = &session->run;
    if (action == ACTION_RESTART) {
        session_restart(session);
        play_show(session, NULL, NULL);
    } else if (action == ACTION_HELP) {
        help_open(ui);
    } else if (action == ACTION_QUIT && run_is_under_way(run)) {
        play_show(session, &confirm, session);
    } else if (action == ACTION_QUIT) {
        console_quit(&ui->console);
    } else if (action == ACTION_MENU && session->has_menu) {
        play_leave(session);
        ui_tell_top(ui, NEWS_LEVEL_LEFT);
    } else if (action == ACTION_GHOST) {
        run->ghosts_hidden = !run->ghosts_hidden;
        ui_notify(ui, run->ghosts_hidden ? "Ghost hidden." : "Ghost shown.");
    } else if (action == ACTION_BEST && run->record.fastest.ticks > 0) {
        watch_open(ui, session->workshop, run->level, NULL, &run->record.fastest, "Best run");
    } else if (action == ACTION_BEST) {
        ui_notify(ui, "No best run yet: win this level first.");
    } else if (session->speedrun.course &&
               (action == ACTION_ACE || action == ACTION_RIVAL || action == ACTION_LEADER)) {
        ui_notify(ui, "A race would end this speedrun. Choose the level from the menu.");
    } else if (action == ACTION_ACE) {
        race_ace(session);
    } else if (action == ACTION_SETTINGS) {
        settings_open(ui);
    } else if (action == ACTION_BOARD || action == ACTION_RIVAL || action == ACTION_LEADER ||
               action == ACTION_COMPANY) {
        host_press(session, action);
    } else if (session->workshop) {
        author_press(session, action);
    }
}

void level_screen_hear(void *state, enum news news)
{
    struct session *session = state;
    const struct workshop *workshop = session->workshop;
    if (news == NEWS_RIVAL_READY)
        level_screen_press(session, ACTION_RESTART);
    else if (news == NEWS_ROUTE_READY)
        watch_open(session->ui, workshop, session->run.level, &workshop->advisor.outset.state,
                   &workshop->advisor.answers[QUESTION_ROUTE].result.route, "The solver's route");
}

static void press(void *state, const struct input *input, enum action action)
{
    struct session *session = state;
    if (action_has(action, ACTION_MOVES))
        session->run.started = true;
    else if (action == ACTION_PAUSE)
        pause_open(session, input->code == CODE_ESCAPE);
    else
        level_screen_press(session, action);
}

static void draw(void *state, struct canvas *canvas)
{
    struct session *session = state;
    session_publish(session, true);
    const struct hud hud = session_hud(session);
    hud_draw_run(&hud, canvas, &session->run);
    hud_draw_guidance(&hud, canvas, &session->run.actor);
}

static void tick(void *state)
{
    struct session *session = state;
    if (session_tick(session, ticker_last_us(&session->ui->ticker) / 1000) & EVENT_WIN)
        results_open(session);
}

static uint32_t ticks_until_needed(const void *state)
{
    const struct session *session = state;
    const struct ui *ui = session->ui;
    return forecast_ticks_until_seen(&session->run, ui->controls, ticker_last_us(&ui->ticker),
                                     ui->ticker.period / 1000);
}

static void hear(void *state, enum news news)
{
    struct session *session = state;
    if (news == NEWS_HIDDEN && session->run.started)
        pause_open(session, false);
    else if (news == NEWS_WIN_UNDONE)
        play_show(session, NULL, NULL);
    else
        level_screen_hear(state, news);
}

static const struct screen_kind play = {press, draw,          tick, ticks_until_needed,
                                        hear,  .steers = true};

void play_open(struct session *session)
{
    ui_push(session->ui, &play, session);
    if (run_is_under_way(&session->run))
        pause_open(session, false);
}

void play_show(struct session *session, const struct screen_kind *kind, void *state)
{
    ui_return_to(session->ui, &play);
    if (kind)
        ui_push(session->ui, kind, state);
}

void play_leave(struct session *session)
{
    ui_return_to(session->ui, &play);
    ui_pop(session->ui);
    session_leave(session);
}
