/* Rule 9. */
#include "support.h"

/* Returns the least y. */
static int32_t run_grounded(struct game *game, uint8_t keys, int ticks)
{
    int32_t highest = game->state.player.y;
    for (int tick = 0; tick < ticks; tick++) {
        hold(game, keys, 1);
        ASSERT_STATE(*game, "ground");
        highest = min32(highest, game->state.player.y);
    }
    return highest;
}

static const char *const hills[] = {
    "    /##\\\n"
    "@  /####\\\n"
    "############\n",

    "    /\\\n"
    "@  /##\\\n"
    "############\n",

    "   /\\  /\\\n"
    "@ /##\\/##\\\n"
    "############\n",

    "    /==\\\n"
    "@  /    \\\n"
    "############\n",
};

TEST_EACH(running_over_a_hill_and_back_stays_grounded_and_at_full_speed, COUNT_OF(hills))
{
    struct game game = game_from(hills[row]);
    struct game on_the_flat = game_from("@\n"
                                        "############\n");
    ck_assert_int_eq(run_grounded(&game, HELD_RIGHT, 32), 0);
    hold(&on_the_flat, HELD_RIGHT, 32);
    ck_assert_int_eq(game.state.player.x, on_the_flat.state.player.x);
    ck_assert_int_eq(run_grounded(&game, HELD_LEFT, 40), 0);
    ASSERT_PLAYER_IN(game, 0, 1);
}

static const char ramp[] = "      /###\n"
                           "     /####\n"
                           "    /#####\n"
                           "@  /######\n"
                           "##########\n";

TEST(the_standing_height_is_the_ground_under_the_higher_bottom_corner)
{
    struct game game = game_from(ramp);
    for (int tick = 0; tick < 28; tick++) {
        hold(&game, HELD_RIGHT, 1);
        const int32_t climbed = player_box(&game.state.player).right - 3 * TILE;
        ck_assert_int_eq(game.state.player.y, 4 * TILE - clamp32(climbed, 0, 4 * TILE));
    }
}

static struct game at_rest_on_the_ramp(void)
{
    struct game game = game_from(ramp);
    hold(&game, HELD_RIGHT, 13);
    hold(&game, 0, 3);
    ck_assert_int_ne(game.state.player.y % TILE, 0);
    return game;
}

TEST(standing_on_a_slope_is_still)
{
    struct game game = at_rest_on_the_ramp();
    const struct player before = game.state.player;
    run_grounded(&game, 0, 60);
    ck_assert_int_eq(game.state.player.x, before.x);
    ck_assert_int_eq(game.state.player.y, before.y);
}

TEST(a_jump_from_a_slope_goes_straight_up)
{
    struct game game = at_rest_on_the_ramp();
    const struct player before = game.state.player;
    ck_assert_int_gt(rise_holding(&game, HELD_JUMP), 4 * TILE);
    hold_until(&game, 0, EVENT_LAND);
    ck_assert_int_eq(game.state.player.x, before.x);
    ck_assert_int_eq(game.state.player.y, before.y);
}

TEST_EACH(a_slopes_face_is_no_wall_whenever_the_jump_comes, 16)
{
    struct game game = game_from(ramp);
    hold(&game, HELD_RIGHT, row);
    const unsigned events = hold(&game, HELD_RIGHT | HELD_JUMP, 1) | hold(&game, HELD_RIGHT, 60);
    ck_assert_uint_eq(events, EVENT_JUMP | EVENT_LAND);
    ASSERT_PLAYER_IN(game, 9, -1);
}

TEST(a_slopes_back_stops_a_run)
{
    struct game game = game_from("@  \\\n"
                                 "#####\n");
    run_grounded(&game, HELD_RIGHT, 30);
    ck_assert_int_eq(player_box(&game.state.player).right, 3 * TILE);
}

TEST(a_slope_that_meets_a_ceiling_stops_the_run_where_the_head_touches)
{
    struct game game = game_from("#####\n"
                                 "@  /#\n"
                                 "#####\n");
    run_grounded(&game, HELD_RIGHT, 30);
    ck_assert_int_eq(player_box(&game.state.player).top, TILE);
    ck_assert(!is_inside_solid(&game));
}

TEST(a_slope_that_meets_a_wall_stops_the_run_without_sticking)
{
    struct game game = game_from("    #\n"
                                 "@  /#\n"
                                 "#####\n");
    run_grounded(&game, HELD_RIGHT, 30);
    ck_assert_int_eq(player_box(&game.state.player).right, 4 * TILE);
}

TEST(running_off_a_step_is_a_fall_not_a_slope)
{
    struct game game = game_from("@\n"
                                 "###\n"
                                 "##########\n");
    hold_until(&game, HELD_RIGHT, EVENT_LAND);
}
