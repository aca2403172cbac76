#include "app/app.h"

#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/mode.h"
#include "app/scores.h"
#include "app/session.h"
#include "base/complain.h"
#include "base/numbers.h"
#include "cli/preferences.h"
#include "input/codes.h"

enum {
    NOTICE_MS = 5000
};

static uint32_t ticks_until_needed(const struct app *app)
{
    return app->mode->tick && !app->console.quitting ? app->mode->ticks_until_needed(app) : 0;
}

void app_catch_up(struct app *app)
{
    const uint64_t now = uv_hrtime();
    while (app->clock_runs && ticker_take_due(&app->ticker, now))
        app->mode->tick(app, ticker_due_ms(&app->ticker, 0));
}

static void settle_press(struct app *app, const struct input *next);

static void on_tick_timer(uv_timer_t *timer)
{
    struct app *app = timer->data;
    app_catch_up(app);
    if (!app->console.quitting)
        settle_press(app, NULL);
    app_refresh(app);
}

/* The timer serves the next tick that shows, or a press that was kept back if that is sooner. */
static void set_timer(struct app *app, uint32_t ticks)
{
    const uint64_t due_ms = presses_due_ms(&app->controls.presses);
    const uint64_t now_ms = ticker_now_ms();
    const uint64_t press_wait = due_ms > now_ms ? due_ms - now_ms : 1;
    uint64_t wait = ticks > 0 ? ticker_sleep(&app->ticker, ticks, uv_hrtime()) : UINT64_MAX;
    if (due_ms > 0 && press_wait < wait)
        wait = press_wait;
    uv_update_time(&app->loop);
    if (wait < UINT64_MAX)
        uv_timer_start(&app->tick_timer, on_tick_timer, wait, 0);
    else
        uv_timer_stop(&app->tick_timer);
}

/* A key gets its tick at once, ahead of time, and the timer then waits that much longer. */
static void wind_clock(struct app *app)
{
    if (!app->clock_runs) {
        ticker_start(&app->ticker, app->settings.speed_percent, uv_hrtime());
        app->clock_runs = ticks_until_needed(app) > 0;
        app_catch_up(app);
    } else if (app->tick_wanted && ticker_take_early(&app->ticker, uv_hrtime())) {
        app->mode->tick(app, ticker_due_ms(&app->ticker, 0));
    }
    app->tick_wanted = false;

    const uint32_t ticks = ticks_until_needed(app);
    app->clock_runs = ticks > 0;
    set_timer(app, ticks);
}

void app_refresh(struct app *app)
{
    if (app->console.quitting)
        return;
    wind_clock(app);
    console_draw(&app->console);
}

void app_set_mode(struct app *app, const struct mode *mode)
{
    app->mode = mode;
    app->clock_runs = false;
    app->console.terminal.mouse_wanted = mode == &mode_inspect;
}

static void on_notice_over(uv_timer_t *timer)
{
    struct app *app = timer->data;
    app->notice[0] = '\0';
    console_draw(&app->console);
}

void app_notify(struct app *app, const char *text)
{
    keymap_expand(&app->settings.keymap, app->notice, sizeof app->notice, span_of(text));
    if (*text)
        uv_timer_start(&app->notice_timer, on_notice_over, NOTICE_MS, 0);
}

static void on_idle(uv_timer_t *timer)
{
    struct app *app = timer->data;
    app->idled_out = true;
    console_quit(&app->console);
}

static void note_activity(struct app *app)
{
    if (app->options->idle_seconds > 0)
        uv_timer_start(&app->idle_timer, on_idle, app->options->idle_seconds * UINT64_C(1000), 0);
}

/* Guests get none of the keys that read files or keep a core busy. */
static enum action action_of(const struct app *app, const struct input *input)
{
    const enum action action = preferences_action(&app->settings, input);
    return app->options->is_public && action >= ACTION_RELOAD ? ACTION_NONE : action;
}

/* Space is Jump, which repeats, but away from play it also chooses and pauses. */
static bool may_repeat(const struct app *app, const struct input *input, enum action action)
{
    if (input->code == ' ' && !app->mode->steers)
        return false;
    return action <= ACTION_STEP_RIGHT || action == ACTION_TICK || input->code == CODE_PAGE_UP ||
           input->code == CODE_PAGE_DOWN;
}

static void press(struct app *app, const struct input *input)
{
    const struct mode *mode = app->mode;
    note_activity(app);
    mode->press(app, input, action_of(app, input));
    app->paused_by_escape =
        input->code == CODE_ESCAPE && mode == &mode_play && app->mode == &mode_pause;
}

static void settle_press(struct app *app, const struct input *next)
{
    struct input kept;
    if (presses_settle(&app->controls.presses, next, ticker_now_ms(), &kept))
        press(app, &kept);
}

static void on_input(void *context, const struct input *input)
{
    struct app *app = context;
    const enum action action = action_of(app, input);
    const enum action command = action_if_move(action);
    app_catch_up(app);
    settle_press(app, input);
    if (app->console.quitting)
        return;
    if (input->kind == INPUT_NOT_ESCAPE && app->paused_by_escape)
        app_set_mode(app, &mode_play);
    app->paused_by_escape = false;
    const uint64_t now_ms = ticker_now_ms();
    if (app->mode->steers)
        app->tick_wanted |= controls_take(&app->controls, input, command, now_ms);
    else
        controls_overhear(&app->controls, input, command, now_ms);
    if (presses_take(&app->controls.presses, input, may_repeat(app, input, action), now_ms) ||
        (input->kind == INPUT_MOUSE && app->mode == &mode_inspect))
        press(app, input);
}

static void on_inputs_done(void *context, const char *bytes, size_t length)
{
    (void)bytes;
    (void)length;
    wind_clock(context);
}

static void draw(void *context, struct canvas *canvas)
{
    struct app *app = context;
    app->mode->draw(app, canvas);
}

static void on_hidden(void *context)
{
    struct app *app = context;
    app_catch_up(app);
    app->show.paused = true;
    app_set_mode(app, mode_to_resume(app));
    wind_clock(app);
}

bool app_init(struct app *app, const struct options *options)
{
    uv_timer_t *const timers[] = {&app->tick_timer, &app->notice_timer, &app->idle_timer};
    *app = (struct app){.options = options, .catalog.store = &app->store};
    if (!preferences_load(&app->settings, options) || !console_init(&app->console, &app->loop))
        return false;
#ifdef M_MMAP_THRESHOLD
    /* Left to itself, glibc raises this, and each worker then keeps a finished search's memory. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    app->controls = preferences_controls(&app->settings);
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        uv_timer_init(&app->loop, timers[i]);
        timers[i]->data = app;
    }
    session_init(app);
    return true;
}

bool app_run(struct app *app)
{
    const struct console_client client = {
        .input = on_input,
        .inputs_done = on_inputs_done,
        .draw = draw,
        .hidden = on_hidden,
        .context = app,
        .colour = preferences_want_colour(&app->settings),
        .may_suspend = !app->options->is_public,
    };
    if (!console_open(&app->console, client))
        return false;
    note_activity(app);
    app_refresh(app);
    console_run(&app->console);
    return true;
}

void app_finish(struct app *app)
{
    session_close(app);
    console_close(&app->console);
    if (app->idled_out)
        complain("no key for %u seconds, so goodbye", (unsigned)app->options->idle_seconds);
    scores_finish(app);
    tape_free(&app->show.tape);
    catalog_free(&app->catalog);
    console_pass_on_signal(&app->console);
}
