/* After a win, and after the last level. */
#include "app/mode.h"

#include "app/hud.h"
#include "app/session.h"
#include "base/numbers.h"
#include "input/codes.h"
#include "play/clock.h"
#include "view/logo.h"

static void go_on(struct app *app)
{
    size_t next = app->chosen + 1;
    while (next < app->catalog.count && app->catalog.entries[next].error[0] != '\0')
        next++;
    if (!app->has_menu) {
        session_restart(app);
    } else if (next < app->catalog.count) {
        session_open(app, next);
    } else {
        session_close(app);
        app_set_mode(app, &mode_ending);
    }
}

/* Not Jump, which the player may still be tapping. */
static void results_press(struct app *app, const struct input *input, enum action action)
{
    if (input->code == CODE_ENTER)
        go_on(app);
    else
        level_keys_press(app, action);
}

static void describe_time(const struct app *app, struct panel *panel)
{
    const struct run *run = &app->run;
    const uint32_t ticks = run->actor.state.progress.ticks;
    const uint32_t par = app_level(app)->par_ticks;
    hud_add_line(app, panel, "time %s  %s", clock_format(ticks, 2).text,
                 run->disallowed ? "" : medal_name(medal_for(ticks, par)));
    if (par > 0)
        hud_add_line(app, panel, "par  %s", clock_format(par, 2).text);
    if (run->disallowed)
        hud_add_line(app, panel, "no record: %s", run->disallowed);
    else if (run->awaited_save)
        hud_add_line(app, panel, "saving");
    else if (run->earlier_best == 0)
        hud_add_line(app, panel, "new best");
    else if (ticks < run->earlier_best)
        hud_add_line(app, panel, "new best, by %s",
                     clock_format(run->earlier_best - ticks, 2).text);
    else
        hud_add_line(app, panel, "best %s", clock_format(run->earlier_best, 2).text);
}

static void results_draw(struct app *app, struct canvas *canvas)
{
    const struct progress *progress = &app->run.actor.state.progress;
    struct panel panel = {.count = 0};
    hud_add_line(app, &panel, "Level complete!");
    describe_time(app, &panel);
    if (app_level(app)->gem_count > 0)
        hud_add_line(app, &panel, "gems %d of %d", (int)progress->gem_count,
                     (int)app_level(app)->gem_count);
    hud_draw_run(app, canvas);
    hud_draw_panel(app, canvas, &panel);
    hud_draw_bottom(
        app, canvas,
        app->has_menu
            ? "You win!  Enter next  {restart} retry  {best} watch best  {menu} menu  {quit} quit"
            : "You win!  {restart} retry  {best} watch best  {quit} quit");
}

const struct mode mode_results = {.press = results_press, .draw = results_draw};

static void ending_press(struct app *app, const struct input *input, enum action action)
{
    if (action == ACTION_QUIT) {
        console_quit(&app->console);
    } else if (input->code == CODE_ENTER || action == ACTION_MENU || action == ACTION_PAUSE) {
        app->chosen = catalog_next_unfinished(&app->catalog);
        menu_enter(app);
    }
}

static const char *parting_words(const struct totals *totals, size_t levels)
{
    if (totals->won < levels)
        return "Some walls below still wait for you.";
    if (totals->gems < totals->gems_offered)
        return "Something still glitters down there.";
    return totals->gold < levels ? "Now go and outrun your ghost."
                                 : "Nothing left to climb. Well kicked.";
}

static void ending_draw(struct app *app, struct canvas *canvas)
{
    static const char *const summit[] = {"\\@/", "/#\\", "/###\\", "__/#####\\__"};
    const struct totals totals = catalog_totals(&app->catalog);
    char line[STATUS_TEXT_SIZE];
    int32_t row = logo_draw(canvas);
    row += (canvas->rows - row - 11) / 2;
    for (size_t i = 0; i < COUNT_OF(summit); i++)
        canvas_centre(canvas, row++, summit[i], i == 0 ? STYLE_BOLD : 0);
    canvas_centre(canvas, row + 1, "The End", STYLE_BOLD);
    snprintf(line, sizeof line, "%zu of %zu levels in %s", totals.won, app->catalog.count,
             clock_format((uint32_t)totals.ticks, 2).text);
    canvas_centre(canvas, row + 2, line, 0);
    snprintf(line, sizeof line, "%zu gold, %u of %u gems", totals.gold, (unsigned)totals.gems,
             (unsigned)totals.gems_offered);
    canvas_centre(canvas, row + 3, line, 0);
    canvas_centre(canvas, row + 5, parting_words(&totals, app->catalog.count), 0);
    hud_draw_bottom(app, canvas, "Enter menu  {quit} quit");
}

const struct mode mode_ending = {.press = ending_press, .draw = ending_draw};
