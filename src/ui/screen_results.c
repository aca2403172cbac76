/* After a win, and after the last level. */
#include "ui/screens.h"

#include <string.h>

#include "base/numbers.h"
#include "input/codes.h"
#include "play/clock.h"
#include "view/logo.h"

static void ending_press(void *state, const struct input *input, enum action action)
{
    struct ui *ui = ((struct session *)state)->ui;
    if (action == ACTION_QUIT) {
        console_quit(&ui->console);
    } else if (input->code == CODE_ENTER || action == ACTION_MENU || action == ACTION_PAUSE) {
        ui_pop(ui);
        ui_tell_top(ui, NEWS_ENDING_LEFT);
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

static void ending_draw(void *state, struct canvas *canvas)
{
    const struct session *session = state;
    const struct hud hud = ui_hud(session->ui);
    static const char *const summit[] = {"\\@/", "/#\\", "/###\\", "__/#####\\__"};
    const struct totals totals = catalog_totals(session->catalog);
    char line[STATUS_TEXT_SIZE];
    status_frame(canvas, 80, 24);
    int32_t row = logo_draw(canvas);
    row += (canvas->rows - row - 11) / 2;
    for (size_t i = 0; i < COUNT_OF(summit); i++)
        canvas_centre(canvas, row++, summit[i],
                      i == 0 ? COLOUR_YELLOW | STYLE_BOLD : style_ink(146, 0));
    canvas_centre(canvas, row + 1, "The End", STYLE_BOLD);
    snprintf(line, sizeof line, "%zu of %zu levels in %s", totals.won, session->catalog->count,
             clock_format((uint32_t)totals.ticks, 2).text);
    canvas_centre(canvas, row + 2, line, 0);
    snprintf(line, sizeof line, "%zu gold, %zu ace, %u of %u gems", totals.gold,
             catalog_count_aces(session->catalog), (unsigned)totals.gems,
             (unsigned)totals.gems_offered);
    canvas_centre(canvas, row + 3, line, 0);
    canvas_centre(canvas, row + 5, parting_words(&totals, session->catalog->count), 0);
    hud_draw_bottom(&hud, canvas, "Enter menu  {quit} quit");
}

static void go_on(struct session *session)
{
    static const struct screen_kind ending = {.press = ending_press, .draw = ending_draw};
    const struct catalog *catalog = session->catalog;
    size_t next = session_entry(session) + 1;
    while (next < catalog->count && catalog->entries[next].error[0] != '\0')
        next++;
    play_leave(session);
    if (next >= catalog->count)
        ui_push(session->ui, &ending, session);
    else if (session_open(session, next))
        play_open(session);
    else
        ui_tell_top(session->ui, NEWS_LEVEL_LEFT);
}

/* It is Enter that goes on and not Jump, which the player may still be tapping. */
static void results_press(void *state, const struct input *input, enum action action)
{
    struct session *session = state;
    if (input->code == CODE_ENTER && session->has_menu)
        go_on(session);
    else
        level_screen_press(session, input->code == CODE_ENTER ? ACTION_RESTART : action);
}

static struct targets targets_of(const struct session *session)
{
    const size_t entry = session_entry(session);
    return entry < session->catalog->count ? session->catalog->entries[entry].targets
                                           : (struct targets){session->run.level->par_ticks, 0};
}

static void describe_time(const struct session *session, const struct hud *hud, struct panel *panel)
{
    const struct run *run = &session->run;
    const uint32_t ticks = run->actor.state.progress.ticks;
    const uint32_t par = session->run.level->par_ticks;
    const enum medal medal = run->disallowed ? MEDAL_NONE : medal_for(ticks, targets_of(session));
    panel->badge = medal_name(medal);
    panel->badge_line = panel->count;
    panel->badge_style = medal_style(medal) | style_ink(0, PANEL_COLOUR);
    hud_add_line(hud, panel, "time %s", clock_format(ticks, 2).text);
    if (run->disallowed && par > 0)
        hud_add_line(hud, panel, "par  %s", clock_format(par, 2).text);
    if (run->disallowed)
        hud_add_line(hud, panel, "no record: %s", run->disallowed);
    else if (saver_awaits_record(&session->saver))
        hud_add_line(hud, panel, "saving");
    else
        hud_add_line(hud, panel, "%s", clock_judge(ticks, run->earlier_best).text);
}

/* The next medal that the player's best has not earned or, with none left, that best itself. */
static void describe_next_aim(const struct session *session, const struct hud *hud,
                              struct panel *panel)
{
    const uint32_t best = session->run.record.fastest.ticks;
    const struct targets targets = targets_of(session);
    const enum medal held = medal_for(best, targets);
    const uint32_t next =
        held == MEDAL_NONE || held == MEDAL_ACE ? 0 : medal_ticks(held + 1, targets);
    if (next == 0)
        hud_add_line(hud, panel, "next: beat %s", clock_format(best, 2).text);
    else
        hud_add_line(hud, panel, "next: %s in %s%s", medal_name(held + 1),
                     clock_format(next, 2).text, held == MEDAL_GOLD ? " ({ace} races it)" : "");
}

static void describe_gems(const struct run *run, const struct hud *hud, struct panel *panel)
{
    const int32_t offered = run->level->gem_count;
    const bool has_all = run->record.richest_gems == (uint32_t)offered;
    if (offered > 0)
        hud_add_line(hud, panel, "gems %d of %d%s%s", (int)run->actor.state.progress.gem_count,
                     (int)offered, has_all ? ", all in " : "",
                     has_all ? clock_format(run->record.richest.ticks, 2).text : "");
}

/* The rank, and the player just below if that player was not behind before this run. */
static void describe_rank(const struct session *session, const struct hud *hud, struct panel *panel)
{
    enum {
        MOST_BESIDE_PASSED = 24 /* so that the line fits the narrowest window */
    };
    const struct standing *standing = &session->standing;
    const struct placing *below = &standing->below;
    const uint32_t before = session->run.earlier_best;
    if (!session->has_standing || standing->own.rank == 0)
        return;
    const bool passed = below->rank > 0 && (before == 0 || below->ticks <= before);
    char rank[32];
    const int length = snprintf(rank, sizeof rank, "rank %u of %u", (unsigned)standing->own.rank,
                                (unsigned)standing->players);
    if (passed && (size_t)length + strlen(below->player) <= MOST_BESIDE_PASSED) {
        hud_add_line(hud, panel, "%s, passed %s", rank, below->player);
        return;
    }
    hud_add_line(hud, panel, "%s", rank);
    if (passed)
        hud_add_line(hud, panel, "passed %s", below->player);
}

static void results_draw(void *state, struct canvas *canvas)
{
    struct session *session = state;
    const struct hud hud = session_hud(session);
    struct panel panel = {.count = 0};
    hud_add_line(&hud, &panel, "Level complete!");
    describe_time(session, &hud, &panel);
    if (!session->run.disallowed)
        describe_next_aim(session, &hud, &panel);
    describe_rank(session, &hud, &panel);
    describe_gems(&session->run, &hud, &panel);
    hud_draw_run(&hud, canvas, &session->run);
    hud_draw_panel(canvas, &panel, &session->run.actor);
    char hints[STATUS_TEXT_SIZE];
    snprintf(hints, sizeof hints, "You win!  %s{restart} retry  %s{best} watch best  %s{quit} quit",
             session->has_menu ? "Enter next  " : "",
             session->has_standing ? "{board} board  {rival} race  " : "",
             session->has_menu ? "{menu} menu  " : "");
    hud_draw_bottom(&hud, canvas, hints);
}

static void results_tick(void *state)
{
    actor_linger(&((struct session *)state)->run.actor);
}

static uint32_t results_ticks_until_needed(const void *state)
{
    enum {
        FLOURISH_FRAME_TICKS = 6
    };
    return ((const struct session *)state)->run.actor.dust.count > 0 ? FLOURISH_FRAME_TICKS : 0;
}

void results_open(struct session *session)
{
    static const struct screen_kind kind = {results_press, results_draw, results_tick,
                                            results_ticks_until_needed, .hear = level_screen_hear};
    ui_notify(session->ui, "");
    if (!session->speedrun.course)
        play_show(session, &kind, session);
    else if (session_advance(session))
        play_show(session, NULL, NULL);
    else
        speedrun_results_open(session);
}
