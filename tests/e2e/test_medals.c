/* What there is to beat: the ace run, splits, the time with all gems, and a changed map's record.
 */
#include <stdio.h>

#include "command.h"
#include "files.h"
#include "game.h"

/* Running straight to the exit takes 20 ticks, which is 0.33 seconds. */
#define TRACK "#  @   !* E#\n############\n"

static void write_run(const char *path, const char *keys)
{
    char text[256];
    snprintf(text, sizeof text, "wallkick replay 1\n%s", keys);
    scratch_write("keys.replay", text);
    scratch_write("a.level", "par: 5\n" TRACK);
    ASSERT_RUN(0, "export", "a.level", "keys.replay", "-o", "whole.replay");
    ck_assert_int_eq(rename("whole.replay", path), 0);
}

TEST(a_time_as_good_as_the_ace_run_earns_its_medal_and_that_run_can_be_raced)
{
    write_run("a.ace", "10 -\n20 R\n");
    PLAY("par: 5\n" TRACK);
    TYPE("x");
    SEE("Racing the ace run: a model's, in 0.50");
    WIN_BY(RIGHT);
    SEE("0.33  ace");
    SEE("gems 1 of 1, all in 0.33");
}

TEST(an_ace_run_that_does_not_win_sets_no_medal)
{
    write_run("a.ace", "40 -\n");
    PLAY("par: 5\n" TRACK);
    TYPE("x");
    SEE("no ace run");
    WIN_BY(RIGHT);
    SEE("0.33  gold");
}

/* Forty levels with different fingerprints. Only the last has a record, and an ace run. */
static void win_the_last_of_many(const char *ace_keys)
{
    SHELL("mkdir game; for n in $(seq 39); do"
          " printf \"#@%${n}sE#\\n###\\n\" '' >game/$n.level; done");
    write_run("game/40.ace", ace_keys);
    scratch_write("game/40.level", "title: Last\npar: 5\n" TRACK);
    START("game/40.level", "--player", "ann");
    SEE("time");
    WIN_BY(RIGHT);
    SEE("rank 1");
    QUIT();
    START("game", "--player", "ann");
    SEE("won 1/40   gold 1");
    SEE_NO("Last");
}

static const struct {
    const char *ace_keys, *shown;
} aces[] = {{"20 R\n", "0.33 ace"}, {"40 -\n", "0.33 gold"}};

TEST_EACH(a_level_that_scrolls_into_the_menu_has_its_medal, aces)
{
    win_the_last_of_many(aces[row].ace_keys);
    TYPE("\033[F");
    SEE(aces[row].shown);
}

TEST(the_board_knows_the_ace_of_a_level_that_the_menu_has_not_shown)
{
    win_the_last_of_many("20 R\n");
    TYPE("\t" LEFT LEFT);
    SEE("Board: Last");
    SEE(" ace");
}

TEST(the_ending_counts_an_ace_that_the_menu_has_not_shown)
{
    write_run("a.ace", "20 R\n");
    PLAY("par: 5\n" TRACK);
    WIN_BY(RIGHT);
    QUIT();
    scratch_write("game/b.level", "#@ E#\n#####\n");
    SHELL("mv a.level a.ace game");
    START("game", "--continue");
    SEE("time");
    WIN_BY(RIGHT);
    TYPE(ENTER);
    SEE("1 gold, 1 ace");
}

TEST(a_medal_in_the_menu_follows_a_saved_change_of_par)
{
    win_the_last_of_many("10 -\n20 R\n");
    TYPE("\033[F");
    SEE("0.33 ace");
    scratch_write("game/40.level", "title: Last\npar: 0.4\n" TRACK);
    SEE("0.33 gold");
    scratch_write("game/40.level", "title: Last\npar: 4\n" TRACK);
    SEE("0.33 ace");
}

/* The hazard is there because a level with movers cannot be played until it is made ready. */
TEST(the_menu_counts_a_win_of_which_only_the_run_with_most_gems_is_left)
{
    scratch_write("game/a.level", "h: hazard right 2\n h\n\n\n" TRACK);
    START("game");
    TYPE(ENTER);
    WIN_BY(RIGHT);
    QUIT();
    SHELL("for file in " RECORDS "*.replay; do mv $file ${file%.replay}.gems; done");
    START("game");
    SEE("won 1/1");
}

TEST(rate_writes_a_run_that_serves_as_the_ace)
{
    scratch_write("a.level", "par: 5\n" TRACK);
    ASSERT_RUN(0, "rate", "a.level", "-o", "a.ace");
    PLAY("par: 5\n" TRACK);
    TYPE("x");
    SEE("Racing the ace run");
}

TEST(a_checkpoint_shows_the_split_against_the_best_run)
{
    PLAY(TRACK);
    WIN_BY(RIGHT);
    QUIT();
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", only_file(RECORDS "*.replay"));
    write_run(path, "30 -\n20 R\n");
    PLAY(TRACK);
    TYPE(RIGHT);
    WAIT_UNTIL(game_sent, "0.50 ahead");
}

static const struct {
    const char *map, *shown;
} changes[] = {
    {"#  @      E#\n############\n#\n", "0.33"},
    {"#  @          E#\n################\n", "  won  "},
};

TEST_EACH(a_changed_map_stays_won_and_keeps_a_time_that_still_wins, changes)
{
    char text[256];
    PLAY("#  @      E#\n############\n");
    WIN_BY(RIGHT);
    QUIT();
    const char *record = strrchr(only_file(RECORDS "*.replay"), '/') + 1;
    snprintf(text, sizeof text, "formerly: %.16s\n%s", record, changes[row].map);
    scratch_write("game/a.level", text);
    START("game");
    SEE("won 1/1");
    SEE(changes[row].shown);
    QUIT();
    scratch_write("game/a.level", changes[row].map);
    START("game");
    SEE("won 0/1");
}
