/* Records and ghosts, and that no fault of storage loses an earlier record. */
#include <signal.h>
#include <stdio.h>

#include "command.h"
#include "faults.h"
#include "files.h"
#include "game.h"

/* Running straight to the exit always takes the same time, and going left first takes longer. */
#define TRACK                                                                                      \
    "title: Track\n"                                                                               \
    "par: 60\n"                                                                                    \
    "#  @  *   E#\n"                                                                               \
    "############\n"
#define STRAIGHT_TIME "0.33"

#define ANY_RECORD RECORDS "*.replay"

static void win_slowly(void)
{
    TYPE(LEFT);
    SEE("#@");
    WIN_BY(RIGHT);
}

static void set_slow_record(void)
{
    PLAY(TRACK);
    win_slowly();
    QUIT();
    SHELL("cp " ANY_RECORD " earlier");
}

static void assert_earlier_record_stands(void)
{
    SHELL("cmp " ANY_RECORD " earlier");
}

static void see_straight_time_in_menu(void)
{
    START(".");
    SEE(STRAIGHT_TIME " gold   *1/1");
}

TEST(a_win_is_found_again_as_a_record_and_a_ghost)
{
    scratch_write("a.level", TRACK);
    START(".");
    SEE("won 0/1");
    WIN_BY(ENTER RIGHT);
    SEE("new best");
    TYPE("q");
    SEE_EXIT(0);

    see_straight_time_in_menu();
    TYPE(ENTER "n"
               "nnnnnnnnnnnnn");
    SEE("tick 13");
    SEE("#  @' *a  E#");
    TYPE("g");
    SEE("#  @' *   E#");
    TYPE("b");
    SEE("Best run: won");
}

TEST(a_record_is_a_replay_that_wins)
{
    set_slow_record();
    ASSERT_RUN(0, "trace", "a.level", "earlier");
    ASSERT_CONTAINS(output, "\twon\t");
}

TEST(only_a_faster_run_replaces_the_record)
{
    set_slow_record();
    PLAY(TRACK);
    WIN_BY(RIGHT);
    SEE("new best, by");
    TYPE("r");
    SEE_NO("Level complete!");
    win_slowly();
    SEE("best " STRAIGHT_TIME);
    QUIT();
    see_straight_time_in_menu();
}

TEST(the_smallest_window_shows_the_medal_the_gain_and_the_next_time_to_beat)
{
    next_game = (struct pty_options){.rows = 12, .columns = 40};
    PLAY("par: 0.3\n"
         "#  @      E#\n"
         "############\n");
    win_slowly();
    SEE("bronze");
    SEE("next: silver in 0.45");
    TYPE("r");
    SEE_NO("Level complete!");
    WIN_BY(RIGHT);
    SEE("time 0.33  silver");
    SEE("new best, by");
    SEE("next: gold in 0.30");
    WAIT_UNTIL(game_shows_one_player, NULL);
}

TEST(without_xdg_variables_records_go_under_home)
{
    next_game.launch.environment = LIST("XDG_DATA_HOME");
    PLAY(CORRIDOR);
    WIN_BY(RIGHT);
    QUIT();
    ck_assert_uint_eq(count_files(".local/share/wallkick/records/*.replay"), 1);
}

TEST(two_games_at_once_keep_the_better_run)
{
    PLAY(TRACK);
    struct pty *slower = game;
    START("a.level");
    SEE("#  @");
    WIN_BY(RIGHT);
    QUIT();
    game = slower;
    win_slowly();
    SEE("best " STRAIGHT_TIME);
    ck_assert(!game_sent(game, "new best"));
    QUIT();
    see_straight_time_in_menu();
}

#define DETOUR                                                                                     \
    "#*  @  E#\n"                                                                                  \
    "#########\n"

TEST(the_run_that_took_the_most_gems_is_kept_beside_a_faster_one)
{
    PLAY(DETOUR);
    win_slowly();
    WIN_BY("r" RIGHT);
    SEE("new best, by");
    QUIT();
    SHELL("sed -i /most-gems/d " ANY_RECORD);
    START(".");
    SEE("*1/1");
}

static const struct {
    const char *level, *shown;
} bare_counts[] = {
    {"#*** @  E#\n##########\n", "*3/3"},
    {"#####\n#***#@  E#\n##########\n", "*0/3"},
};

/* Version 1.0 wrote such counts. */
TEST_EACH(a_count_of_gems_without_its_run_stands_only_if_they_are_in_reach, bare_counts)
{
    PLAY(bare_counts[row].level);
    WIN_BY(RIGHT);
    QUIT();
    SHELL("sed -i '2i most-gems: 3' " ANY_RECORD);
    START(".");
    SEE(bare_counts[row].shown);
    SEE("won 1/1");
}

TEST(a_record_that_could_not_be_saved_is_saved_once_it_can_be)
{
    scratch_write("data", "a file is in the folder's way");
    PLAY(TRACK);
    WIN_BY(RIGHT);
    SEE("Record not saved");
    SHELL("rm data");
    SEE("The record is now saved.");
    QUIT();
    SEE_NO("not saved");
    see_straight_time_in_menu();
}

static void (*const kills[])(void) = {fault_killed_before_flushing, fault_killed_before_renaming};

TEST_EACH(a_kill_during_a_save_loses_no_record_and_blocks_no_later_save, kills)
{
    set_slow_record();
    next_game.launch.prepare = kills[row];
    PLAY(TRACK);
    TYPE(RIGHT);
    SEE_EXIT(STATUS_SIGNALLED + SIGSYS);
    assert_earlier_record_stands();

    PLAY(TRACK);
    WIN_BY(RIGHT);
    QUIT();
    see_straight_time_in_menu();
}

/* The player is told in the game, and again afterwards in case that went by unread. */
static void win_but_fail_to_save(void (*fault)(void), const char *message)
{
    next_game.launch.prepare = fault;
    START("a.level");
    SEE("#  @");
    WIN_BY(RIGHT);
    SEE(message);
    QUIT();
    SEE(message);
}

TEST(a_full_disk_is_reported_and_loses_no_record)
{
    set_slow_record();
    win_but_fail_to_save(fault_disk_fills_up, "Record not saved: No space left on device");
    assert_earlier_record_stands();
    ck_assert_uint_eq(count_files(RECORDS ".*.tmp"), 0);
}

TEST(a_read_only_home_is_reported_and_loses_no_record)
{
    set_slow_record();
    SHELL("chmod -R a-w data");
    win_but_fail_to_save(fault_permissions_bind_root, "Record not saved: Permission denied");
    SHELL("chmod -R u+w data");
    assert_earlier_record_stands();
}

TEST(a_record_from_a_newer_version_is_left_alone)
{
    set_slow_record();
    SHELL("echo 'wallkick replay 99' >earlier; cp earlier " ANY_RECORD);
    win_but_fail_to_save(NULL, "Record not saved");
    assert_earlier_record_stands();
}

static const char *const damages[] = {
    ": >earlier",
    "head -c 50 " ANY_RECORD " >earlier",
    "sed 's/ R$/ L/' " ANY_RECORD " >earlier",
};

TEST_EACH(a_damaged_record_is_reported_and_kept_aside, damages)
{
    set_slow_record();
    SHELL(damages[row]);
    SHELL("cp earlier " ANY_RECORD);
    START(".");
    SEE("A damaged record is kept aside");
    SEE("won 0/1");
    WIN_BY(ENTER RIGHT);
    QUIT();
    SHELL("cmp " RECORDS "*.damaged earlier");
    see_straight_time_in_menu();
}

TEST(an_edited_level_neither_inherits_nor_erases_the_record)
{
    PLAY(TRACK);
    WIN_BY(RIGHT);
    QUIT();
    scratch_write("a.level", "title: Track\n" CORRIDOR);
    START(".");
    SEE("won 0/1");
    WIN_BY(ENTER RIGHT);
    QUIT();
    scratch_write("a.level", TRACK);
    see_straight_time_in_menu();
}

static void win_for_no_record(const char *reason)
{
    WIN_BY(RIGHT);
    SEE(reason);
    QUIT();
    ck_assert_uint_eq(count_files(ANY_RECORD), 0);
}

TEST(a_run_on_a_map_that_changed_sets_no_record)
{
    PLAY(TRACK);
    TYPE(LEFT);
    SEE("#@");
    SHELL("sed -i 's/[*]/ /' a.level");
    SEE("Reloaded.");
    win_for_no_record("no record: the level was reloaded");
}

static const char *const harmless_edits[] = {
    "touch a.level",
    "chmod 600 a.level",
    "cp a.level b; mv b a.level",
    "sed -i 's/Track/Lane/; s/$/  /' a.level",
    "sed -i 's/^par.*/&\\ns: sign Hello/; s/ E/sE/' a.level",
};

TEST_EACH(a_save_that_leaves_play_alone_keeps_the_run_and_its_recording, harmless_edits)
{
    PLAY_WITH(TRACK, "--record=run");
    TYPE(LEFT);
    SEE("#@");
    SHELL(harmless_edits[row]);
    SEE("Reloaded.");
    WIN_BY(RIGHT);
    SEE("new best");
    QUIT();
    ASSERT_RUN(0, "trace", "a.level", "run");
    ASSERT_CONTAINS(output, "\twon\t");
    START(".");
    SEE("won 1/1");
}

TEST(a_run_with_a_teleport_sets_no_record)
{
    PLAY(TRACK);
    TYPE("i" RIGHT ENTER);
    win_for_no_record("no record: the player was moved");
}

TEST(a_run_begun_elsewhere_sets_no_record)
{
    PLAY_WITH(TRACK, "--at=3:9");
    win_for_no_record("no record: the player was moved");
}

TEST(a_stepped_run_sets_no_record)
{
    PLAY(TRACK);
    TYPE("nnp");
    win_for_no_record("no record: it was stepped");
}

TEST(an_assist_leaves_the_physics_alone_and_sets_no_record)
{
    scratch_write(SETTINGS, "speed: 50%\n");
    PLAY(TRACK);
    win_for_no_record("time " STRAIGHT_TIME "\n"
                      "par  1:00.00\n"
                      "no record: the speed is lowered\n");
}

TEST(players_keep_their_records_apart)
{
    PLAY_WITH(TRACK, "--player", "ada");
    WIN_BY(RIGHT);
    QUIT();
    START(".", "--player", "bob");
    SEE("won 0/1");
    START(".");
    SEE("won 0/1");
    START(".", "--player", "ada");
    SEE("won 1/1");
}

static const char *const bad_names[] = {
    "", "..", "../ada", "a/b", "-ada", "a b", "\xc3\xa9", "abcdefghijklmnopqrstuvwxyz0123456",
};

TEST_EACH(a_player_name_is_validated, bad_names)
{
    ASSERT_REFUSED("a player's name is 1 to 32 letters", "--player", bad_names[row]);
}
