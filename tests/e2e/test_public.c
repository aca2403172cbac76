/* --public: a guest can play the installed levels, and do nothing else. */
#include <sys/ioctl.h>

#include "command.h"
#include "faults.h"
#include "files.h"
#include "game.h"
#include "usage.h"

#define GUEST_LEVEL "bin/levels/a.level"

static void enter_as_guest(const char *option)
{
    install_game();
    scratch_write(GUEST_LEVEL, CORRIDOR);
    START("--public", option);
    SEE("won 0/1");
    TYPE(ENTER);
    SEE("#@' E#");
}

static const char *const paths[] = {"a.level", ".", "--record=a.replay"};

TEST_EACH(no_path_can_be_given, paths)
{
    scratch_write("a.level", CORRIDOR);
    ASSERT_REFUSED("--public plays the installed levels only", "--public", paths[row]);
}

TEST(no_other_command_can_be_given)
{
    ASSERT_REFUSED("--public does not go with new", "--public", "new", "a.level");
    ck_assert_uint_eq(count_files("a.level"), 0);
}

TEST(nothing_is_stored_without_a_name)
{
    enter_as_guest(NULL);
    WIN_BY(RIGHT);
    QUIT();
    ck_assert_uint_eq(count_files("data"), 0);
}

TEST(a_named_guest_keeps_records)
{
    enter_as_guest("--player=ada");
    WIN_BY(RIGHT);
    QUIT();
    START("--public", "--player=ada");
    SEE("won 1/1");
}

TEST(the_hosts_settings_do_not_apply)
{
    scratch_write(SETTINGS, "right: x\n");
    enter_as_guest(NULL);
    WIN_BY("d");
}

TEST(the_game_cannot_be_suspended)
{
    enter_as_guest(NULL);
    WIN_BY(CTRL_Z RIGHT);
    ck_assert_msg(!game_sent(game, "\033[?1049l"), "the game left its screen");
}

TEST(neither_a_save_nor_a_key_reloads_the_level)
{
    enter_as_guest(NULL);
    scratch_write(GUEST_LEVEL, WALLED_OFF);
    WIN_BY(CTRL_R F5 RIGHT);
    SEE("new best");
}

static const char *const workshop_keys[] = {"o", "e", "v", "t", "i", "n"};

TEST_EACH(workshop_keys_do_nothing, workshop_keys)
{
    enter_as_guest(NULL);
    TYPE(workshop_keys[row]);
    CATCH_UP();
    SEE("tap Left/Right to run");
    SEE("#@' E#");
    SEE("deaths 0");
    ASSERT_LACKS(pty_row(game, 0), "route");
    ASSERT_LACKS(pty_row(game, 0), "searching");
}

TEST(help_leaves_the_workshop_out)
{
    enter_as_guest(NULL);
    TYPE("?");
    SEE("Esc closes");
    SEE("watch the best run");
    ASSERT_LACKS(pty_screen(game), "reload");
}

TEST(an_idle_guest_is_sent_away)
{
    install_game();
    scratch_write(GUEST_LEVEL, CORRIDOR);
    START("--public", "--idle=1");
    SEE_EXIT(0);
    SEE("no key for 1 second");
}

TEST(an_idle_guest_is_warned_and_a_key_keeps_the_game)
{
    enter_as_guest("--idle=4");
    SEE("Press a key, or the game will end soon.");
    TYPE("x");
    SEE_NO("Press a key");
    WIN_BY(RIGHT);
}

TEST(a_huge_window_costs_a_guest_little_memory)
{
    enter_as_guest(NULL);
    const long before = usage_resident_kib(game->process.pid);
    pty_resize(game, 1000, 1000);
    TYPE(CTRL_L);
    WIN_BY(RIGHT);
    if (!UNDER_SANITIZER)
        ck_assert_int_lt(usage_resident_kib(game->process.pid) - before, 2048);
}

/* NULL stands for resizing. The last loads a level over and over. */
static const char *const floods[] = {NULL, CTRL_L, "rm" ENTER};

/* A busy machine can only lower the share. The limit leaves room for the burst at the start. */
TEST_EACH(a_flood_takes_only_a_share_of_a_core, floods)
{
    next_game.rows = 100;
    next_game.columns = 300;
    enter_as_guest(NULL);
    const struct usage before = usage_of(game->process.pid);
    const int64_t end = monotonic_ms() + 1000;
    for (int i = 0; monotonic_ms() < end; i++) {
        if (floods[row])
            TYPE(floods[row]);
        else
            ioctl(game->master, TIOCSWINSZ,
                  &(struct winsize){.ws_row = 100, .ws_col = i % 2 ? 299 : 300});
        pty_pump(game, 1);
    }
    ck_assert_double_lt(usage_cpu_percent(before, usage_of(game->process.pid)), 25);
    TYPE("r");
    WIN_BY(RIGHT);
}

static const bool output_is_stopped[] = {false, true};

TEST_EACH(an_idle_guest_is_sent_away_from_a_full_terminal, output_is_stopped)
{
    install_game();
    scratch_write(GUEST_LEVEL, CORRIDOR);
    next_game.never_answers = true;
    START("--public", "--idle=1");
    SEE("won 0/1");
    game_fill_terminal();
    if (output_is_stopped[row])
        ck_assert_int_eq(tcflow(game->slave, TCOOFF), 0);
    ck_assert(process_wait(&game->process, PATIENCE_MS));
    ck_assert_int_eq(game->process.status, 0);
}

TEST(a_win_is_saved_when_no_thread_can_start)
{
    next_game.launch.prepare = fault_no_threads;
    enter_as_guest("--player=ada");
    WIN_BY(RIGHT);
    QUIT();
    START("--public", "--player=ada");
    SEE("won 1/1");
}
