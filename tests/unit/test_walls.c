/* Rules 2 to 6: sticking, the probe, the grip, the kick and its grace. */
#include "support.h"

static const char tall_wall[] = "         @ #\n"
                                "           #\n"
                                "           #\n"
                                "           #\n"
                                "           #\n"
                                "           #\n"
                                "           #\n"
                                "           #\n"
                                "           #\n"
                                "           #\n"
                                "############\n";

static struct game stuck_to(const char *level)
{
    struct game game = game_from(level);
    hold_until(&game, HELD_RIGHT, EVENT_STICK);
    return game;
}

TEST(moving_into_a_wall_in_the_air_sticks_facing_away)
{
    const struct game game = stuck_to(tall_wall);
    ASSERT_STATE(game, "wall");
    ck_assert_int_eq(game.state.player.facing, -1);
    ck_assert_int_eq(player_box(&game.state.player).right, 11 * TILE);
}

TEST(falling_beside_a_wall_without_moving_into_it_does_not_stick)
{
    struct game game = game_from("@#\n"
                                 " #\n"
                                 " #\n"
                                 "##\n");
    ck_assert_uint_eq(hold(&game, 0, 60), EVENT_LAND);
}

static const char *const slick_walls[] = {
    "@%\n %\n %\n %\n##\n", "@\\\n \\\n \\\n \\\n##\n", "g: gate\n@g\n g\n g\n g\n##\n",
    "@\n\n\n\n#\n", /* the map's edge */
};

TEST_EACH(a_slick_wall_gives_no_stick_and_no_kick, COUNT_OF(slick_walls))
{
    struct game game = game_from(slick_walls[row]);
    ck_assert_uint_eq(hold(&game, HELD_RIGHT | HELD_JUMP, 60), EVENT_LAND);
    ck_assert_int_eq(player_box(&game.state.player).right, TILE);
}

TEST(down_held_prevents_sticking)
{
    struct game game = game_from(tall_wall);
    ck_assert_uint_eq(hold(&game, HELD_RIGHT | HELD_DOWN, 60), EVENT_LAND);
}

static const uint8_t directions[] = {0, HELD_LEFT, HELD_RIGHT};

TEST_EACH(no_direction_key_lets_go_before_the_floor, COUNT_OF(directions))
{
    struct game game = stuck_to(tall_wall);
    const int32_t x = game.state.player.x;
    while (!(hold(&game, directions[row], 1) & EVENT_LAND))
        ASSERT_STATE(game, "wall");
    ASSERT_STATE(game, "ground");
    ck_assert_int_eq(game.state.player.x, x);
}

TEST_EACH(the_walls_end_lets_go, 2)
{
    struct game game = stuck_to(printed("@#\n"
                                        " #\n"
                                        " %c\n"
                                        "\n"
                                        "##\n",
                                        " %"[row]));
    while (player_box(&game.state.player).top < 2 * TILE) {
        ASSERT_STATE(game, "wall");
        hold(&game, 0, 1);
    }
    ASSERT_STATE(game, "air");
}

TEST(after_down_the_player_touches_the_wall_falls_freely_and_cannot_kick)
{
    struct game game = stuck_to(tall_wall);
    hold(&game, HELD_DOWN, 1);
    ck_assert_uint_eq(hold(&game, HELD_JUMP, 10), 0);
    ASSERT_STATE(game, "air");
    ck_assert_int_eq(game.state.player.touching_wall, 1);
    ck_assert_int_eq(game.state.player.vy, 11 * GRAVITY_FALLING);
}

TEST(after_down_moving_into_the_wall_again_sticks_again)
{
    struct game game = stuck_to(tall_wall);
    hold(&game, HELD_DOWN, 1);
    hold(&game, 0, 6);
    ck_assert_uint_eq(hold(&game, HELD_RIGHT, 1), EVENT_STICK);
}

TEST(the_probe_keeps_a_wall_within_its_tolerance_and_nothing_pushes_the_player_to_it)
{
    struct game game = stuck_to(tall_wall);
    const int32_t x = game.state.player.x -= PROBE_TOLERANCE - 1;
    hold(&game, HELD_RIGHT, 20);
    ASSERT_STATE(game, "wall");
    ck_assert_int_eq(game.state.player.x, x);
    game.state.player.x--;
    hold(&game, 0, 1);
    ASSERT_STATE(game, "air");
}

TEST(a_falling_player_pauses_on_contact_then_slides_slowly)
{
    struct game game = stuck_to(tall_wall);
    const int32_t y = game.state.player.y;
    hold(&game, 0, GRIP_TICKS);
    ck_assert_int_eq(game.state.player.y, y);
    hold(&game, 0, 1);
    ck_assert_int_gt(game.state.player.y, y);
    hold(&game, 0, 5);
    const int32_t sliding_from = game.state.player.y;
    hold(&game, 0, TICKS_PER_SECOND);
    ck_assert_int_eq(game.state.player.y - sliding_from, 4 * TILE);
}

static const char wall_from_the_floor[] = "         #\n"
                                          "         #\n"
                                          "         #\n"
                                          "         #\n"
                                          "         #\n"
                                          "         #\n"
                                          "        @#\n"
                                          "##########\n";

TEST(a_rising_player_keeps_rising_and_grips_at_the_top_of_the_arc)
{
    struct game game = game_from(wall_from_the_floor);
    struct game clear_of_the_wall = game;
    hold(&game, HELD_RIGHT, 5);
    ck_assert_int_eq(rise_holding(&game, HELD_RIGHT | HELD_JUMP),
                     rise_holding(&clear_of_the_wall, HELD_JUMP));
    const int32_t top = game.state.player.y;
    hold(&game, 0, GRIP_TICKS);
    ASSERT_STATE(game, "wall");
    ck_assert_int_eq(game.state.player.y, top);
}

TEST(jumping_while_pushing_against_a_low_ledge_gets_onto_it)
{
    struct game game = game_from("@############\n"
                                 "#############\n");
    hold(&game, HELD_RIGHT, 10);
    hold_until(&game, HELD_RIGHT | HELD_JUMP, EVENT_LAND);
    ck_assert_int_eq(game.state.player.y, 0);
}

TEST(a_wall_beyond_a_ceiling_is_not_held_for_a_single_tick)
{
    struct game game = game_from("%#\n"
                                 "\n"
                                 "@#\n"
                                 "##\n");
    struct player *player = &game.state.player;
    *player = (struct player){.x = TILE - BODY_HALF_WIDTH,
                              .y = 2 * TILE + TILE / 2,
                              .vy = -JUMP_SPEED,
                              .facing = 1,
                              .keys = HELD_JUMP};
    ck_assert_uint_eq(hold(&game, HELD_RIGHT | HELD_JUMP, 2), 0);
}

TEST_EACH(a_kick_is_full_run_speed_away_and_full_jump_speed_up, COUNT_OF(directions))
{
    struct game game = stuck_to(tall_wall);
    hold(&game, 0, 30);
    ck_assert_uint_eq(hold(&game, directions[row] | HELD_JUMP, 1), EVENT_KICK);
    ck_assert_int_eq(game.state.player.vx, -RUN_SPEED);
    ck_assert_int_eq(game.state.player.vy, -JUMP_SPEED);
    ck_assert_int_eq(game.state.player.facing, -1);
}

TEST(jump_on_the_floor_beside_a_wall_is_never_a_kick)
{
    struct game game = game_from(wall_from_the_floor);
    hold(&game, HELD_RIGHT, 10);
    ck_assert_uint_eq(hold(&game, HELD_RIGHT | HELD_JUMP, 200) & (EVENT_JUMP | EVENT_KICK),
                      EVENT_JUMP);
}

static const char far_wall[] = "@     #\n"
                               "      #\n      #\n      #\n      #\n      #\n      #\n      #\n"
                               "      #\n      #\n      #\n      #\n      #\n      #\n      #\n"
                               "#######\n";

TEST_EACH(a_recent_press_kicks_at_contact_and_an_older_one_does_not, 13)
{
    struct game game = game_from(far_wall);
    struct game rehearsal = game;
    const int ticks_early = row;
    hold(&game, HELD_RIGHT, hold_until(&rehearsal, HELD_RIGHT, EVENT_STICK) - 1 - ticks_early);
    const unsigned events =
        hold(&game, HELD_RIGHT | HELD_JUMP, 1) | hold(&game, HELD_RIGHT, ticks_early);
    ck_assert_int_eq((events & EVENT_KICK) != 0, ticks_early <= EARLY_GRACE_TICKS);
}

TEST(an_old_press_kicks_at_contact_if_it_is_still_held)
{
    struct game game = game_from(far_wall);
    struct game rehearsal = game;
    const int contact = hold_until(&rehearsal, HELD_RIGHT, EVENT_STICK);
    ck_assert_int_gt(contact, 2 * EARLY_GRACE_TICKS);
    ck_assert_int_eq(hold_until(&game, HELD_RIGHT | HELD_JUMP, EVENT_KICK), contact);
}

TEST(a_press_spent_on_a_kick_does_not_kick_again)
{
    struct game game = stuck_to("#  @#\n"
                                "#   #\n"
                                "#   #\n");
    hold(&game, 0, 40);
    hold(&game, HELD_JUMP, 1);
    const unsigned events = hold(&game, HELD_LEFT | HELD_JUMP, 15);
    ck_assert_uint_eq(events & (EVENT_STICK | EVENT_KICK), EVENT_STICK);
}

TEST(every_kick_off_the_same_wall_has_full_strength)
{
    struct game game = stuck_to(printed("          @#\n%s", repeated("           #\n", 30)));
    hold(&game, 0, 60);
    for (int kick = 0; kick < 5; kick++) {
        ck_assert_uint_eq(hold(&game, HELD_RIGHT | HELD_JUMP, 1), EVENT_KICK);
        ck_assert_int_eq(game.state.player.vx, -RUN_SPEED);
        ck_assert_int_eq(game.state.player.vy, -JUMP_SPEED);
        hold_until(&game, HELD_RIGHT | HELD_JUMP, EVENT_STICK);
        hold(&game, 0, 1);
    }
}
