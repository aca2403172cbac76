/* A world or the whole game on one clock, with its record and its board. */
#include "command.h"
#include "files.h"
#include "game.h"

/* Each is won by one press of Right, and the first in exactly 0.33 seconds. */
static void write_levels(void)
{
    scratch_write("game/1.level", "title: One\nworld: Low\n#  @      E#\n############\n");
    scratch_write("game/2.level", "title: Two\nworld: Low\n#@   E#\n#######\n");
    scratch_write("game/3.level", "title: Three\nworld: High\n#@ E#\n#####\n");
}

static void choose_first_world(void)
{
    SEE("r speedrun");
    TYPE("r");
    SEE("> The whole game");
    TYPE(DOWN);
    SEE("> Low");
}

static void run_first_world(void)
{
    SEE("One ");
    SEE("time");
    TYPE(RIGHT);
    SEE("1 of 2 in 0.33");
    SEE_NO("Level complete");
    TYPE(RIGHT);
    SEE("Speedrun complete");
}

TEST(a_world_is_run_on_one_clock_and_its_best_is_kept)
{
    write_levels();
    START("game");
    choose_first_world();
    TYPE(ENTER);
    run_first_world();
    SEE("new best");
    QUIT();
    ASSERT_CONTAINS(file_text(only_file(RECORDS "*.speedrun")), "Low");
    ck_assert_uint_eq(count_files(RECORDS "*.replay"), 2);

    START("game");
    choose_first_world();
    TYPE(ENTER);
    SEE("time");
    TYPE(RIGHT);
    SEE("1 of 2 in 0.33: even");
}

TEST(the_list_shows_the_best_of_a_world_with_or_without_one_of_the_whole_game)
{
    write_levels();
    scratch_write("game/3.level", "title: Three\nworld: High\n#  @      E#\n#############\n");
    START("game");
    TYPE("r" DOWN DOWN ENTER RIGHT);
    SEE("Speedrun complete: 0.33");
    SEE("new best");
    TYPE(ENTER "r");
    SEE("3 levels          -");
    SEE("1 level        0.33");
    TYPE(ENTER RIGHT);
    SEE("1 of 3");
    TYPE(RIGHT);
    SEE("2 of 3");
    TYPE(RIGHT);
    SEE("new best");
    TYPE(ENTER "r");
    SEE("2 levels          -");
    SEE("1 level        0.33");
    SEE_NO("3 levels          -");
}

TEST(a_level_saved_during_a_speedrun_is_played_as_it_now_is)
{
    write_levels();
    START("game");
    choose_first_world();
    TYPE(ENTER);
    SEE("time");
    scratch_write("game/2.level", "title: Longer\nworld: Low\n#@    E#\n########\n");
    run_first_world();
    SEE("no record: a level was reloaded");
}

TEST(restart_goes_back_to_the_first_level_and_the_menu_keeps_the_speedrun)
{
    write_levels();
    START("game");
    choose_first_world();
    TYPE(ENTER RIGHT);
    SEE("1 of 2");
    TYPE("r");
    SEE("One ");
    SEE_NO("1 of 2");
    TYPE(RIGHT);
    SEE("1 of 2");
    SEE("time 1");
    TYPE("m");
    SEE("paused at");
    TYPE(ENTER);
    SEE("Paused");
    TYPE("p" RIGHT);
    SEE("Speedrun complete");
    TYPE(ENTER);
    SEE("won 2/3");
    TYPE(ENTER);
    WIN_BY(RIGHT);
}

TEST(a_slowed_speedrun_sets_no_record)
{
    write_levels();
    scratch_write(SETTINGS, "speed: 50\n");
    START("game");
    choose_first_world();
    TYPE(ENTER);
    run_first_world();
    SEE("no record: the speed is lowered");
    QUIT();
    ck_assert_uint_eq(count_files(RECORDS "*.speedrun"), 0);
}

TEST(a_speedrun_is_ranked_only_if_its_keys_win_every_level)
{
    write_levels();
    START("game", "--player", "ann");
    choose_first_world();
    TYPE(ENTER);
    run_first_world();
    SEE("rank 1 of 1");
    QUIT();
    SHELL("cd data/wallkick; mkdir players/bo players/cheat; rm board.sqlite*;"
          "cp players/ann/*.speedrun players/bo; name=$(basename players/ann/*.speedrun);"
          "sed '$d' players/ann/$name >players/cheat/$name");
    START("game", "--player", "bo");
    choose_first_world();
    TYPE(TAB);
    SEE("Speedrun: Low");
    SEE("rank 1 of 2");
    SEE("ann");
    SEE_NO("cheat");
}
