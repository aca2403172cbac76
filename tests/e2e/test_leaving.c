/* However the game ends or stops, the shell gets its terminal back as it was. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "command.h"
#include "faults.h"
#include "files.h"
#include "game.h"

#define KEYBOARD_POPPED "\033[<u"

static const struct {
    const char *on, *off;
} modes[] = {
    {"\033[?1049h", "\033[?1049l"}, /* the alternate screen */
    {"\033[?25l", "\033[?25h"},     /* the cursor hidden */
    {"\033[>15u", KEYBOARD_POPPED}, /* the kitty keyboard protocol */
    {"\033[?9001h", "\033[?9001l"}, /* win32-input-mode */
    {"\033[?1004h", "\033[?1004l"}, /* focus reports */
    {"\033[?2004h", "\033[?2004l"}, /* marked pastes */
    {"\033[?1000h", "\033[?1000l"}, /* the mouse */
    {"\033[?1003h", "\033[?1003l"}, {"\033[?1006h", "\033[?1006l"},
};

static const char *last_sent(const char *sequence)
{
    const char *last = NULL;
    for (const char *at = strstr(game->transcript.bytes, sequence); at;
         at = strstr(at + 1, sequence))
        last = at;
    ck_assert_msg(last, "never sent ESC %s", sequence + 1);
    return last;
}

static void assert_handed_back(void)
{
    const struct termios *found = &game->first_settings;
    struct termios left;
    ck_assert_int_eq(tcgetattr(game->slave, &left), 0);
    ck_assert_uint_eq(left.c_iflag, found->c_iflag);
    ck_assert_uint_eq(left.c_oflag, found->c_oflag);
    ck_assert_uint_eq(left.c_lflag, found->c_lflag);
    ck_assert_mem_eq(left.c_cc, found->c_cc, sizeof left.c_cc);
    for (size_t i = 0; i < COUNT_OF(modes); i++)
        ck_assert_msg(last_sent(modes[i].off) > last_sent(modes[i].on), "ESC %s is left on",
                      modes[i].on + 1);
    ck_assert_msg(last_sent(KEYBOARD_POPPED) < last_sent(modes[0].off),
                  "the keyboard protocol must be popped on the screen where it was pushed");
}

/* Whatever was left unread would come ahead of the line. */
static void assert_next_line_is_clean(void)
{
    char line[256] = "";
    TYPE("ls\n");
    ck_assert_int_gt(read(game->slave, line, sizeof line - 1), 0);
    ck_assert_str_eq(line, "ls\n");
}

/* Over a link, a key's release is still in flight when the game decides to leave. */
static void release_a_key_before_replying(void *context, const char *bytes, size_t length)
{
    struct pty *pty = context;
    buffer_repeat(&pty->outbox, "\033[113;1:3u", 1);
    buffer_add(&pty->outbox, bytes, length);
}

/* The inspector turns the last of the modes on. */
static void turn_every_mode_on(void)
{
    SEE("#@");
    TYPE("i");
    SEE("1:2 start");
    game->divert_reply = release_a_key_before_replying;
    game->divert_context = game;
}

static const struct {
    const char *keys;
    int signal;
} endings[] = {
    {"q", 0},      {CTRL_C, 0},  {"\033[99;5u", 0}, /* Ctrl-C in the kitty protocol */
    {"", SIGTERM}, {"", SIGINT}, {"", SIGSEGV},     {"", SIGABRT},
};

TEST_EACH(the_terminal_is_handed_back_with_nothing_left_unread, endings)
{
    static const char *const sanitizers_stand_back[] = {"ASAN_OPTIONS=handle_segv=0",
                                                        "TSAN_OPTIONS=handle_segv=0", NULL};
    const int signal = endings[row].signal;
    next_game.launch.environment = signal == SIGSEGV ? sanitizers_stand_back : NULL;
    PLAY(ROOM);
    turn_every_mode_on();
    TYPE(endings[row].keys);
    ck_assert_int_eq(kill(game->process.pid, signal), 0);
    SEE_EXIT(signal ? STATUS_SIGNALLED + signal : 0);
    assert_handed_back();
    assert_next_line_is_clean();
}

TEST(a_terminal_that_never_answers_is_handed_back_too)
{
    next_game.never_answers = true;
    PLAY(ROOM);
    turn_every_mode_on();
    QUIT();
    assert_handed_back();
}

TEST(the_terminal_is_handed_back_where_poll_does_not_work_on_it)
{
    next_game.launch.prepare = fault_poll_fails;
    PLAY(ROOM);
    turn_every_mode_on();
    QUIT();
    assert_handed_back();
    assert_next_line_is_clean();
}

/* The output is shown again, up to the escape that such a terminal ignores. */
TEST(the_last_frame_is_wiped_on_a_terminal_with_no_second_screen)
{
    PLAY(ROOM);
    QUIT();
    pty_show(game, game->transcript.bytes,
             (size_t)(last_sent(modes[0].off) - game->transcript.bytes));
    ck_assert(game_lacks(game, "#@"));
}

TEST(quitting_during_a_hiccup_leaves_no_replies_at_the_prompt)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("@#");
    TYPE(CTRL_L CTRL_C);
    process_wait(&game->process, 1500); /* the hiccup: nothing is read or answered */
    SEE_EXIT(0);
    assert_next_line_is_clean();
}

/* The first screen is still on its way, over a link of 1 kB/s with a round trip of 300 ms. */
TEST(quitting_on_a_slow_link_leaves_no_replies_at_the_prompt)
{
    struct buffer map = {0};
    char bytes[20];
    buffer_repeat(&map, "@E\n", 1);
    buffer_repeat(&map, "## # ## # ## # ## # ## # ## # ## # ## # ## # ## # ## # ## # ## #\n", 20);
    scratch_write("a.level", map.bytes);
    buffer_free(&map);
    START("a.level");
    ck_assert_int_eq(poll(&(struct pollfd){.fd = game->master, .events = POLLIN}, 1, PATIENCE_MS),
                     1);
    TYPE(CTRL_C);
    for (int delay_ms = 300; !process_wait(&game->process, delay_ms); delay_ms = sizeof bytes)
        pty_show(game, bytes, pty_read(game, bytes, sizeof bytes, 0));
    SEE_EXIT(0);
    assert_next_line_is_clean();
}

static const char *const closings[] = {"<&-", ">&-", "2>&-", "<&- >&- 2>&-"};

TEST_EACH(no_command_crashes_on_a_closed_standard_descriptor, closings)
{
    static const char *const commands[] = {"a.level",
                                           "check a.level",
                                           "solve a.level",
                                           "keys",
                                           "replay a.level a.replay",
                                           "trace a.level a.replay",
                                           "new b.level",
                                           "--help"};
    scratch_write("a.level", CORRIDOR);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char script[128];
        snprintf(script, sizeof script, "exec \"$0\" %s %s", commands[i], closings[row]);
        const int status = command_run((struct launch){.argv = LIST("sh", "-c", script, wallkick)});
        ck_assert_msg(status == 0 || status == 2, "status %d from %s", status, script);
    }
}

TEST(a_game_with_no_standard_error_plays_and_ends_well)
{
    scratch_write("a.level", CORRIDOR);
    game_start(LIST("sh", "-c", "exec \"$0\" a.level 2>&-", wallkick));
    SEE("#@");
    WIN_BY(RIGHT);
    QUIT();
}

TEST(output_to_a_closed_descriptor_is_still_an_error)
{
    const char *const *argv = LIST("sh", "-c", "exec \"$0\" --help >&-", wallkick);
    ck_assert_int_eq(command_run((struct launch){.argv = argv}), 2);
    ASSERT_CONTAINS(errors, "cannot write the output");
}

static const char *const suspend_keys[] = {CTRL_Z, "\033[122;5u"};

TEST_EACH(ctrl_z_hands_the_terminal_back_and_fg_plays_on, suspend_keys)
{
    scratch_write("a.level", CORRIDOR);
    game_start(
        LIST("sh", "-mc", "\"$0\" a.level; echo In the shell; read -r line; $line", wallkick));
    turn_every_mode_on();
    TYPE(suspend_keys[row]);
    SEE("In the shell");
    assert_handed_back();
    TYPE("fg\n");
    SEE("1:2 start");
    WIN_BY("i" RIGHT);
    QUIT();
    assert_handed_back();
}

TEST(a_hang_up_ends_the_game)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("@#");
    pty_hang_up(game);
    ck_assert(process_wait(&game->process, PATIENCE_MS));
    const int status = game->process.status;
    ck_assert_msg(status == 0 || status == STATUS_SIGNALLED + SIGHUP, "status %d", status);
}

/* Only the session's leader is signalled, and this shell does not pass that on. */
TEST(a_hang_up_ends_the_game_without_a_signal_too)
{
    scratch_write("a.level", ROOM);
    game_start(LIST("sh", "-c", "trap '' HUP; \"$0\" a.level; exit 42", wallkick));
    SEE("#@");
    pty_hang_up(game);
    ck_assert(process_wait(&game->process, PATIENCE_MS));
    ck_assert_int_eq(game->process.status, 42);
}
