#include "ui/ui.h"

#include <assert.h>
#include <stdlib.h>

#include "base/complain.h"
#include "base/numbers.h"
#include "base/workers.h"
#include "input/codes.h"
#include "term/decode.h"

enum {
    NOTICE_MS = 5000,
    IDLE_WARNING_MS = 30000,
};

static const struct screen_kind *top_kind(const struct ui *ui)
{
    return ui->stack[ui->depth - 1].kind;
}

static void *top_state(const struct ui *ui)
{
    return ui->stack[ui->depth - 1].state;
}

static uint32_t ticks_until_needed(const struct ui *ui)
{
    return top_kind(ui)->tick && !ui->console.quitting
               ? top_kind(ui)->ticks_until_needed(top_state(ui))
               : 0;
}

void ui_catch_up(struct ui *ui)
{
    const uint64_t now = uv_hrtime();
    while (ui->clock_runs && ticker_take_due(&ui->ticker, now))
        top_kind(ui)->tick(top_state(ui));
}

static void settle_press(struct ui *ui, const struct input *next);

static void on_tick_timer(uv_timer_t *timer)
{
    struct ui *ui = timer->data;
    ui_catch_up(ui);
    if (!ui->console.quitting)
        settle_press(ui, NULL);
    ui_refresh(ui);
}

/* The timer serves the next tick that shows, or a press that was kept back if that is sooner. */
static void set_timer(struct ui *ui, uint32_t ticks)
{
    const uint64_t due_ms = presses_due_ms(&ui->controls.presses);
    const uint64_t now_ms = ticker_now_ms();
    const uint64_t press_wait = due_ms > now_ms ? due_ms - now_ms : 1;
    uint64_t wait = ticks > 0 ? ticker_sleep(&ui->ticker, ticks, uv_hrtime()) : UINT64_MAX;
    if (due_ms > 0 && press_wait < wait)
        wait = press_wait;
    uv_update_time(&ui->loop);
    if (wait < UINT64_MAX)
        uv_timer_start(&ui->tick_timer, on_tick_timer, wait, 0);
    else
        uv_timer_stop(&ui->tick_timer);
}

/* A key gets its tick at once, ahead of time, and the timer then waits that much longer. */
static void wind_clock(struct ui *ui)
{
    if (!ui->clock_runs) {
        ticker_start(&ui->ticker, ui->settings.speed_percent, uv_hrtime());
        ui->clock_runs = ticks_until_needed(ui) > 0;
        ui_catch_up(ui);
    } else if (ui->tick_wanted && ticker_take_early(&ui->ticker, uv_hrtime())) {
        top_kind(ui)->tick(top_state(ui));
    }
    ui->tick_wanted = false;

    const uint32_t ticks = ticks_until_needed(ui);
    ui->clock_runs = ticks > 0;
    set_timer(ui, ticks);
}

void ui_refresh(struct ui *ui)
{
    if (ui->console.quitting)
        return;
    wind_clock(ui);
    console_draw(&ui->console);
}

static void set_depth(struct ui *ui, size_t depth)
{
    for (; ui->depth > depth; ui->depth--)
        if (top_kind(ui)->close)
            top_kind(ui)->close(top_state(ui));
    ui->depth = depth;
    ui->clock_runs = false;
    ui->console.terminal.mouse_wanted = depth > 0 && top_kind(ui)->uses_mouse;
}

void ui_push(struct ui *ui, const struct screen_kind *kind, void *state)
{
    assert(ui->depth < UI_MOST_SCREENS);
    ui->stack[ui->depth].kind = kind;
    ui->stack[ui->depth].state = state;
    set_depth(ui, ui->depth + 1);
}

void ui_pop(struct ui *ui)
{
    if (ui->depth > 1)
        set_depth(ui, ui->depth - 1);
    else
        console_quit(&ui->console);
}

void ui_return_to(struct ui *ui, const struct screen_kind *kind)
{
    size_t depth = ui->depth;
    while (depth > 1 && ui->stack[depth - 1].kind != kind)
        depth--;
    set_depth(ui, depth);
}

static void tell(struct ui *ui, size_t depth, enum news news)
{
    if (depth > 0 && depth <= ui->depth && ui->stack[depth - 1].kind->hear)
        ui->stack[depth - 1].kind->hear(ui->stack[depth - 1].state, news);
}

void ui_tell_top(struct ui *ui, enum news news)
{
    tell(ui, ui->depth, news);
}

void ui_cover(struct ui *ui, const struct screen_kind *kind, void *state)
{
    ui_tell_top(ui, NEWS_HIDDEN);
    ui_push(ui, kind, state);
}

void ui_tell_all(struct ui *ui, enum news news)
{
    for (size_t depth = ui->depth; depth > 0; depth--)
        tell(ui, depth, news);
}

struct hud ui_hud(const struct ui *ui)
{
    return (struct hud){.keymap = &ui->settings.keymap,
                        .hold_controls = controls_are_hold(&ui->controls),
                        .cues = controls_cues(&ui->controls),
                        .notice = ui->notice};
}

static void on_notice_over(uv_timer_t *timer)
{
    struct ui *ui = timer->data;
    ui->notice[0] = '\0';
    console_draw(&ui->console);
}

void ui_notify(struct ui *ui, const char *text)
{
    snprintf(ui->notice, sizeof ui->notice, "%s", text);
    if (*text)
        uv_timer_start(&ui->notice_timer, on_notice_over, NOTICE_MS, 0);
}

/* How long before the end the player is warned. */
static uint64_t idle_warning_ms(const struct ui *ui)
{
    const uint64_t half = ui->idle_seconds * UINT64_C(500);
    return half < IDLE_WARNING_MS ? half : IDLE_WARNING_MS;
}

static void on_idle(uv_timer_t *timer)
{
    struct ui *ui = timer->data;
    ui->idled_out = ui->idle_warned;
    ui->idle_warned = true;
    if (ui->idled_out) {
        console_quit(&ui->console);
        return;
    }
    uv_timer_start(timer, on_idle, idle_warning_ms(ui), 0);
    console_draw(&ui->console);
}

static void note_activity(struct ui *ui)
{
    ui->idle_warned = false;
    if (ui->idle_seconds > 0)
        uv_timer_start(&ui->idle_timer, on_idle,
                       ui->idle_seconds * UINT64_C(1000) - idle_warning_ms(ui), 0);
}

enum action ui_action_of(const struct ui *ui, const struct input *input)
{
    if (input->kind != INPUT_KEY)
        return ACTION_NONE;
    enum action action = keymap_action(&ui->settings.keymap, input->code);
    if (action == ACTION_NONE)
        action = keymap_action(&ui->settings.keymap, decode_place_of(input->code));
    return ui->is_guest && action_has(action, ACTION_FOR_AUTHORS) ? ACTION_NONE : action;
}

/* Space is Jump, which repeats, but away from play it also chooses and pauses. */
static bool may_repeat(const struct ui *ui, const struct input *input, enum action action)
{
    if (top_kind(ui)->takes_text)
        return input->code != CODE_ENTER;
    if (input->code == ' ' && !top_kind(ui)->steers)
        return false;
    return action_has(action, ACTION_REPEATS) || input->code == CODE_PAGE_UP ||
           input->code == CODE_PAGE_DOWN;
}

static void press(struct ui *ui, const struct input *input)
{
    note_activity(ui);
    top_kind(ui)->press(top_state(ui), input, ui_action_of(ui, input));
}

static void settle_press(struct ui *ui, const struct input *next)
{
    struct input kept;
    if (presses_settle(&ui->controls.presses, next, ticker_now_ms(), &kept))
        press(ui, &kept);
}

static void on_input(void *context, const struct input *input)
{
    struct ui *ui = context;
    const enum action action = ui_action_of(ui, input);
    const enum action move = action_if_move(action);
    ui_catch_up(ui);
    settle_press(ui, input);
    if (ui->console.quitting)
        return;
    if (input->kind == INPUT_NOT_ESCAPE)
        ui_tell_top(ui, NEWS_NOT_ESCAPE);
    const uint64_t now_ms = ticker_now_ms();
    if (top_kind(ui)->steers)
        ui->tick_wanted |= controls_take(&ui->controls, input, move, now_ms);
    else
        controls_overhear(&ui->controls, input, move, now_ms);
    if (presses_take(&ui->controls.presses, input, may_repeat(ui, input, action), now_ms) ||
        (input->kind == INPUT_MOUSE && top_kind(ui)->uses_mouse))
        press(ui, input);
}

static void on_inputs_done(void *context, const char *bytes, size_t length)
{
    (void)bytes;
    (void)length;
    wind_clock(context);
}

static void draw(void *context, struct canvas *canvas)
{
    struct ui *ui = context;
    top_kind(ui)->draw(top_state(ui), canvas);
    if (ui->idle_warned) {
        canvas_fill(canvas, (struct box){0, canvas->rows - 1, canvas->columns, canvas->rows},
                    GLYPH_BLANK);
        status_draw_message(canvas, "Press a key, or the game will end soon.",
                            COLOUR_YELLOW | STYLE_BOLD);
    }
}

static void on_hidden(void *context)
{
    struct ui *ui = context;
    ui_catch_up(ui);
    ui_tell_top(ui, NEWS_HIDDEN);
    wind_clock(ui);
}

void ui_apply_settings(struct ui *ui)
{
    const char *no_colour = getenv("NO_COLOR");
    ui->controls.always_hold = ui->settings.controls == CHOOSE_HOLD;
    ui->controls.always_tap = ui->settings.controls == CHOOSE_TAP;
    ui->console.wants_colour = ui->settings.colour == COLOUR_ON ||
                               (ui->settings.colour == COLOUR_AUTO && !(no_colour && *no_colour));
}

bool ui_init(struct ui *ui)
{
    uv_timer_t *const timers[] = {&ui->tick_timer, &ui->notice_timer, &ui->idle_timer};
    if (!console_init(&ui->console, &ui->loop))
        return false;
    ui_apply_settings(ui);
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        uv_timer_init(&ui->loop, timers[i]);
        timers[i]->data = ui;
    }
    return true;
}

bool ui_run(struct ui *ui)
{
    const struct console_client client = {
        .input = on_input,
        .inputs_done = on_inputs_done,
        .draw = draw,
        .hidden = on_hidden,
        .context = ui,
        .may_suspend = !ui->is_guest,
        .is_bounded = ui->is_guest,
    };
    if (!console_open(&ui->console, client))
        return false;
    note_activity(ui);
    ui_refresh(ui);
    if (ui->is_guest)
        workers_start(&ui->loop);
    console_run(&ui->console);
    return true;
}

void ui_finish(struct ui *ui)
{
    ui->console.quitting = true;
    set_depth(ui, 0);
    console_close(&ui->console);
    if (ui->idled_out)
        complain("no key for %u seconds, so goodbye", (unsigned)ui->idle_seconds);
}
