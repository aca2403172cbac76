/* The reach table, by plain play. test_solver.c asks the same of a search. */
#include "reach_levels.h"
#include "support.h"

/* Tries a full jump on each tick of a run to the right. */
static bool some_running_jump_wins(const char *level)
{
    const struct game start = game_from(level);
    for (int ticks = 0; ticks < 30; ticks++) {
        struct game game = start;
        hold(&game, HELD_RIGHT, ticks);
        if (hold(&game, HELD_RIGHT | HELD_JUMP, 120) & EVENT_WIN)
            return true;
    }
    return false;
}

/* Steers across the shaft with Jump held, and presses it afresh at each wall. */
static bool kicking_wins(const char *level)
{
    struct game game = game_from(level);
    const struct player *player = &game.state.player;
    for (int tick = 0; tick < PATIENCE_TICKS; tick++) {
        const bool must_let_go =
            (player->using_wall || player->grounded) && player->keys & HELD_JUMP;
        hold(&game, (uint8_t)(keys_toward(player->facing) | (must_let_go ? 0 : HELD_JUMP)), 1);
    }
    return player->won;
}

TEST(one_jump_gets_onto_a_ledge_of_4_rows)
{
    ck_assert(some_running_jump_wins(ledge_level(4)));
}

TEST(no_jump_gets_onto_a_ledge_of_5_rows)
{
    ck_assert(!some_running_jump_wins(ledge_level(5)));
}

TEST(a_running_jump_crosses_a_gap_of_10_columns)
{
    ck_assert(some_running_jump_wins(gap_level(10)));
}

TEST(no_running_jump_crosses_a_gap_of_17_columns)
{
    ck_assert(!some_running_jump_wins(gap_level(17)));
}

TEST_EACH(kicks_climb_a_shaft_2_to_8_columns_wide, 7)
{
    ck_assert(kicking_wins(shaft_level(2 + (size_t)row)));
}

TEST(kicks_do_not_climb_a_shaft_16_columns_wide)
{
    ck_assert(!kicking_wins(shaft_level(16)));
}
