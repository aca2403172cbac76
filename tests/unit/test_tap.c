/* Tap controls: "tap to run, Down to stop". */
#include "input/tap.h"
#include "reach_levels.h"
#include "support.h"

static const char platform[] = "          @\n"
                               "==================================================\n"
                               "\n"
                               "##################################################\n";

static struct tap tap;

static struct game start(const char *level)
{
    tap = (struct tap){0};
    return game_from(level);
}

static unsigned let_pass(struct game *game, int ticks)
{
    unsigned all = 0;
    for (int tick = 0; tick < ticks; tick++) {
        const unsigned events = hold(game, tap_keys(&tap, &game->state.player), 1);
        tap_observe(&tap, &game->state.player, events);
        all |= events;
    }
    return all;
}

static unsigned press(struct game *game, enum action command, int ticks)
{
    tap_press(&tap, command);
    return let_pass(game, ticks);
}

static void wait_for(struct game *game, unsigned events)
{
    for (int tick = 0; !(let_pass(game, 1) & events); tick++)
        EXPECT(tick < PATIENCE_TICKS, "event %#x never came", events);
}

TEST(a_direction_runs_until_the_other_direction_or_down)
{
    struct game game = start(platform);
    press(&game, ACTION_RIGHT, 100);
    ck_assert_int_eq(game.state.player.vx, RUN_SPEED);
    press(&game, ACTION_LEFT, 30);
    ck_assert_int_eq(game.state.player.vx, -RUN_SPEED);
    press(&game, ACTION_DOWN, 3);
    ck_assert_int_eq(game.state.player.vx, 0);
}

TEST(a_jump_does_not_end_the_run)
{
    struct game game = start(platform);
    press(&game, ACTION_RIGHT, 10);
    ck_assert_uint_eq(press(&game, ACTION_JUMP, 60), EVENT_JUMP | EVENT_LAND);
    ck_assert_int_eq(game.state.player.vx, RUN_SPEED);
}

static int32_t height_reached(struct game *game)
{
    while (game->state.player.vy < 0)
        let_pass(game, 1);
    return TILE - game->state.player.y;
}

TEST(a_tap_of_jump_is_a_full_jump)
{
    struct game game = start(platform);
    struct game held = game;
    press(&game, ACTION_JUMP, 1);
    ck_assert_int_eq(height_reached(&game), rise_holding(&held, HELD_JUMP));
}

TEST_EACH(an_early_second_tap_costs_almost_no_height, 18)
{
    struct game game = start(platform);
    press(&game, ACTION_JUMP, 1 + row);
    press(&game, ACTION_JUMP, 1);
    ck_assert_int_gt(height_reached(&game), 4 * TILE + TILE / 4);
}

TEST(down_cuts_a_jump_short)
{
    struct game game = start(platform);
    press(&game, ACTION_JUMP, 2);
    press(&game, ACTION_DOWN, 1);
    ck_assert_int_lt(height_reached(&game), 3 * TILE);
}

TEST_EACH(a_tap_of_jump_waits_for_a_wall_for_the_grace_time_only, 2)
{
    const bool recent = row;
    struct game game = start(printed("@     #\n%s", repeated("      #\n", 20)));
    struct game rehearsal = game;
    const int contact = hold_until(&rehearsal, HELD_RIGHT, EVENT_STICK);
    press(&game, ACTION_RIGHT, contact - 1 - EARLY_GRACE_TICKS - !recent);
    ck_assert_int_eq((press(&game, ACTION_JUMP, 20) & EVENT_KICK) != 0, recent);
}

TEST_EACH(a_kick_turns_the_run_so_jump_alone_climbs_a_shaft, 7)
{
    struct game game = start(shaft_level(2 + (size_t)row));
    press(&game, ACTION_RIGHT, 1);
    for (int jumps = 0; jumps < 20 && !game.state.player.won; jumps++) {
        tap_press(&tap, ACTION_JUMP);
        wait_for(&game, EVENT_STICK | EVENT_WIN);
    }
    ASSERT_STATE(game, "won");
}

TEST(down_lets_go_of_a_wall_for_good)
{
    struct game game = start(printed("@#\n%s##\n", repeated(" #\n", 10)));
    press(&game, ACTION_RIGHT, 20);
    ASSERT_STATE(game, "wall");
    ck_assert_uint_eq(press(&game, ACTION_DOWN, 40), EVENT_LAND);
}

TEST(a_key_let_go_in_the_air_stops_the_run_on_landing)
{
    struct game game = start(platform);
    press(&game, ACTION_RIGHT, 10);
    press(&game, ACTION_JUMP, 5);
    tap_release(&tap, ACTION_RIGHT);
    wait_for(&game, EVENT_LAND);
    ck_assert_int_eq(game.state.player.vx, RUN_SPEED);
    let_pass(&game, 3);
    ck_assert_int_eq(game.state.player.vx, 0);
}

TEST(letting_go_of_another_key_does_not_stop_the_run)
{
    struct game game = start(platform);
    press(&game, ACTION_RIGHT, 10);
    tap_release(&tap, ACTION_LEFT);
    tap_release(&tap, ACTION_JUMP);
    let_pass(&game, 10);
    ck_assert_int_eq(game.state.player.vx, RUN_SPEED);
}

TEST(each_step_is_exactly_one_column_however_fast_they_come)
{
    struct game game = start(platform);
    const int32_t x = game.state.player.x;
    press(&game, ACTION_STEP_LEFT, 30);
    ck_assert_int_eq(game.state.player.x, x - TILE);
    for (int step = 0; step < 4; step++)
        press(&game, ACTION_STEP_RIGHT, 1);
    let_pass(&game, 60);
    ck_assert_int_eq(game.state.player.x, x + 3 * TILE);
}

TEST(repeats_of_a_step_do_not_pile_up)
{
    struct game game = start(platform);
    for (int tick = 0; tick < 60; tick++) {
        tap_repeat(&tap, ACTION_STEP_RIGHT);
        let_pass(&game, 1);
    }
    let_pass(&game, 12);
    const int32_t x = game.state.player.x;
    let_pass(&game, 60);
    ck_assert_int_eq(game.state.player.x, x);
}

TEST(stopping_never_drops_and_nor_does_a_repeat_but_a_new_press_does)
{
    struct game game = start(platform);
    press(&game, ACTION_RIGHT, 10);
    press(&game, ACTION_DOWN, 30);
    tap_repeat(&tap, ACTION_DOWN);
    let_pass(&game, 30);
    ck_assert_int_eq(game.state.player.y, TILE);
    press(&game, ACTION_DOWN, 30);
    ck_assert_int_eq(game.state.player.y, 3 * TILE);
}

TEST(ending_a_run_that_a_wall_has_already_halted_does_not_drop)
{
    struct game game = start(platform);
    press(&game, ACTION_LEFT, 100);
    press(&game, ACTION_DOWN, 30);
    ck_assert_int_eq(game.state.player.y, TILE);
}

TEST(death_ends_the_run)
{
    struct game game = start("@   ^\n"
                             "#####\n");
    press(&game, ACTION_RIGHT, 200);
    ck_assert_uint_eq(game.state.progress.deaths, 1);
    ASSERT_PLAYER_IN(game, 0, 0);
}
