/* A run, its forecast and its status rows, with no loop and no terminal. */
#include <string.h>

#include "format/level_file.h"
#include "play/forecast.h"
#include "play/hud.h"
#include "random_levels.h"
#include "support.h"

#define TRACK                                                                                      \
    "title: Track\n"                                                                               \
    "s: sign Tap {jump} | Hold {jump}\n"                                                           \
    "#  @  *        s             E#\n"                                                            \
    "###############################\n"

enum {
    TICK_US = 1000000 / TICKS_PER_SECOND
};

static const struct record no_record;
static const struct keymap default_keys;

static struct level *own_level(const char *text)
{
    struct diagnostics ignored = {0};
    struct level *level = level_parse(span_of(text), &ignored);
    diagnostics_free(&ignored);
    ck_assert_ptr_nonnull(level);
    return level;
}

static const char *screen_of(struct run *run, struct hud hud, int32_t columns)
{
    static uint64_t glyphs[80 * 12];
    static char text[81 * 12 + 1];
    struct canvas canvas = {.columns = columns, .rows = 12, .glyphs = glyphs, .stride = columns};
    size_t length = 0;
    hud.keymap = &default_keys;
    canvas_clear(&canvas);
    hud_draw_run(&hud, &canvas, run);
    hud_draw_guidance(&hud, &canvas, &run->actor);
    for (int32_t i = 0; i < columns * canvas.rows; i++) {
        text[length++] = (char)glyphs[i];
        if (i % columns == columns - 1)
            text[length++] = '\n';
    }
    text[length] = '\0';
    return text;
}

#define ASSERT_SHOWS(run, hud, part)                                                               \
    ck_assert_msg(strstr(screen_of(run, hud, 80), part), "no \"%s\" in:\n%s", part,                \
                  screen_of(run, hud, 80))

/* It is drawn once, which gives the camera its size. */
static struct run run_on(const char *text)
{
    struct run run = {0};
    struct level *level = own_level(text);
    run_open(&run, level, &no_record);
    level_free(level);
    screen_of(&run, (struct hud){0}, 80);
    return run;
}

static unsigned tick(struct run *run, uint8_t keys, int ticks)
{
    unsigned events = 0;
    while (ticks-- > 0 && !(events & EVENT_WIN))
        events |= run_tick(run, keys);
    return events;
}

static bool change_level(struct run *run, const char *text)
{
    struct level *level = own_level(text);
    const bool begun_again = run_change_level(run, level, &no_record);
    level_free(level);
    return begun_again;
}

TEST(a_win_goes_into_the_record_and_comes_back_as_a_ghost)
{
    struct run run = run_on(TRACK);
    ck_assert_uint_eq(tick(&run, HELD_RIGHT, PATIENCE_TICKS), EVENT_GEM | EVENT_WIN);
    ck_assert_uint_eq(run.record.fastest.ticks, run.actor.state.progress.ticks);
    ck_assert_uint_eq(run.record.most_gems, 1);
    run_restart(&run);
    tick(&run, 0, 18);
    ASSERT_SHOWS(&run, (struct hud){0}, "#  @' *  a");
    run.ghosts_hidden = true;
    ASSERT_SHOWS(&run, (struct hud){0}, "#  @' *   ");
    run_close(&run);
}

TEST(a_run_has_any_number_of_ghosts)
{
    struct run run = run_on(TRACK);
    for (uint32_t i = 1; i <= 5; i++) {
        struct tape tape = {0};
        tape_append(&tape, HELD_RIGHT, 15 + 3 * i);
        tape_append(&tape, 0, 100);
        run_add_ghost(&run, &tape, NULL);
        tape_free(&tape);
    }
    tick(&run, 0, 60);
    ASSERT_SHOWS(&run, (struct hud){0}, "aaaaa");
    run_close(&run);
}

TEST_EACH(a_disturbed_run_sets_no_record_until_it_is_restarted, 2)
{
    struct run run = run_on(TRACK);
    tick(&run, HELD_RIGHT, 5);
    if (row == 0)
        run_teleport(&run, (struct cell){20, 0});
    else
        ck_assert(!change_level(&run, "#  @         E#\n###############\n"));
    ck_assert(tick(&run, HELD_RIGHT, PATIENCE_TICKS) & EVENT_WIN);
    ck_assert_uint_eq(run.record.fastest.ticks, 0);
    run_restart(&run);
    tick(&run, HELD_RIGHT, PATIENCE_TICKS);
    ck_assert_uint_gt(run.record.fastest.ticks, 0);
    run_close(&run);
}

TEST_EACH(a_run_with_more_key_changes_than_its_limit_sets_no_record, 2)
{
    struct run run = run_on(TRACK);
    run.most_key_changes = 3 - (size_t)row;
    tick(&run, HELD_RIGHT, 5);
    tick(&run, 0, 5);
    ck_assert(tick(&run, HELD_RIGHT, PATIENCE_TICKS) & EVENT_WIN);
    ck_assert_int_eq(run.record.fastest.ticks > 0, row == 0);
    run_close(&run);
}

TEST(at_rest_a_speedrun_s_clock_turns_on_its_own_whole_seconds)
{
    struct run run = run_on(TRACK);
    run.actor.earlier_ticks = 100;
    tick(&run, 0, 19);
    ASSERT_SHOWS(&run, (struct hud){.earlier_ticks = 100}, "time 1 ");
    tick(&run, 0, 1);
    ASSERT_SHOWS(&run, (struct hud){.earlier_ticks = 100}, "time 2 ");
    run_close(&run);
}

TEST(an_edit_before_the_first_key_begins_the_run_again)
{
    struct run run = run_on(TRACK);
    ck_assert(change_level(&run, "#  @         E#\n###############\n"));
    ck_assert_ptr_null(run.disallowed);
    run_close(&run);
}

static uint32_t forecast(const struct run *run)
{
    return forecast_ticks_until_seen(run, (struct controls){0}, 0, TICK_US);
}

TEST(the_forecast_sleeps_until_the_first_key_and_then_until_the_clock_changes)
{
    struct run run = run_on(TRACK);
    ck_assert_uint_eq(forecast(&run), 0);
    run.started = true;
    tick(&run, 0, 20);
    ck_assert_uint_eq(forecast(&run), TICKS_PER_SECOND - 20);
    run_close(&run);
}

TEST(the_forecast_wakes_for_a_ghost_only_while_it_shows)
{
    struct run run = run_on(TRACK);
    tick(&run, HELD_RIGHT, PATIENCE_TICKS);
    run_restart(&run);
    run.started = true;
    ck_assert_uint_le(forecast(&run), 3);
    run.ghosts_hidden = true;
    ck_assert_uint_eq(forecast(&run), TICKS_PER_SECOND);
    run_close(&run);
}

TEST(a_hazard_beside_the_player_is_drawn_on_the_tick_that_it_moves)
{
    struct run run = run_on("h: hazard down 2 speed 15\n\n     h\n\n@       E\n#########\n");
    run.started = true;
    for (int i = 0; i < 40; i++) {
        const uint32_t ticks = forecast(&run);
        const char *before = printed("%s", screen_of(&run, (struct hud){0}, 80));
        tick(&run, 0, 1);
        EXPECT(ticks == 1 || strcmp(before, screen_of(&run, (struct hud){0}, 80)) == 0, "tick %d",
               i);
    }
    run_close(&run);
}

/* What moves around the player may wait for two ticks, so as to share a frame. */
TEST(nothing_changes_on_the_screen_while_the_forecast_sleeps)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct run run = run_on(random_level(seed, false));
        run.started = true;
        for (int frame = 0; frame < 20 && !run.actor.state.player.won; frame++) {
            const uint32_t ticks = forecast(&run);
            const char *before = printed("%s", screen_of(&run, (struct hud){0}, 80));
            tick(&run, 0, (int)ticks - 1);
            EXPECT(ticks <= 3 || strcmp(before, screen_of(&run, (struct hud){0}, 80)) == 0,
                   "seed %d, frame %d", (int)seed, frame);
            tick(&run, 0, 1);
        }
        run_close(&run);
    }
}

TEST(the_first_row_has_the_figures_and_is_shorter_in_a_narrow_window)
{
    struct run run = run_on(TRACK);
    const struct hud hud = {.cues.runs_on = 1};
    tick(&run, HELD_RIGHT, 31);
    ASSERT_SHOWS(&run, hud, "running >>   time 0.5  deaths 0  gems 1/1");
    ck_assert_ptr_nonnull(strstr(screen_of(&run, hud, 40), ">> 0.5  deaths 0  gems 1/1"));
    run_close(&run);
}

TEST(the_last_row_shows_the_most_urgent_thing)
{
    struct run run = run_on(TRACK);
    struct hud hud = {0};
    ASSERT_SHOWS(&run, hud, "tap Left/Right to run");
    hud.cues.advice = ADVICE_STILL_RUNNING;
    ASSERT_SHOWS(&run, hud, "still running: Down stops");
    hud.notice = "Press {quit}.";
    ASSERT_SHOWS(&run, hud, "Press q.");
    hud.error = "a.level:1:1: error";
    ASSERT_SHOWS(&run, hud, "a.level:1:1: error");
    run_close(&run);
}

TEST(a_sign_can_be_read_at_a_run_and_hides_neither_the_keys_nor_the_way_ahead)
{
    struct run run =
        run_on(printed("s: sign Tap {jump} to get over a gap | Hold {jump}\n@%ss%sE\n%s\n",
                       repeated(" ", 20), repeated(" ", 200), repeated("#", 222)));
    tick(&run, HELD_RIGHT, 50);
    ASSERT_SHOWS(&run, (struct hud){.hold_controls = true}, " Hold Space ");
    for (int ticks = 0; ticks < 3 * TICKS_PER_SECOND; ticks++) {
        ASSERT_SHOWS(&run, (struct hud){0}, " Tap Space to get over a gap ");
        ASSERT_SHOWS(&run, (struct hud){0}, "tap Left/Right to run");
        ASSERT_SHOWS(&run, (struct hud){0}, repeated("#", 75));
        tick(&run, HELD_RIGHT, 1);
    }
    tick(&run, HELD_RIGHT, 2 * TICKS_PER_SECOND);
    ck_assert_ptr_null(strstr(screen_of(&run, (struct hud){0}, 80), "Tap Space"));
    run_close(&run);
}
