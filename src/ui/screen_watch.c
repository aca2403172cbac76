/* Watching a replay: the best run, the solver's route, or a file. */
#include "ui/screens.h"

#include "core/step.h"
#include "input/codes.h"

struct show {
    struct ui *ui;
    const struct workshop *workshop;
    struct level *level;
    const char *caption;
    struct playback playback; /* it owns the tape */
    struct state from;
    struct actor actor;
    bool paused;
};

static void rewind_show(struct show *show)
{
    show->playback = (struct playback){.tape = show->playback.tape};
    show->paused = false;
    show->actor.state = show->from;
    actor_arrive(&show->actor, show->level);
}

static void tick(void *state)
{
    struct show *show = state;
    if (playback_step(&show->playback, show->level, &show->actor.state))
        actor_follow(&show->actor, show->level, show->playback.events);
    else
        actor_linger(&show->actor);
}

static uint32_t ticks_until_needed(const void *state)
{
    const struct show *show = state;
    const bool is_over = playback_is_over(&show->playback, &show->actor.state);
    return show->paused || (is_over && show->actor.dust.count == 0) ? 0 : 1;
}

static void press(void *state, const struct input *input, enum action action)
{
    struct show *show = state;
    if (action == ACTION_QUIT || action == ACTION_BEST || action == ACTION_DEMO ||
        input->code == CODE_ESCAPE || input->code == CODE_ENTER) {
        ui_pop(show->ui);
    } else if (action == ACTION_RESTART) {
        rewind_show(show);
    } else if (action == ACTION_PAUSE || input->code == ' ') {
        show->paused = !show->paused;
    } else if (action == ACTION_TICK) {
        show->paused = true;
        tick(show);
    }
}

static void draw(void *state, struct canvas *canvas)
{
    struct show *show = state;
    struct hud hud = ui_hud(show->ui);
    const char *progress = show->paused ? ": paused" : "";
    char hints[STATUS_TEXT_SIZE];
    if (playback_is_over(&show->playback, &show->actor.state))
        progress = show->actor.state.player.won ? ": won" : ": finished";
    if (show->workshop)
        workshop_fill_hud(show->workshop, &hud);
    hud.shows_physics = show->paused;
    hud_draw_actor(&hud, canvas, show->level, &show->actor);
    snprintf(hints, sizeof hints, "%s%s  {restart} again  {pause} pause%s  {quit} %s",
             show->caption, progress, show->ui->is_guest ? "" : "  {tick} one tick",
             show->ui->depth > 1 ? "back" : "quit");
    hud_draw_bottom(&hud, canvas, hints);
}

static void hear(void *state, enum news news)
{
    struct show *show = state;
    show->paused |= news == NEWS_HIDDEN;
    if (news == NEWS_RELOADED)
        ui_pop(show->ui);
}

static void close_show(void *state)
{
    struct show *show = state;
    tape_free(&show->playback.tape);
    level_free(show->level);
}

void watch_open(struct ui *ui, const struct workshop *workshop, struct level *level,
                const struct state *from, const struct tape *tape, const char *caption)
{
    static const struct screen_kind kind = {
        press, draw, tick, ticks_until_needed, hear, .close = close_show};
    static struct show show;
    show = (struct show){ui, workshop, level_hold(level), .caption = caption};
    if (from)
        show.from = *from;
    else
        step_begin(level, &show.from);
    show.actor.dust.no_flourishes = ui->settings.no_flourishes;
    tape_copy(&show.playback.tape, tape);
    rewind_show(&show);
    ui_notify(ui, "");
    ui_cover(ui, &kind, &show);
}
