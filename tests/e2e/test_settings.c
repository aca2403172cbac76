/* The settings screen. */
#include "command.h"
#include "files.h"
#include "game.h"

#define TO_RUN_RIGHT DOWN DOWN DOWN DOWN

static void open_settings(void)
{
    TYPE("=");
    SEE("> controls");
}

TEST(a_new_key_works_at_once_and_next_time)
{
    PLAY(CORRIDOR);
    open_settings();
    TYPE(TO_RUN_RIGHT ENTER "x");
    SEE("x Right");
    TYPE("=");
    SEE_NO("Settings");
    WIN_BY("x");
    QUIT();
    ck_assert_str_eq(file_text(SETTINGS), "right: x\n");
    PLAY(CORRIDOR);
    WIN_BY("x");
}

TEST(quick_changes_are_all_saved_and_the_rest_of_the_file_stays)
{
    scratch_write("dotfiles/wallkick", "; mine\r\nspeed: 90\r\nright: x\r\n");
    SHELL("mkdir -p config/wallkick; ln -s ../../dotfiles/wallkick " SETTINGS);
    PLAY(CORRIDOR);
    open_settings();
    TYPE(LEFT DOWN LEFT DOWN RIGHT DOWN DOWN "\177");
    SEE("Right d l");
    QUIT();
    ck_assert_str_eq(file_text("dotfiles/wallkick"),
                     "; mine\nspeed: 90\ncontrols: tap\ncolour: off\nflourishes: off\n");
}

TEST(the_screen_cannot_lose_its_own_key)
{
    PLAY(CORRIDOR);
    open_settings();
    TYPE(TO_RUN_RIGHT ENTER "=");
    SEE("This screen would have no key.");
    QUIT();
    ck_assert_uint_eq(count_files(SETTINGS), 0);
}

TEST(an_action_that_loses_its_last_key_is_named)
{
    PLAY(CORRIDOR);
    open_settings();
    TYPE(TO_RUN_RIGHT ENTER "r");
    SEE("Now 'restart' has no key.");
}

TEST(a_file_that_was_broken_meanwhile_is_left_alone)
{
    PLAY(CORRIDOR);
    scratch_write(SETTINGS, "jump z\n");
    open_settings();
    TYPE(RIGHT);
    SEE("Settings not saved");
    ck_assert_str_eq(file_text(SETTINGS), "jump z\n");
}

TEST(a_guest_with_no_name_changes_them_for_the_visit)
{
    install_game();
    scratch_write("bin/levels/a.level", CORRIDOR);
    START("--public");
    SEE("won 0/1");
    open_settings();
    SEE("for this visit only");
    TYPE(TO_RUN_RIGHT ENTER "o");
    SEE("o Right");
    ASSERT_LACKS(pty_screen(game), "has no key");
    QUIT();
    ck_assert_uint_eq(count_files("config") + count_files("data"), 0);
}
