/* A reload: what a game keeps when its level is edited under it. */
#include <stdlib.h>

#include "core/transfer.h"
#include "random_levels.h"
#include "support.h"

static void reload(struct game *game, const char *text)
{
    const struct level *edited = level_from(text);
    const struct cell shift =
        transfer_find_shift(game->level, edited, player_cell(&game->state.player));
    transfer_state(game->level, edited, shift, &game->state);
    game->level = edited;
}

TEST(the_player_keeps_position_speed_and_time)
{
    struct game game = game_from("@\n"
                                 "############\n");
    hold(&game, HELD_RIGHT | HELD_JUMP, 10);
    const struct player before = game.state.player;
    reload(&game, "@          E\n"
                  "######%%####\n");
    const struct player *after = &game.state.player;
    ck_assert(after->x == before.x && after->y == before.y);
    ck_assert(after->vx == before.vx && after->vy == before.vy);
    ck_assert_uint_eq(game.state.progress.ticks, 10);
}

TEST(moving_the_start_does_not_move_the_player)
{
    struct game game = game_from("#  @      #\n"
                                 "###########\n");
    reload(&game, "#      @  #\n"
                  "###########\n");
    ASSERT_PLAYER_IN(game, 3, 0);
}

static const char room[] = "#######\n"
                           "#     #\n"
                           "#     #\n"
                           "#     #\n"
                           "#@    #\n"
                           "#######\n";

static const struct {
    const char *edited;
    struct cell refuge;
} coverings[] = {
    {"#######\n"
     "#     #\n"
     "#     #\n"
     "#     #\n"
     "#@ #  #\n"
     "#######\n",
     {3, 3}},
    {"#######\n"
     "#  #  #\n"
     "#  #  #\n"
     "#  #  #\n"
     "#@##  #\n"
     "#######\n",
     {4, 4}},
    {"#######\n"
     "#     #\n"
     "#     #\n"
     "#  ^  #\n"
     "#@### #\n"
     "#######\n",
     {3, 2}},
    {"##\n"
     "#\n"
     "#\n"
     "#\n"
     "#@\n"
     "##\n",
     {1, 4}},
};

TEST_EACH(a_covered_player_goes_to_the_nearest_safe_place_upward_first, COUNT_OF(coverings))
{
    struct game game = game_from(room);
    step_place(game.level, &game.state, (struct cell){3, 4});
    reload(&game, coverings[row].edited);
    ASSERT_PLAYER_IN(game, coverings[row].refuge.column, coverings[row].refuge.row);
    ck_assert(!is_inside_solid(&game));
}

TEST(removing_the_floor_starts_a_fall)
{
    struct game game = game_from("# @ #\n"
                                 "#####\n");
    reload(&game, "# @ #\n"
                  "## ##\n");
    ASSERT_STATE(game, "air");
}

TEST(a_wall_is_held_for_as_long_as_the_edits_keep_it)
{
    struct game game = game_from("#@#\n"
                                 "# #\n");
    hold_until(&game, HELD_RIGHT, EVENT_STICK);
    reload(&game, "%@#\n"
                  "% #\n");
    ASSERT_STATE(game, "wall");
    reload(&game, "%@%\n"
                  "% %\n");
    ASSERT_STATE(game, "air");
}

static const char steps[] = "@            E\n"
                            "###         ##\n"
                            "###   *  !\n"
                            "##############\n";

static const struct {
    const char *edited;
    struct cell shift;
} shifts[] = {
    {"      ##\n"
     "\n"
     "@            E\n"
     "###         ##\n"
     "###   *  !\n"
     "##############\n",
     {0, 2}},
    {"@            E\n"
     "###         ##\n"
     "###\n"
     "###   *  !\n"
     "##############\n",
     {0, 1}},
    {"@            E\n"
     "###   *  !\n"
     "##############\n",
     {0, -1}},
    {"    @            E\n"
     "    ###         ##\n"
     "    ###   *  !\n"
     "    ##############\n",
     {4, 0}},
    {"title: A new header line\n"
     "@            E\n"
     "###         ##\n"
     "###   *  !\n"
     "##############\n"
     "##################\n",
     {0, 0}},
};

TEST_EACH(shifted_ground_takes_along_the_player_the_checkpoint_and_the_gems, COUNT_OF(shifts))
{
    const struct cell shift = shifts[row].shift;
    struct game game = game_from(steps);
    step_place(game.level, &game.state, (struct cell){4, 2});
    hold_until(&game, HELD_RIGHT, EVENT_CHECKPOINT);
    const struct player before = game.state.player;
    reload(&game, shifts[row].edited);
    ASSERT_STATE(game, "ground");
    ck_assert_int_eq(game.state.player.x, before.x + shift.column * TILE);
    ck_assert_int_eq(game.state.player.y, before.y + shift.row * TILE);
    ASSERT_CELL(game.state.progress.checkpoint, 9 + shift.column, 2 + shift.row);
    ck_assert_int_eq(game.state.progress.gem_count, 1);
}

TEST(a_new_gem_is_untaken_and_a_removed_checkpoint_gives_way_to_the_start)
{
    struct game game = game_from("  @ * !\n"
                                 "########\n");
    hold_until(&game, HELD_RIGHT, EVENT_CHECKPOINT);
    reload(&game, "* @ *\n"
                  "########\n");
    ck_assert(!progress_has_gem(&game.state.progress, 0));
    ck_assert(progress_has_gem(&game.state.progress, 1));
    ASSERT_CELL(game.state.progress.checkpoint, 2, 0);
}

TEST_EACH(a_switch_and_its_gate_keep_their_state_only_under_the_same_letters, 2)
{
    const bool renamed = row;
    struct game game = game_from("s: switch opens g\n"
                                 "g: gate\n"
                                 "s @ g   E\n"
                                 "#########\n");
    hold_until(&game, HELD_LEFT, EVENT_SWITCH);
    hold(&game, HELD_RIGHT, 12);
    reload(&game, renamed ? "t: switch opens h\n"
                            "h: gate\n"
                            "t @   h E\n"
                            "#########\n"
                          : "s: switch opens g\n"
                            "g: gate\n"
                            "s @   g E\n"
                            "#########\n");
    hold(&game, HELD_RIGHT, 60);
    ck_assert_int_eq(game.state.player.won, !renamed);
}

TEST(a_block_goes_on_crumbling)
{
    struct game game = game_from("    @\n"
                                 "####&#\n");
    hold(&game, 0, CRUMBLE_HOLD_TICKS - 5);
    reload(&game, "*   @\n"
                  "#&##&#\n");
    hold(&game, 0, 6);
    ASSERT_STATE(game, "air");
}

TEST(a_rider_stays_on_an_unchanged_platform)
{
    static const char lift[] = "p: platform down 2 speed 1\n"
                               " @\n"
                               "ppp\n"
                               "\n"
                               "####\n";
    struct game game = game_from(lift);
    hold(&game, 0, 45);
    reload(&game, printed("%s####\n", lift));
    ASSERT_STATE(game, "ground");
    ck_assert_uint_eq(hold(&game, 0, 15), 0);
    ck_assert_int_eq(game.state.player.y, 2 * TILE);
}

TEST(gates_follow_the_wiring_of_the_new_file)
{
    static const char map[] = "g: gate\nk: gate\ns @ g k E\n#########\n";
    struct game game = game_from(printed("s: switch opens g\n%s", map));
    hold_until(&game, HELD_LEFT, EVENT_SWITCH);
    reload(&game, printed("s: switch opens k\n%s", map));
    ck_assert_uint_eq(game.state.world.open_gates, 1U << ('k' - 'a'));
}

TEST(a_switch_that_is_taken_off_the_map_holds_no_gate_open)
{
    struct game game = game_from("s: switch opens g\ng: gate\ns @ g E\n#######\n");
    hold_until(&game, HELD_LEFT, EVENT_SWITCH);
    reload(&game, "s: switch opens g\ng: gate\n  @ g E\n#######\n");
    ck_assert_uint_eq(game.state.world.open_gates, 0);
}

static const char *const retimings[][2] = {
    {"right 30 speed 3", "right 30 speed 4"}, {"right 30 speed 9", "right 30 speed 2"},
    {"right 30 speed 9", "right 25 speed 9"}, {"up 20 speed 3", "up 20 speed 7"},
    {"up 20 speed 7", "up 30 speed 1"},
};

TEST_EACH(a_retimed_platform_goes_on_from_where_it_is_with_its_rider, COUNT_OF(retimings))
{
    const char *map = printed("%s @\nppp\n\n%s\n", repeated("%\n", 32), repeated("^", 40));
    struct game game = game_from(printed("p: platform %s\n%s", retimings[row][0], map));
    hold(&game, 0, 5 * TICKS_PER_SECOND);
    const struct player before = game.state.player;
    reload(&game, printed("p: platform %s\n%s", retimings[row][1], map));
    ck_assert_int_lt(abs(game.state.player.x - before.x), TILE / 4);
    ck_assert_int_lt(abs(game.state.player.y - before.y), TILE / 4);
    ASSERT_STATE(game, "ground");
    ck_assert_uint_eq(hold(&game, 0, 10 * TICKS_PER_SECOND), 0);
}

TEST(an_edit_that_leaves_play_alone_leaves_the_run_as_its_keys_give_it)
{
    static const char map[] = "g: gate\n%s %c @ g  * E\n####&&####&&#\n";
    uint64_t dice = 0;
    for (int round = 0; round < 100; round++) {
        struct game kept = game_from(printed("s: switch opens g\n%s", printed(map, " ", 's')));
        struct game edited = kept;
        for (int tick = 0; tick < 200; tick++) {
            if (tick == round)
                reload(&edited,
                       printed("t: switch opens g\na: sign Hi\n%s", printed(map, "a", 't')));
            const uint8_t keys = random_keys(&dice, kept.state.player.keys);
            EXPECT(hold(&kept, keys, 1) == hold(&edited, keys, 1) &&
                       kept.state.player.x == edited.state.player.x &&
                       kept.state.player.y == edited.state.player.y,
                   "round %d, tick %d", round, tick);
        }
    }
}

TEST(no_reload_leaves_the_player_inside_a_solid)
{
    struct game game = game_from(room);
    uint64_t dice = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        reload(&game, random_level(seed, false));
        game.state.player.won = false;
        for (int tick = 0; tick < 30; tick++) {
            EXPECT(!is_inside_solid(&game), "seed %d, tick %d", (int)seed, tick);
            hold(&game, random_keys(&dice, game.state.player.keys), 1);
        }
    }
}
