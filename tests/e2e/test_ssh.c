/* Playing through a real sshd, with the game as the forced command. */
#include <stdio.h>

#include "command.h"
#include "files.h"
#include "game.h"
#include "support/must.h"
#include "support/sshd.h"
#include "usage.h"

/* Each test has its own, which ends with the test's process. */
static struct sshd server;

__attribute__((constructor)) static void skip_without_sshd(void)
{
    const char *required = getenv("WALLKICK_REQUIRE_SSHD");
    if (sshd_is_usable())
        return;
    fputs("these tests need OpenSSH's sshd and ssh, and root unless ptys are in the group tty\n",
          stderr);
    _Exit(required && strcmp(required, "1") == 0 ? EXIT_FAILURE : EXIT_SKIPPED);
}

/* The forced command leaves its process's number in a file. */
static const char *const *client_for_new_server(const char *const *extra)
{
    static struct ssh_command client;
    char forced[3 * PATH_MAX];
    install_game();
    scratch_write("bin/levels/a.level", CORRIDOR);
    snprintf(forced, sizeof forced, "echo $$ >'%s.pid'; exec '%s' --public", wallkick, wallkick);
    sshd_start(&server, forced);
    sshd_client_command(&server, &client, extra);
    return client.argv;
}

static void connect_and_enter_the_level(const char *const *extra)
{
    game_start(client_for_new_server(extra));
    SEE("won 0/1");
    TYPE(ENTER);
    SEE("#@' E#");
}

TEST(a_guest_plays_wins_and_leaves)
{
    next_game.launch.environment = LIST("TERM=xterm-not-on-this-server");
    connect_and_enter_the_level(NULL);
    pty_resize(game, 12, 40);
    SEE("tap to run, Down to stop");
    WIN_BY(RIGHT);
    TYPE("q");
    SEE_EXIT(0);
    SEE("Connection to 127.0.0.1 closed.");
    ASSERT_LACKS(pty_screen(game), "^["); /* how a stray reply would be echoed */
}

TEST(a_guest_who_asks_for_another_command_gets_the_game)
{
    connect_and_enter_the_level(LIST("-t", "echo", "hello"));
}

TEST(a_guest_with_no_terminal_is_told_to_use_ssh_t)
{
    ck_assert_int_eq(command_run((struct launch){.argv = client_for_new_server(LIST("-T"))}), 2);
    ASSERT_CONTAINS(errors, "ssh -t");
}

static bool is_gone(struct pty *pty, const void *pid)
{
    (void)pty;
    return !usage_is_alive(*(const pid_t *)pid);
}

TEST(dropping_the_connection_leaves_no_process)
{
    connect_and_enter_the_level(NULL);
    const pid_t pid = (pid_t)strtol(file_text("bin/wallkick.pid"), NULL, 10);
    ck_assert(usage_is_alive(pid));
    process_kill(&game->process);
    WAIT_UNTIL(is_gone, &pid);
}
