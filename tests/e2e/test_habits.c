/* Keys as fingers really press them, and as terminals that get it half right report them. */
#include "files.h"
#include "game.h"

#define A_RELEASE "\033[120;1:3u"
#define TEN_TICKS "nnnnnnnnnn"
#define FIELD                                                                                      \
    "#          @                    #\n"                                                          \
    "#################################\n"

enum {
    REPEAT_MS = 20
};

static bool never(struct pty *pty, const void *unused)
{
    (void)pty;
    (void)unused;
    return false;
}

/* The pause is part of the input here. It is not a wait for the game. */
static void keep_silent(int ms)
{
    pty_wait(game, never, NULL, ms);
}

static void repeat_until_seen(const char *key, const char *picture)
{
    for (int ms = 0; ms < PATIENCE_MS && !game_shows(game, picture); ms += REPEAT_MS) {
        TYPE(key);
        keep_silent(REPEAT_MS);
    }
    ASSERT_ON_SCREEN(game_shows(game, picture), picture);
}

TEST(a_plain_letter_is_a_tap_even_where_other_keys_have_releases)
{
    PLAY(FIELD);
    TYPE(A_RELEASE "nd" TEN_TICKS);
    SEE("vx 20.0");
    TYPE("s" TEN_TICKS);
    SEE("tick 20");
    SEE("vx 0.0");
}

static const char *const spaces[] = {" ", "\033[32;57;32;1;0;1_\033[32;57;32;0;0;1_"};

TEST_EACH(a_space_with_no_true_release_makes_a_full_jump_each_time, spaces)
{
    PLAY("#E#\n"
         "# #\n"
         "# #\n"
         "# #\n"
         "# #\n"
         "#=#\n"
         "# #\n"
         "#@#\n"
         "###\n");
    TYPE(A_RELEASE);
    TYPE(spaces[row]);
    SEE("#@#\n"
        "#=#");
    repeat_until_seen(spaces[row], "Level complete!");
}

static const struct {
    const char *pause, *quit;
} echoes[] = {
    {"\033[112u\033[112u", "\033[113u\033[113u"},
    {"\033[80;25;112;1;0;1_\033[80;25;112;1;0;1_", "\033[81;16;113;1;0;1_\033[81;16;113;1;0;1_"},
};

TEST_EACH(a_repeat_or_release_sent_as_a_press_neither_toggles_nor_confirms, echoes)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("@#");
    TYPE(echoes[row].quit);
    SEE("Quit this run?");
    TYPE("n");
    SEE_NO("Quit this run?");
    TYPE(echoes[row].pause);
    SEE("Paused");
    TYPE("g");
    SEE("Ghost hidden.");
    SEE("Paused");
}

TEST(plain_repeats_of_quit_do_not_answer_its_question_but_a_second_press_does)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("@#");
    TYPE("q");
    SEE("Quit this run?");
    keep_silent(200);
    TYPE("qqqn");
    CATCH_UP();
    TYPE("q");
    SEE("Quit this run?");
    keep_silent(200);
    TYPE("q");
    SEE_EXIT(0);
}

TEST(konsole_s_azerty_a_runs_left)
{
    PLAY("#E  @#\n"
         "######\n");
    WIN_BY("\033[81;0;97;1;0;1_");
}

static const char *const other_scripts_ctrl_c[] = {"\033[1089;5u", "\033[12618;5u"};

TEST_EACH(ctrl_c_quits_on_another_script_with_no_base_key, other_scripts_ctrl_c)
{
    PLAY(ROOM);
    TYPE(other_scripts_ctrl_c[row]);
    SEE_EXIT(0);
}

TEST(keypad_digits_act_as_digits)
{
    scratch_write(SETTINGS, "right: 6\n");
    PLAY(CORRIDOR);
    WIN_BY("\033[57405;129u");
}

TEST(a_pause_inside_a_paste_does_not_turn_the_rest_into_keys)
{
    PLAY(CORRIDOR);
    TYPE("\033[200~some");
    keep_silent(1300);
    TYPE("qy\033[201~");
    WIN_BY(RIGHT);
}

TEST(a_run_that_will_go_on_by_itself_is_marked)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("~~@#");
    SEE("running >>");
    TYPE(DOWN);
    SEE_NO("running >>");
    SEE_NO("~");
}

TEST(a_key_that_cuts_off_a_held_key_s_repeats_brings_advice)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("@#");
    keep_silent(200);
    TYPE(RIGHT RIGHT RIGHT "x");
    SEE("still running: Down stops");
    TYPE(DOWN);
    SEE("tap Left/Right to run");
}

TEST(a_key_held_through_a_death_does_not_run_again)
{
    PLAY("#@     ^#\n"
         "#########\n");
    repeat_until_seen(RIGHT, "let go, then press again to run");
    repeat_until_seen(RIGHT, "#@'");
    SEE("tap Left/Right to run");
    SEE("deaths 1");
    keep_silent(200);
    TYPE(RIGHT);
    SEE("deaths 2");
}

TEST(pushing_away_from_a_wall_brings_advice)
{
    PLAY("#  @ #\n"
         "#    #\n#    #\n#    #\n#    #\n#    #\n#    #\n#    #\n#    #\n#    #\n#    #\n"
         "######\n");
    TYPE("n" RIGHT TEN_TICKS TEN_TICKS TEN_TICKS);
    SEE("tick 30");
    TYPE(LEFT "p");
    SEE("Down lets go");
}

TEST(the_help_names_terminals_that_give_hold_controls)
{
    PLAY(ROOM);
    TYPE("?");
    SEE("Hold controls: kitty");
}
