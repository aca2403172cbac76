/* The leaderboard that the players of one account share, and that no fault of it costs a record. */
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/resource.h>

#include "command.h"
#include "faults.h"
#include "files.h"
#include "game.h"

/* Running straight to the exit takes 20 ticks, which is 0.33 seconds. */
#define TRACK                                                                                      \
    "title: Track\n"                                                                               \
    "#  @      E#\n"                                                                               \
    "############\n"

#define PLAYERS "data/wallkick/players/"
#define DATABASE "data/wallkick/board.sqlite"
#define HEADING "rank\tplayer\tseconds\n"
#define HOME "\033[H"
#define PAGE_DOWN "\033[6~"

static char record_name[64];

static void win_as(const char *player)
{
    PLAY_WITH(TRACK, "--player", player);
    WIN_BY(RIGHT);
}

/* A first win gives the name of the level's records, and is then removed with all trace of it. */
static void begin(void)
{
    PLAY(TRACK);
    WIN_BY(RIGHT);
    QUIT();
    snprintf(record_name, sizeof record_name, "%s",
             strrchr(only_file(RECORDS "*.replay"), '/') + 1);
    SHELL("rm -r data");
}

/* As version 1.0 saves it: by a rename, with no word to the board. */
static void give_keys(const char *player, const char *keys)
{
    char path[PATH_MAX];
    char draft[PATH_MAX];
    char text[256];
    snprintf(path, sizeof path, PLAYERS "%s/%s", player, record_name);
    snprintf(draft, sizeof draft, PLAYERS "%s/draft", player);
    snprintf(text, sizeof text, "wallkick replay 1\nfingerprint: %.16s\n%s", record_name, keys);
    scratch_write(draft, text);
    ck_assert_int_eq(rename(draft, path), 0);
}

static void give(const char *player, int ticks)
{
    char keys[32];
    snprintf(keys, sizeof keys, "%d -\n20 R\n", ticks - 20);
    give_keys(player, ticks > 20 ? keys : "20 R\n");
}

static void assert_board(const char *expected)
{
    ASSERT_RUN(0, "board", "a.level");
    ck_assert_str_eq(output, expected);
    ASSERT_RUN(0, "board", "--rebuild", "a.level");
    ck_assert_str_eq(output, expected);
}

static sqlite3 *tamper(const char *statements)
{
    sqlite3 *database;
    ck_assert_int_eq(sqlite3_open(DATABASE, &database), SQLITE_OK);
    sqlite3_busy_timeout(database, PATIENCE_MS);
    ck_assert_int_eq(sqlite3_exec(database, statements, NULL, NULL, NULL), SQLITE_OK);
    return database;
}

static void begin_with_ann_ranked(void)
{
    begin();
    give("ann", 60);
    assert_board(HEADING "1\tann\t1.00\n");
}

#define BOB_THEN_ANN HEADING "1\tbob\t0.33\n2\tann\t1.00\n"

TEST(equal_times_share_a_rank)
{
    begin();
    assert_board(HEADING);
    give("dee", 120);
    give("cy", 60);
    give("bob", 60);
    give("eve", 30);
    assert_board(HEADING "1\teve\t0.50\n2\tbob\t1.00\n2\tcy\t1.00\n4\tdee\t2.00\n");
}

static const char *const false_runs[] = {"5 R\n", "20 L\n", "20 R\n9 -\n",
                                         "check: 5 00000000\n20 R\n", "\033[2J"};

TEST_EACH(a_forged_or_losing_record_is_never_ranked, false_runs)
{
    begin_with_ann_ranked();
    give_keys("cheat", false_runs[row]);
    assert_board(HEADING "1\tann\t1.00\n");
    give_keys("ann", false_runs[row]);
    assert_board(HEADING);
}

TEST(records_saved_with_no_word_to_the_board_join_it)
{
    begin_with_ann_ranked();
    give("bob", 20);
    assert_board(BOB_THEN_ANN);
    give("cy", 30);
    sqlite3_close(tamper("UPDATE levels SET swept = swept - 61"));
    PLAY(TRACK);
    TYPE(TAB);
    SEE("2 cy");
}

TEST(the_overall_table_counts_levels_won_before_time)
{
    begin();
    give("ann", 60);
    give("bob", 30);
    scratch_write("b.level", CORRIDOR);
    START("--player", "ann", "b.level");
    WIN_BY(RIGHT);
    QUIT();
    install_game();
    SHELL("mkdir -p bin/levels; cp a.level b.level bin/levels");
    ASSERT_RUN(0, "board");
    ASSERT_CONTAINS(output, "rank\tplayer\tseconds\tlevels\n1\tann\t1.");
    ASSERT_CONTAINS(output, "\t2\n2\tbob\t0.50\t1\n");
    START("--player", "bob");
    TYPE(TAB HOME);
    SEE("Board: overall");
    SEE("rank 2 of 2");
    SEE("2 won");
}

TEST(the_results_say_whom_a_win_passed_and_only_then)
{
    begin_with_ann_ranked();
    give("a-name-of-thirty-letters-or-so", 30);
    give("tied", 20);
    ASSERT_RUN(0, "board", "a.level");
    next_game = (struct pty_options){.rows = 12, .columns = 44};
    win_as("bob");
    SEE("rank 1 of 4");
    SEE("passed a-name-of-thirty-letters-or-so");
    TYPE("r");
    SEE_NO("rank 1");
    WIN_BY(RIGHT);
    SEE("rank 1 of 4");
    ASSERT_LACKS(pty_screen(game), "passed");
}

static void give_twenty_players(void)
{
    char name[8];
    begin();
    for (int i = 1; i <= 20; i++) {
        snprintf(name, sizeof name, "p%02d", i);
        give(name, 30 + (i == 11 ? 10 : i));
    }
}

TEST(the_smallest_window_shows_the_top_and_your_own_row)
{
    give_twenty_players();
    next_game = (struct pty_options){.rows = 12, .columns = 40};
    PLAY_WITH(TRACK, "--player", "p15");
    TYPE(TAB);
    SEE("rank 15 of 20");
    SEE("1 p01");
    SEE("15 p15 (you)");
}

TEST(a_run_below_the_top_ten_can_be_watched)
{
    give_twenty_players();
    PLAY(TRACK);
    TYPE(TAB);
    SEE("10 p10");
    ASSERT_LACKS(pty_screen(game), "p11");
    TYPE(PAGE_DOWN);
    SEE("10 p11");
    SEE("12 p12");
    TYPE(DOWN ENTER);
    SEE("p12's run: won");
}

TEST(one_key_races_the_player_above_and_another_the_leader)
{
    give_twenty_players();
    PLAY_WITH(TRACK, "--player", "p15");
    TYPE("u");
    SEE("Racing p14, rank 14, who took 0.73.");
    TYPE("y");
    SEE("Racing p01, rank 1, who took 0.51.");
    WIN_BY(RIGHT);
    SEE("rank 1 of 20, passed p01");
    TYPE("u");
    SEE("Nobody is ahead of you here.");
}

static void (*const kills[])(void) = {fault_killed_before_flushing, fault_killed_before_renaming};

TEST_EACH(a_kill_in_mid_save_leaves_the_board_equal_to_the_files, kills)
{
    begin_with_ann_ranked();
    next_game.launch.prepare = kills[row];
    PLAY_WITH(TRACK, "--player", "ann");
    TYPE(RIGHT);
    SEE_EXIT(STATUS_SIGNALLED + SIGSYS);
    win_as("bob");
    SEE("rank 1 of 2, passed ann");
    assert_board(BOB_THEN_ANN);
}

TEST(a_locked_database_stops_no_play_and_the_win_is_ranked_later)
{
    begin_with_ann_ranked();
    sqlite3 *holder = tamper("BEGIN IMMEDIATE");
    win_as("bob");
    SEE("new best");
    TYPE("r");
    SEE_NO("Level complete!");
    kill(game->process.pid, SIGKILL);
    SEE_EXIT(STATUS_SIGNALLED + SIGKILL);
    sqlite3_close(holder);
    PLAY(TRACK);
    TYPE(TAB);
    SEE("1 bob");
    assert_board(BOB_THEN_ANN);
}

static void leave_room_for_a_record_alone(void)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, 1000});
}

TEST(a_database_that_cannot_grow_loses_no_record)
{
    begin_with_ann_ranked();
    next_game.launch.prepare = leave_room_for_a_record_alone;
    win_as("bob");
    SEE("Your record is saved");
    QUIT();
    assert_board(BOB_THEN_ANN);
}

static const char *const harms[] = {
    "rm " DATABASE,
    ": >" DATABASE,
    "echo this is no database at all >" DATABASE,
    "truncate -s 5000 " DATABASE,
    "yes | dd of=" DATABASE " bs=4096 seek=2 count=2 conv=notrunc iflag=fullblock",
};

TEST_EACH(a_missing_or_damaged_database_is_made_again, harms)
{
    begin_with_ann_ranked();
    ck_assert_int_eq(command_run((struct launch){.argv = LIST("sh", "-c", harms[row])}), 0);
    win_as("bob");
    SEE("rank 1 of 2, passed ann");
    assert_board(BOB_THEN_ANN);
}

TEST(a_database_can_be_deleted_while_games_have_it_open)
{
    begin_with_ann_ranked();
    win_as("bob");
    SEE("rank 1 of 2");
    struct pty *first = game;
    SHELL("rm " DATABASE);
    win_as("cy");
    SEE("rank 1 of 3");
    game = first;
    TYPE(TAB);
    SEE("1 cy");
}

TEST(a_newer_database_is_left_alone_even_by_a_game_that_has_it_open)
{
    begin_with_ann_ranked();
    PLAY_WITH(TRACK, "--player", "bob");
    TYPE("y");
    SEE("Racing ann");
    sqlite3_close(tamper("ALTER TABLE times RENAME TO later; PRAGMA user_version = 2"));
    WIN_BY(RIGHT);
    SEE("Your record is saved");
    QUIT();
    ASSERT_REFUSED("from a newer wallkick", "board", "--rebuild", "a.level");
    sqlite3_close(tamper("ALTER TABLE later RENAME TO times; PRAGMA user_version = 1"));
    assert_board(BOB_THEN_ANN);
}

TEST(a_rebuild_drops_what_no_file_bears_out_and_a_bad_name_is_never_shown)
{
    begin_with_ann_ranked();
    sqlite3_close(tamper("INSERT INTO times SELECT level, char(27) || 'c', 90 FROM levels;"
                         "INSERT INTO times SELECT level, 'gone', 120 FROM levels"));
    ASSERT_RUN(0, "board", "a.level");
    ck_assert_str_eq(output, HEADING "1\tann\t1.00\n2\tgone\t2.00\n");
    ASSERT_RUN(0, "board", "--rebuild", "a.level");
    ck_assert_str_eq(output, HEADING "1\tann\t1.00\n");
}
