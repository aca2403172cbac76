/* Showing a run to others: export, --ghost, and replay of the best run. */
#include "command.h"
#include "files.h"
#include "game.h"

#define TRACK "title: A \"Track\"\n#  @      E#\n############\n"

static void win(void)
{
    PLAY(TRACK);
    WIN_BY(RIGHT);
    QUIT();
}

TEST(the_best_run_is_exported_shown_and_raced)
{
    scratch_write("a.level", TRACK);
    ASSERT_REFUSED("no best run", "export", "a.level", "-o", "ann.replay");
    ASSERT_REFUSED("no best run", "replay", "a.level");
    win();
    ASSERT_RUN(0, "export", "a.level", "-o", "ann.replay");
    ASSERT_RUN(0, "trace", "a.level", "ann.replay");
    ASSERT_CONTAINS(output, "\twon\t");
    START("replay", "a.level");
    SEE("time 0.33");
    QUIT();
    SHELL("rm -r data");
    PLAY_WITH(TRACK, "--ghost", "ann.replay");
    TYPE(LEFT);
    WAIT_UNTIL(game_sent, "ann");
}

TEST(a_run_of_another_level_is_neither_raced_nor_exported)
{
    win();
    ASSERT_RUN(0, "export", "a.level", "-o", "ann.replay");
    scratch_write("b.level", CORRIDOR);
    ASSERT_REFUSED("not a run of this level", "export", "b.level", "ann.replay", "-o", "b.cast");
    START("b.level", "--ghost", "ann.replay");
    SEE_EXIT(2);
    SEE("cannot be raced");
}

TEST(a_cast_has_a_header_and_timed_frames_and_replaces_only_a_cast)
{
    win();
    ASSERT_RUN(0, "export", "a.level", "-o", "a.cast");
    ASSERT_RUN(0, "export", "a.level", "-o", "a.cast");
    const char *cast = file_text("a.cast");
    ASSERT_CONTAINS(cast, "{\"version\": 2, \"width\": 80, \"height\": 24,");
    ASSERT_CONTAINS(cast, "\"title\": \"A \\\"Track\\\"\"}\n[0.000000, \"o\", \"");
    ASSERT_CONTAINS(cast, "\n[0.333333, \"o\", \"");
    ASSERT_LACKS(cast, "\033");
    scratch_write("notes.cast", "mine\n");
    ASSERT_REFUSED("left alone", "export", "a.level", "-o", "notes.cast");
    ASSERT_REFUSED(".replay or .cast", "export", "a.level", "-o", "a.level");
    ck_assert_str_eq(file_text("notes.cast"), "mine\n");
}
