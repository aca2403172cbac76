/* Belts, lanterns and flip blocks. */
#include <stdlib.h>

#include "core/transfer.h"
#include "solve/rate.h"
#include "support.h"

TEST_EACH(a_floor_belt_carries_at_half_a_run, 2)
{
    struct game game =
        game_from(printed("%s@\n%s\n", repeated(" ", 40), repeated(row ? "R" : "L", 81)));
    hold(&game, 0, TICKS_PER_SECOND);
    ASSERT_PLAYER_IN(game, row ? 50 : 30, 0);
    ASSERT_STATE(game, "ground");
}

TEST(a_floor_belt_stops_at_a_wall)
{
    struct game game = game_from("@   #\nRRRRR\n");
    hold(&game, 0, 100);
    ASSERT_PLAYER_IN(game, 3, 0);
    ck_assert(!is_inside_solid(&game));
}

TEST(an_up_belt_climbs_a_lone_wall_and_puts_the_player_on_top)
{
    struct game game = game_from(printed("\n     E\n%s@ U###\n######\n", repeated("  U###\n", 20)));
    hold_until(&game, HELD_RIGHT | HELD_JUMP, EVENT_STICK);
    ck_assert_int_lt(hold_until(&game, HELD_RIGHT, EVENT_WIN), 2 * TICKS_PER_SECOND);
}

TEST(a_down_belt_drags_three_times_as_fast_as_a_slide)
{
    struct game game = game_from(printed("@ D\n%s###\n", repeated("  D\n", 40)));
    hold_until(&game, HELD_RIGHT, EVENT_STICK);
    hold(&game, 0, 5);
    const int32_t before = game.state.player.y;
    hold(&game, 0, TICKS_PER_SECOND);
    ck_assert_int_eq(game.state.player.y - before, 12 * TILE);
    hold_until(&game, 0, EVENT_LAND);
    ck_assert(!is_inside_solid(&game));
}

static const char lantern_drop[] = "      @\n\n\n      Q\n\n\n\n\n\n\n\n\n#############\n";

TEST_EACH(a_lantern_gives_one_full_kick_the_way_that_is_held, 2)
{
    struct game game = game_from(lantern_drop);
    hold(&game, 0, 10);
    hold_until(&game, HELD_JUMP | (row ? HELD_RIGHT : HELD_LEFT), EVENT_KICK);
    ck_assert_int_eq(game.state.player.vx, row ? RUN_SPEED : -RUN_SPEED);
    ck_assert_int_eq(game.state.player.vy, -JUMP_SPEED);
    hold(&game, 0, 1);
    ck_assert_uint_eq(hold(&game, HELD_JUMP, 3), 0);
}

TEST(a_lantern_is_lit_again_after_two_seconds_and_stays_dark_through_a_reload)
{
    struct game game = game_from(lantern_drop);
    hold_until(&game, HELD_JUMP, EVENT_KICK);
    const struct level *edited =
        level_from("Q     @\n\n\n      Q\n\n\n\n\n\n\n\n\n#############\n");
    transfer_state(game.level, edited, (struct cell){0, 0}, &game.state);
    game.level = edited;
    hold(&game, 0, LANTERN_DARK_TICKS - 1);
    ck_assert_int_eq(game.state.world.dark_count, 1);
    ck_assert_int_eq(game.state.world.dark_lanterns[0], 1);
    hold(&game, 0, 1);
    ck_assert_int_eq(game.state.world.dark_count, 0);
}

TEST(every_kick_trades_the_flip_blocks_and_a_death_trades_them_back)
{
    struct game game = game_from("B   A\nB   A\nB   A\nB   A\nB   A\nB   A\nB @ A\n^###^\n");
    hold_until(&game, HELD_RIGHT | HELD_JUMP, EVENT_STICK);
    hold(&game, 0, 1);
    hold_until(&game, HELD_JUMP, EVENT_KICK);
    hold_until(&game, HELD_LEFT, EVENT_STICK);
    ASSERT_STATE(game, "wall");
    ck_assert_int_eq(game.state.player.touching_wall, -1);
    hold_until(&game, HELD_DOWN, EVENT_LAND);
    hold_until(&game, HELD_RIGHT, EVENT_RESPAWN);
    ck_assert(!game.state.world.flipped);
}

TEST(flip_blocks_wait_for_the_player_to_get_out_of_them)
{
    struct game game = game_from(printed("%s#BBBBB@B#\n#########\n", repeated("#BBBBBBB#\n", 12)));
    hold_until(&game, HELD_RIGHT | HELD_JUMP, EVENT_STICK);
    hold(&game, 0, 1);
    hold_until(&game, HELD_JUMP, EVENT_KICK);
    hold_until(&game, 0, EVENT_LAND);
    ck_assert(game.state.world.flipped && game.state.world.flip_waits);
}

/* Each level, and the tile without which it cannot be won. */
static const char *const needs[][2] = {
    {"%\n%             Q\n%@                        E\n%%%%%                   %%%\n", "Q"},
    {"    E\n   U%\n   U%\n   U%\n   U%\n   U%\n   U%\n   U%\n   U%\n @ U%\n%%%%%\n", "U"},
    {"%%%%%%%%%\n#    A  %\n#    A  %\n#  @ A E%\n%%%%%%%%%\n", "A"},
};

TEST_EACH(the_solver_and_the_model_use_each_mechanic, COUNT_OF(needs))
{
    const struct pilot pilot = tap_pilot(TAP_FASTEST_PACE);
    char text[200];
    const size_t length = (size_t)snprintf(text, sizeof text, "%s", needs[row][0]);
    struct diagnostics warnings = {0};
    struct search_result result;
    struct rating rating;
    search_run(&(struct search_request){.level = level_from(text), .pilot = &pilot}, &result);
    ck_assert_int_eq(result.verdict, VERDICT_ROUTE);
    tape_free(&result.route);
    rate_run(&(struct rate_request){.level = level_from(text)}, &rating, &warnings);
    ck_assert_uint_ge(rating.finished, 98);
    rating_free(&rating);
    diagnostics_free(&warnings);

    for (size_t i = 0; i < length; i++)
        if (text[i] == needs[row][1][0])
            text[i] = row == 0 ? ' ' : '%';
    search_run(&(struct search_request){.level = level_from(text), .pilot = &pilot}, &result);
    ck_assert_int_eq(result.verdict, VERDICT_NO_ROUTE);
}
