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
