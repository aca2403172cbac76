/* The menu of a folder, and the way through its levels. */
#include <stdio.h>
#include <stdlib.h>

#include "files.h"
#include "game.h"

static void write_two_levels(void)
{
    scratch_write("set/2.level", "title: Doorstep\n" CORRIDOR);
    scratch_write("set/10.level", "title: Way Back\n"
                                  "#E  @#\n"
                                  "######\n");
}

TEST(the_menu_lists_every_shipped_level)
{
    char text[PATH_MAX];
    const char *source = getenv("SOURCE_DIR");
    snprintf(text, sizeof text, "%s/levels/*.level", source ? source : "$SOURCE_DIR");
    const size_t shipped = count_files(text);
    ck_assert_msg(shipped > 0, "nothing matches %s", text);
    snprintf(text, sizeof text, "won 0/%zu ", shipped);
    game_start(LIST(wallkick));
    SEE(text);
    TYPE(ENTER);
    SEE("deaths 0");
    WAIT_UNTIL(game_shows_one_player, NULL);
}

TEST(levels_are_listed_in_natural_order_and_none_is_locked)
{
    write_two_levels();
    START("set");
    SEE(">  1 Doorstep\n"
        "   2 Way Back\n");
    TYPE(DOWN ENTER);
    SEE("#E  @");
    TYPE("m");
    SEE(">  2 Way Back");
    TYPE("q");
    SEE_EXIT(0);
}

TEST(winning_leads_to_the_next_level_and_at_last_to_the_ending)
{
    write_two_levels();
    START("set", "--continue");
    SEE("#@' E#");
    WIN_BY(RIGHT);
    TYPE(ENTER);
    SEE("Way Back");
    SEE_NO("Level complete!");
    WIN_BY(LEFT);
    TYPE(ENTER);
    SEE("The End");
    SEE("2 of 2 levels");
    TYPE(ENTER);
    SEE("won 2/2");
}

TEST(the_menu_opens_at_the_next_unfinished_level)
{
    write_two_levels();
    START("set");
    SEE(">  1 Doorstep");
    WIN_BY(ENTER RIGHT);
    QUIT();
    START("set");
    SEE(">  2 Way Back");
}

TEST(a_broken_file_is_marked_and_hides_no_other)
{
    write_two_levels();
    scratch_write("set/3.level", BROKEN_AT_2_4);
    START("set");
    SEE("3 Way Back");
    TYPE(DOWN ENTER);
    SEE("3.level:2:4: error: unknown character");
    SEE(">  2 3.level");
    WIN_BY(UP ENTER RIGHT);
    TYPE(ENTER);
    SEE("#E  @");
}

static const char *const ways_back[] = {ENTER, DOWN "m", DOWN ESCAPE};

TEST_EACH(a_run_waits_behind_the_menu_and_can_still_set_a_record, ways_back)
{
    write_two_levels();
    START("set", "--continue");
    TYPE(".");
    SEE("# @");
    TYPE("m");
    SEE("paused at");
    TYPE(ways_back[row]);
    SEE("Paused");
    SEE("# @");
    WIN_BY("p" RIGHT);
    SEE("new best");
}

TEST(a_save_made_while_the_menu_was_open_reaches_the_waiting_run)
{
    write_two_levels();
    START("set", "--continue");
    TYPE(".");
    SEE("# @");
    TYPE("m");
    SEE("paused at");
    scratch_write("set/2.level", "title: Longer\n#@      E#\n##########\n");
    SEE("Longer");
    TYPE(ENTER "p");
    SEE("# @'    E#");
}

TEST(the_menu_follows_the_folder_and_keeps_its_place)
{
    write_two_levels();
    START("set");
    TYPE(DOWN);
    SEE(">  2 Way Back");
    scratch_write("set/1.level", "title: Newcomer\n" CORRIDOR);
    SEE("   1 Newcomer\n"
        "   2 Doorstep\n"
        ">  3 Way Back\n");
    ck_assert_int_eq(remove("set/10.level"), 0);
    SEE(">  2 Doorstep");
    TYPE(ENTER);
    SEE("#@'");
    scratch_write("set/3.level", "title: Latecomer\n" CORRIDOR);
    TYPE("m");
    SEE("3 Latecomer");
}

TEST(the_menu_says_why_it_leaves_a_file_out)
{
    write_two_levels();
    scratch_write("set/a.level.txt", CORRIDOR);
    START("set");
    SEE("a.level.txt");
    SEE("won 0/2");
}

TEST(the_menu_previews_the_chosen_level)
{
    write_two_levels();
    START("set");
    SEE("#   E#");
    TYPE(DOWN);
    SEE("#E   #");
}
