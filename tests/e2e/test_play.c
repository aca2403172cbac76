/* Playing one level: moving, winning, the keys that interrupt, recording and replaying. */
#include <stdlib.h>

#include "command.h"
#include "faults.h"
#include "files.h"
#include "game.h"

TEST(the_level_is_drawn_as_written_between_two_status_rows)
{
    PLAY("title: Every Tile\n"
         "#  * !   ===   v <> E%\n"
         "# @   /#\\   ^        %\n"
         "######################\n");
    SEE("#  * !   ===   v <> E%\n"
        "# @'  /#\\   ^        %\n"
        "######################\n");
    SEE("? help");
    ASSERT_CONTAINS(pty_row(game, 0), "Every Tile");
    ASSERT_CONTAINS(pty_row(game, 0), "deaths 0  gems 0/1");
    ASSERT_CONTAINS(pty_row(game, 23), "tap Left/Right to run, Down to stop");
}

TEST(the_level_waits_for_the_first_key)
{
    PLAY("#@ #\n"
         "#  #\n"
         "####\n");
    CATCH_UP();
    TYPE("n");
    SEE("tick 0  x 1.50 y 0.56");
    TYPE("p" DOWN);
    SEE("#@'#\n"
        "####\n");
}

TEST(reaching_the_exit_wins_with_the_gems_on_the_way)
{
    PLAY("#*@ * E#\n"
         "########\n");
    WIN_BY(RIGHT);
    SEE("gems 1 of 2");
    TYPE("q");
    SEE_EXIT(0);
}

TEST(a_wall_is_stuck_to_and_kicked_off)
{
    PLAY("     #\n"
         "     #\n"
         "     #\n"
         "    @#\n"
         "######\n");
    TYPE("n" RIGHT " nnnn");
    SEE("wall right");
    TYPE(" nn");
    SEE("vx -");
    SEE("air");
}

TEST(death_returns_the_player_to_the_checkpoint)
{
    PLAY("#@  !      ^#\n"
         "#############\n");
    TYPE(RIGHT);
    SEE("deaths 1");
    SEE("#   @'     ^#");
}

TEST(restart_puts_everything_back)
{
    PLAY("#@ * #\n"
         "######\n");
    TYPE(RIGHT);
    SEE("gems 1/1");
    TYPE("r");
    SEE("#@'* #");
    SEE("gems 0/1");
}

static const char *const pause_keys[] = {"p", ESCAPE};

TEST_EACH(a_paused_game_takes_no_moves, pause_keys)
{
    PLAY(ROOM);
    TYPE(pause_keys[row]);
    SEE("Paused");
    TYPE(RIGHT "n");
    SEE("tick 0  x 1.50");
    TYPE("n");
    SEE("tick 1  x 1.50");
}

TEST(play_goes_on_after_a_pause)
{
    PLAY(CORRIDOR);
    TYPE("p");
    SEE("Paused");
    WIN_BY("p" RIGHT);
}

TEST(help_names_the_keys_and_the_tiles)
{
    PLAY(ROOM);
    TYPE("?");
    SEE("jump; on a wall, kick");
    SEE("checkpoint");
    TYPE(ESCAPE);
    SEE("#@'  #");
}

TEST(quit_asks_first_in_mid_run)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("@#");
    TYPE("q");
    SEE("Quit this run?");
    TYPE("n" LEFT);
    SEE("#@");
    TYPE("qy");
    SEE_EXIT(0);
}

TEST(quit_does_not_ask_before_the_first_move)
{
    PLAY(ROOM);
    TYPE("q");
    SEE_EXIT(0);
}

TEST(a_sign_shows_the_words_for_the_controls_in_force)
{
    static const char level[] = "a: sign Tap {right}. | Hold {right}.\n"
                                "#@  a#\n"
                                "######\n";
    PLAY(level);
    TYPE(RIGHT);
    SEE(" Tap Right.");
    PLAY_WITH(level, "--controls=hold");
    TYPE(RIGHT);
    SEE(" Hold Right.");
}

TEST(the_view_follows_the_player_along_a_long_level)
{
    next_game = (struct pty_options){.rows = 12, .columns = 40};
    PLAY("#@                                           %\n"
         "##############################################\n");
    SEE("#@'");
    SEE_NO("%");
    TYPE(RIGHT);
    SEE("@%");
}

struct glide {
    uint32_t character;
    int column, short_steps;
};

/* A game that sleeps through a thing's movement still draws it once a second, in long leaps. */
static bool glides(struct pty *pty, const void *context)
{
    enum {
        CLEAR_OF_THE_START = 30
    };
    struct glide *glide = *(struct glide *const *)context;
    for (int row = 1; row < pty->rows - 1; row++) {
        const char *line = pty_row(pty, row);
        const char *found = strchr(line, (int)glide->character);
        const int column = found ? (int)(found - line) : 0;
        if (column > CLEAR_OF_THE_START && column != glide->column) {
            glide->short_steps += abs(column - glide->column) <= 3;
            glide->column = column;
        }
    }
    return glide->short_steps >= 4;
}

TEST(a_hazard_glides_while_the_player_stands_still)
{
    struct glide *glide = &(struct glide){.character = 'X'};
    PLAY("h: hazard right 45 speed 15\n"
         "@    h                                                                      E\n"
         "#############################################################################\n");
    TYPE(DOWN);
    WAIT_UNTIL(glides, &glide);
}

TEST(the_ghost_glides_while_the_player_stands_still)
{
    struct glide *glide = &(struct glide){.character = 'a'};
    PLAY("@                                                                           E\n"
         "#############################################################################\n");
    WIN_BY(RIGHT);
    TYPE("r");
    SEE_NO("Level complete!");
    TYPE(DOWN);
    WAIT_UNTIL(glides, &glide);
}

TEST(a_recorded_win_traces_and_replays_to_a_win)
{
    PLAY_WITH(CORRIDOR, "--record", "a.replay");
    WIN_BY(RIGHT);
    QUIT();
    ASSERT_RUN(0, "trace", "a.level", "a.replay");
    ASSERT_CONTAINS(output, "\twon\t");
    ck_assert_str_eq(errors, "");

    START("replay", "a.level", "a.replay");
    SEE("Replay: won");
    TYPE("q");
    SEE_EXIT(0);
}

TEST(an_unfinished_run_is_recorded_on_quitting)
{
    PLAY_WITH(ROOM, "--record=a.replay");
    TYPE(RIGHT);
    SEE("@#");
    QUIT();
    START("replay", "a.level", "a.replay");
    SEE("Replay: finished");
    SEE("@#");
}

static void assert_recording_wins(const char *path)
{
    ASSERT_RUN(0, "trace", "a.level", path);
    ASSERT_CONTAINS(output, "\twon\t");
}

TEST(an_attempt_never_replaces_a_recorded_win)
{
    PLAY_WITH(CORRIDOR, "--record", "a.replay");
    WIN_BY(RIGHT);
    QUIT();
    PLAY_WITH(CORRIDOR, "--record", "a.replay");
    TYPE(".");
    SEE("# @");
    QUIT();
    SEE("'a.replay' holds a win");
    assert_recording_wins("a.replay");
}

static const bool leaves_at_once[] = {false, true};

TEST_EACH(a_win_that_cannot_be_written_is_kept_for_another_try, leaves_at_once)
{
    SHELL("mkdir out");
    PLAY_WITH(CORRIDOR, "--record", "out/a.replay");
    SHELL("rmdir out");
    WIN_BY(RIGHT);
    SEE("cannot write 'out/a.replay'");
    TYPE("r.");
    SEE("# @");
    SHELL("mkdir out");
    if (!leaves_at_once[row])
        SEE("The replay is now saved.");
    QUIT();
    assert_recording_wins("out/a.replay");
}

TEST(a_pipe_that_nothing_reads_does_not_hang_the_game)
{
    SHELL("mkfifo pipe");
    PLAY_WITH(CORRIDOR, "--record", "pipe");
    WIN_BY(RIGHT);
    SEE("cannot write 'pipe': nothing is reading it");
    CATCH_UP();
    SHELL("cat pipe >a.replay");
    QUIT();
    assert_recording_wins("a.replay");
}

TEST(a_replay_on_another_level_says_so)
{
    scratch_write("a.level", CORRIDOR);
    scratch_write("b.level", ROOM);
    ASSERT_RUN(0, "solve", "a.level", "-o", "a.replay");
    START("replay", "b.level", "a.replay");
    SEE("does not match this level");
}

TEST(recording_refuses_to_overwrite_what_is_no_replay)
{
    scratch_write("a.level", CORRIDOR);
    START("a.level", "--record", "a.level");
    SEE_EXIT(2);
    SEE("'a.level' exists and is not a replay");
    ck_assert_str_eq(file_text("a.level"), CORRIDOR);
}

static const struct {
    const char *make, *message;
} unplayable[] = {
    {"printf '" BROKEN_AT_2_4 "' >a.level", "a.level:2:4: error: unknown character"},
    {"mkfifo a.level", "a.level:1:1: error: this is a pipe or device"},
    {"ln -s /dev/zero a.level", "a.level:1:1: error: this is a pipe or device"},
    {"mkdir a.level", "no .level files in 'a.level'"},
};

TEST_EACH(what_cannot_be_played_is_reported_at_once, unplayable)
{
    SHELL(unplayable[row].make);
    START("a.level");
    SEE_EXIT(2);
    SEE(unplayable[row].message);
}

static const struct {
    size_t columns, rows;
} largest[] = {{20000, 800}, {3200, 5000}};

TEST_EACH(a_level_at_the_size_limit_plays, largest)
{
    write_plain("a.level", largest[row].columns, largest[row].rows);
    next_game.launch.prepare = fault_little_memory;
    START("a.level");
    SEE("@'\n"
        "##\n");
    TYPE(".");
    SEE(" @'\n"
        "###\n");
}
