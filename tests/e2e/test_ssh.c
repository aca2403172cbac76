/* Playing through a real sshd, with the game as the forced command. */
#include <stdio.h>
#include <unistd.h>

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

/* The rest use the shipped snippet. "host" leads to the server's folder. */
static void start_public_host(void)
{
    char snippet[PATH_MAX];
    char bindir[PATH_MAX];
    install_game();
    scratch_write("bin/levels/a.level", "title: First\n" CORRIDOR);
    scratch_write("bin/levels/b.level", "title: Second\n#@      #E\n##########\n");
    snprintf(snippet, sizeof snippet, "%s/contrib/sshd.conf.in", getenv("SOURCE_DIR"));
    ck_assert_ptr_nonnull(realpath("bin", bindir));
    sshd_start_with_snippet(&server, snippet, bindir);
    ck_assert_int_eq(symlink(server.folder.path, "host"), 0);
}

static const char *const *client_with(const char *key, const char *const *extra)
{
    static struct ssh_command client;
    sshd_use_key(&server, key);
    sshd_client_command(&server, &client, extra);
    return client.argv;
}

static struct pty *join_and_win(const char *name, bool dawdles)
{
    game_start(client_with(name, NULL));
    SEE("Choose a name");
    TYPE(name);
    TYPE(ENTER);
    SEE("won 0/2");
    TYPE(ENTER);
    SEE("#@' E#");
    if (dawdles) {
        TYPE(LEFT);
        SEE_NO("#@' E#");
    }
    WIN_BY(RIGHT);
    TYPE(ENTER);
    SEE("Second");
    return game;
}

TEST(two_new_keys_take_names_meet_and_come_back)
{
    start_public_host();
    struct pty *ada = join_and_win("ada", false);
    TYPE("=" DOWN DOWN DOWN ENTER "z" ESCAPE);
    SEE_NO("Settings");
    TYPE(RIGHT);
    SEE("@'");
    struct pty *bob = join_and_win("bob", true);
    TYPE(LEFT);
    SEE("ada");
    game = ada;
    SEE("bob");
    QUIT();
    game = bob;
    QUIT();

    game_start(client_with("ada", NULL));
    SEE("won 1/2");
    SEE(">  2 Second");
    TYPE(UP "\t");
    SEE("1 ada (you)");
    SEE("rank 1 of 2");
    TYPE("q=");
    SEE("z Left");
    game_start(client_with("bob", NULL));
    SEE(">  2 Second");
    TYPE(UP "\t");
    SEE("2 bob (you)");
    SEE("rank 2 of 2");
    TYPE("q=");
    SEE("Left a h");
}

static int run_client(const char *const *extra)
{
    return command_run((struct launch){.argv = client_with("ada", extra)});
}

TEST(a_remote_command_and_sftp_get_only_the_game)
{
    start_public_host();
    ck_assert_int_eq(run_client(LIST("touch", "$HOME/ran")), 2);
    ASSERT_CONTAINS(errors, "ssh -t");
    ck_assert_int_eq(run_client(LIST("-s", "sftp")), 2); /* sshd drops a subsystem's errors */
    ck_assert_str_eq(output, "");
    game_start(client_with("ada", LIST("-t", "touch", "$HOME/ran")));
    SEE("Choose a name");
    ck_assert_uint_eq(count_files("host/ran"), 0);
}

/* Each is aimed at the test's own server or folder. */
TEST(nothing_is_forwarded)
{
    char own_port[32];
    char listener[64];
    char socket_path[2 * PATH_MAX];
    start_public_host();
    snprintf(own_port, sizeof own_port, "127.0.0.1:%s", server.port);
    ck_assert_int_eq(run_client(LIST("-W", own_port)), 255);
    ASSERT_CONTAINS(errors, "administratively prohibited");
    snprintf(listener, sizeof listener, "127.0.0.1:0:%s", own_port);
    ck_assert_int_eq(run_client(LIST("-oExitOnForwardFailure=yes", "-R", listener)), 255);
    ASSERT_CONTAINS(errors, "remote port forwarding failed");
    snprintf(socket_path, sizeof socket_path, "%s/socket:%s", server.folder.path, own_port);
    ck_assert_int_eq(run_client(LIST("-oExitOnForwardFailure=yes", "-R", socket_path)), 255);
    ASSERT_CONTAINS(errors, "remote port forwarding failed");
}

static const char *settings_for(const char *user)
{
    ck_assert_int_eq(command_run((struct launch){
                         .argv = LIST(sshd_program(), "-T", "-f", "host/sshd_config", "-C", user)}),
                     0);
    return output;
}

TEST(the_snippet_confines_its_accounts_and_changes_no_other)
{
    start_public_host();
    const char *keyless = settings_for("user=guest");
    ASSERT_CONTAINS(keyless, "/wallkick' --public --max-players=500\n");
    ASSERT_CONTAINS(keyless, "permitemptypasswords yes\n");
    ASSERT_CONTAINS(keyless, "x11forwarding no\n");
    ASSERT_CONTAINS(keyless, "allowagentforwarding no\n");
    ASSERT_CONTAINS(keyless, "allowtcpforwarding no\n");
    scratch_write("with", settings_for("user=another"));
    SHELL("rm host/sshd_config.d/wallkick.conf");
    scratch_write("without", settings_for("user=another"));
    SHELL("diff with without >&2");
}
