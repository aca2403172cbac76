/* Platforms, spikes, gems, checkpoints and the exit; death and coming back. */
#include "support.h"

static const char platform_floors[] = "@\n"
                                      "==========\n"
                                      "\n"
                                      "==========\n"
                                      "\n"
                                      "##########\n";

TEST(a_platform_is_passed_from_below_and_holds_from_above)
{
    struct game game = game_from("=\n"
                                 "\n"
                                 "@\n"
                                 "#\n");
    hold_until(&game, HELD_JUMP, EVENT_LAND);
    ck_assert_int_eq(game.state.player.y, 0);
}

TEST(a_platform_is_no_wall)
{
    struct game game = game_from("@ == E\n"
                                 "######\n");
    hold_until(&game, HELD_RIGHT, EVENT_WIN);
}

TEST(down_at_rest_drops_through_one_platform)
{
    struct game game = game_from(platform_floors);
    hold(&game, HELD_DOWN, 1);
    ASSERT_STATE(game, "air");
    hold_until(&game, 0, EVENT_LAND);
    ASSERT_PLAYER_IN(game, 0, 2);
}

TEST(a_drop_waits_for_a_quarter_second_at_rest)
{
    struct game game = game_from(platform_floors);
    hold(&game, HELD_RIGHT, 6);
    hold(&game, 0, 3);
    hold(&game, HELD_DOWN, TICKS_PER_SECOND / 4 - 1);
    ASSERT_STATE(game, "ground");
    hold(&game, HELD_DOWN, 1);
    ASSERT_STATE(game, "air");
}

TEST(down_pressed_during_a_run_never_drops_however_long_it_is_held)
{
    struct game game = game_from(platform_floors);
    hold(&game, HELD_RIGHT, 6);
    hold(&game, HELD_DOWN, 120);
    ck_assert_int_eq(game.state.player.y, TILE);
}

TEST(down_does_not_drop_while_a_foot_is_on_a_solid)
{
    struct game game = game_from("@\n"
                                 "=#\n");
    game.state.player.x = TILE - BODY_HALF_WIDTH + 1;
    hold(&game, HELD_DOWN, 60);
    ASSERT_STATE(game, "ground");
}

TEST(a_drop_gives_no_late_jump)
{
    struct game game = game_from(platform_floors);
    hold(&game, HELD_DOWN, 1);
    ck_assert_uint_eq(hold(&game, HELD_JUMP, 1), 0);
}

static const struct {
    const char *level;
    uint8_t keys;
} deaths[] = {
    {"@  ^\n"
     "#####\n",
     HELD_RIGHT},
    {"v\n"
     "\n"
     "@\n"
     "#\n",
     HELD_JUMP},
    {"@  <#\n"
     "#####\n",
     HELD_RIGHT},
    {"#>  @\n"
     "#####\n",
     HELD_LEFT},
    {"@\n"
     "##   #\n",
     HELD_RIGHT | HELD_DOWN},
};

TEST_EACH(spikes_and_the_bottom_kill_and_the_player_is_back_within_300_ms, COUNT_OF(deaths))
{
    struct game game = game_from(deaths[row].level);
    const struct player start = game.state.player;
    hold_until(&game, deaths[row].keys, EVENT_DEATH);
    ASSERT_STATE(game, "dead");
    ck_assert_int_le(hold_until(&game, deaths[row].keys, EVENT_RESPAWN), TICKS_PER_SECOND * 3 / 10);
    ASSERT_STATE(game, "ground");
    ck_assert_int_eq(game.state.player.x, start.x);
    ck_assert_int_eq(game.state.player.y, start.y);
    ck_assert_uint_eq(game.state.progress.deaths, 1);
}

TEST(a_spike_spares_a_player_who_only_enters_the_edge_of_its_tile)
{
    struct game game = game_from("@^\n"
                                 "##\n");
    game.state.player.x = TILE + TILE / 4 - BODY_HALF_WIDTH;
    ck_assert_uint_eq(hold(&game, 0, 1), 0);
    game.state.player.x++;
    ck_assert_uint_eq(hold(&game, 0, 1), EVENT_DEATH);
}

TEST(the_dead_do_not_move_but_the_clock_runs)
{
    struct game game = game_from(deaths[0].level);
    const int ticks = hold_until(&game, HELD_RIGHT, EVENT_DEATH);
    const int32_t x = game.state.player.x;
    ck_assert_uint_eq(hold(&game, HELD_LEFT | HELD_JUMP, 5), 0);
    ck_assert_int_eq(game.state.player.x, x);
    ck_assert_int_eq(game.state.progress.ticks, ticks + 5);
}

TEST(jump_held_through_a_death_does_not_jump_on_return)
{
    struct game game = game_from(deaths[0].level);
    hold_until(&game, HELD_RIGHT, EVENT_DEATH);
    ck_assert_uint_eq(hold(&game, HELD_JUMP, 60), EVENT_RESPAWN);
}

TEST(each_gem_counts_once_and_outlives_a_death)
{
    struct game game = game_from("@ * ** ^ *\n"
                                 "##########\n");
    hold_until(&game, HELD_RIGHT, EVENT_RESPAWN);
    ck_assert_int_eq(game.state.progress.gem_count, 3);
    ck_assert_uint_eq(hold(&game, HELD_RIGHT, 60) & EVENT_GEM, 0);
    ck_assert(progress_has_gem(&game.state.progress, 2));
    ck_assert(!progress_has_gem(&game.state.progress, 3));
}

TEST(death_returns_to_the_last_checkpoint_touched)
{
    struct game game = game_from("^ @  !  !  ^\n"
                                 "############\n");
    hold_until(&game, HELD_RIGHT, EVENT_RESPAWN);
    ASSERT_PLAYER_IN(game, 8, 0);
    ck_assert_uint_eq(hold(&game, 0, 10), 0);
    hold_until(&game, HELD_LEFT, EVENT_CHECKPOINT);
    hold_until(&game, HELD_LEFT, EVENT_RESPAWN);
    ASSERT_PLAYER_IN(game, 5, 0);
}

static const char *const checkpoint_pairs[] = {"@!!\n"
                                               "###\n",
                                               "@!\n"
                                               " !\n"
                                               "##\n"};

TEST_EACH(standing_in_two_checkpoints_announces_neither_again, COUNT_OF(checkpoint_pairs))
{
    struct game game = game_from(checkpoint_pairs[row]);
    game.state.player.x = row == 0 ? 2 * TILE : TILE;
    game.state.player.y = row == 0 ? TILE : TILE + TILE / 4;
    ck_assert(hold(&game, 0, 1) & EVENT_CHECKPOINT);
    ck_assert_uint_eq(hold(&game, 0, 2) & EVENT_CHECKPOINT, 0);
}

TEST(the_exit_wins_without_the_gems_and_nothing_changes_afterwards)
{
    struct game game = game_from("* @  E ^\n"
                                 "########\n");
    const int ticks = hold_until(&game, HELD_RIGHT, EVENT_WIN);
    ck_assert_uint_eq(hold(&game, HELD_RIGHT | HELD_JUMP, 60), 0);
    ASSERT_STATE(game, "won");
    ck_assert_int_eq(game.state.progress.ticks, ticks);
}

TEST(touching_the_exit_and_a_spike_at_once_wins)
{
    struct game game = game_from("@E^\n"
                                 "###\n");
    game.state.player.x = 2 * TILE;
    ck_assert_uint_eq(hold(&game, 0, 1), EVENT_WIN);
    ck_assert_uint_eq(game.state.progress.deaths, 0);
}
