/* Running and jumping: rule 1 (collision), rule 6 (grace) on the ground, and rule 8 (ceilings). */
#include "support.h"

static const char open_floor[] = "          @\n"
                                 "########################################\n";

TEST(the_player_starts_centred_and_standing)
{
    const struct game game = game_from("  @\n"
                                       "#####\n");
    ASSERT_STATE(game, "ground");
    ck_assert_int_eq(game.state.player.x, 2 * TILE + TILE / 2);
    ck_assert_int_eq(game.state.player.y, TILE);
}

TEST(a_start_with_no_ground_below_falls)
{
    struct game game = game_from("@\n"
                                 "\n"
                                 "#\n");
    ASSERT_STATE(game, "air");
    hold_until(&game, 0, EVENT_LAND);
    ck_assert_int_eq(game.state.player.y, 2 * TILE);
}

TEST(a_run_covers_one_column_every_third_tick)
{
    struct game game = game_from(open_floor);
    hold(&game, HELD_RIGHT, 3);
    const int32_t from = game.state.player.x;
    hold(&game, HELD_RIGHT, 30);
    ck_assert_int_eq(game.state.player.x - from, 10 * TILE);
}

TEST(a_run_stops_within_three_ticks_of_letting_go)
{
    struct game game = game_from(open_floor);
    hold(&game, HELD_RIGHT, 10);
    hold(&game, 0, 3);
    ck_assert_int_eq(game.state.player.vx, 0);
}

TEST(left_and_right_together_go_nowhere)
{
    struct game game = game_from(open_floor);
    hold(&game, HELD_LEFT | HELD_RIGHT, 30);
    ASSERT_PLAYER_IN(game, 10, 0);
}

TEST(a_wall_stops_a_run_flush_against_it)
{
    struct game game = game_from("@    #\n"
                                 "######\n");
    hold(&game, HELD_RIGHT, 30);
    ck_assert_int_eq(player_box(&game.state.player).right, 5 * TILE);
    ck_assert_int_eq(game.state.player.vx, 0);
    ASSERT_STATE(game, "ground");
}

TEST(a_blocked_sideways_move_leaves_the_jump_as_it_was)
{
    struct game blocked = game_from(" %\n"
                                    " %\n"
                                    " %\n"
                                    " %\n"
                                    " %\n"
                                    "@%\n"
                                    "##\n");
    struct game unblocked = blocked;
    for (int tick = 0; tick < 45; tick++) {
        hold(&blocked, HELD_RIGHT | HELD_JUMP, 1);
        hold(&unblocked, HELD_JUMP, 1);
        ck_assert_int_eq(blocked.state.player.y, unblocked.state.player.y);
    }
}

TEST(clipping_a_ceilings_corner_does_not_push_the_player_aside)
{
    struct game game = game_from(" #\n"
                                 "\n"
                                 "@\n"
                                 "##\n");
    game.state.player.x = TILE - BODY_HALF_WIDTH + 1;
    rise_holding(&game, HELD_JUMP);
    ck_assert_int_eq(player_box(&game.state.player).top, TILE);
    ck_assert_int_eq(player_box(&game.state.player).right, TILE + 1);
}

TEST_EACH(the_fastest_fall_tunnels_through_nothing, 5)
{
    struct game game = game_from(printed("@%s%c\n", repeated("\n", 60), "#%=/&"[row]));
    int32_t fastest = 0;
    for (; !game.state.player.grounded && game.state.progress.deaths == 0; hold(&game, 0, 1))
        fastest = max32(fastest, game.state.player.vy);
    ck_assert_int_eq(fastest, 30 * TILES_PER_S);
    ASSERT_STATE(game, "ground");
}

TEST(the_body_fits_through_a_gap_one_row_high)
{
    struct game game = game_from("  ####\n"
                                 "@      E\n"
                                 "########\n");
    hold_until(&game, HELD_RIGHT, EVENT_WIN);
}

TEST(the_sky_is_open)
{
    struct game game = game_from(open_floor);
    ck_assert_int_gt(rise_holding(&game, HELD_JUMP), 4 * TILE);
    hold_until(&game, 0, EVENT_LAND);
}

TEST(a_jump_moves_the_player_on_its_first_tick)
{
    struct game game = game_from(open_floor);
    ck_assert_uint_eq(hold(&game, HELD_JUMP, 1), EVENT_JUMP);
    ck_assert_int_lt(game.state.player.y, TILE);
}

TEST(there_is_no_second_jump_in_the_air)
{
    struct game game = game_from(open_floor);
    hold(&game, HELD_JUMP, 1);
    hold(&game, 0, 1);
    ck_assert_uint_eq(hold(&game, HELD_JUMP, 10), 0);
}

TEST(holding_jump_makes_one_jump)
{
    struct game game = game_from(open_floor);
    hold_until(&game, HELD_JUMP, EVENT_LAND);
    ck_assert_uint_eq(hold(&game, HELD_JUMP, 60), 0);
}

TEST_EACH(a_press_shortly_before_landing_jumps_and_an_older_one_does_not, 14)
{
    struct game game = game_from("@\n\n\n\n\n\n\n\n"
                                 "#\n");
    struct game rehearsal = game;
    const int ticks_early = row + 1; /* before the first tick that starts on the ground */
    hold(&game, 0, hold_until(&rehearsal, 0, EVENT_LAND) - ticks_early);
    const bool jumped = (hold(&game, HELD_JUMP, 30) & EVENT_JUMP) != 0;
    ck_assert_int_eq(jumped, ticks_early <= EARLY_GRACE_TICKS);
}

TEST_EACH(a_press_just_after_leaving_a_ledge_jumps_and_a_later_one_does_not, 10)
{
    struct game game = game_from("@\n"
                                 "###\n\n\n\n\n\n"
                                 "####################\n");
    const int ticks_late = row + 1;
    while (game.state.player.grounded)
        hold(&game, HELD_RIGHT, 1);
    hold(&game, HELD_RIGHT, ticks_late - 1);
    const bool jumped = (hold(&game, HELD_RIGHT | HELD_JUMP, 1) & EVENT_JUMP) != 0;
    ck_assert_int_eq(jumped, ticks_late <= LATE_GRACE_TICKS);
}

TEST_EACH(a_ceiling_ends_the_rise_at_once, 4)
{
    struct game game = game_from(printed("%c\n"
                                         "\n"
                                         "@\n"
                                         "#\n",
                                         "#%/\\"[row]));
    rise_holding(&game, HELD_JUMP);
    ck_assert_int_eq(player_box(&game.state.player).top, TILE);
    hold(&game, HELD_JUMP, 1);
    ck_assert_int_gt(player_box(&game.state.player).top, TILE);
}

static int32_t height_of_jump(uint8_t first_keys, int first_ticks, uint8_t later_keys)
{
    struct game game = game_from(open_floor);
    hold(&game, first_keys, first_ticks);
    rise_holding(&game, later_keys);
    return TILE - game.state.player.y;
}

TEST(a_longer_press_is_a_higher_jump)
{
    ck_assert_int_lt(height_of_jump(HELD_JUMP, 1, 0), 3 * TILE);
    for (int ticks = 1; ticks < 18; ticks++)
        ck_assert_int_lt(height_of_jump(HELD_JUMP, ticks, 0),
                         height_of_jump(HELD_JUMP, ticks + 1, 0));
}

TEST(an_early_second_press_costs_almost_no_height)
{
    struct game game = game_from(open_floor);
    hold(&game, HELD_JUMP, 10);
    hold(&game, 0, 1);
    rise_holding(&game, HELD_JUMP);
    ck_assert_int_gt(TILE - game.state.player.y,
                     height_of_jump(HELD_JUMP, 1, HELD_JUMP) - TILE / 4);
}

TEST(down_ends_the_lift_as_letting_go_of_jump_does)
{
    ck_assert_int_eq(height_of_jump(HELD_JUMP, 3, HELD_JUMP | HELD_DOWN),
                     height_of_jump(HELD_JUMP, 3, 0));
}
