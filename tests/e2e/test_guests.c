/* Guests who are known by their keys, and what the operator can do about them. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "files.h"
#include "game.h"

#define HOST "data/wallkick/"
#define ADAS_KEY "ssh-ed25519 AAAAada"
#define BOBS_KEY "ssh-ed25519 AAAAbob"

static void set_up_host(void)
{
    install_game();
    scratch_write("bin/levels/a.level", "title: First\n" CORRIDOR);
}

/* This is how sshd names the key. Each has a file of its own, as the game reads it later. */
static void arrive(const char *key, const char *option)
{
    char line[100];
    char variable[100];
    snprintf(line, sizeof line, "publickey %s\n", key);
    scratch_write(key, line);
    snprintf(variable, sizeof variable, "SSH_USER_AUTH=%s", key);
    next_game.launch.environment = LIST(variable);
    START("--public", "--by-key", option);
}

static void ask_for_name(const char *key, const char *name, const char *option)
{
    arrive(key, option);
    SEE("Choose a name");
    TYPE(name);
    TYPE(ENTER);
}

static void join_and_win(const char *key, const char *name)
{
    ask_for_name(key, name, NULL);
    SEE("won 0/1");
    TYPE(ENTER);
    SEE("#@' E#");
    WIN_BY(RIGHT);
}

static void await_end(void)
{
    ASSERT_ON_SCREEN(pty_wait_exit(game, PATIENCE_MS), "the game to end");
}

static const char *const spellings[] = {"ada", "ADA", "Pat"};

TEST_EACH(a_name_is_taken_in_any_letter_case, spellings)
{
    set_up_host();
    join_and_win(ADAS_KEY, "ada");
    START("--public", "--player=pat");
    SEE("won 0/1");
    ask_for_name(BOBS_KEY, spellings[row], NULL);
    SEE("That name is taken");
    TYPE("2" ENTER);
    SEE("won 0/1");
    ck_assert_uint_eq(count_files(HOST "players/*"), 3);
}

TEST(the_player_option_cannot_take_a_guests_name)
{
    set_up_host();
    join_and_win(ADAS_KEY, "ada");
    ASSERT_REFUSED("a guest has the name 'ada'", "--public", "--player=ada");
    ASSERT_REFUSED("a guest has the name 'Ada'", "--public", "--player=Ada");
    ck_assert_uint_eq(count_files(HOST "players/*"), 1);
}

TEST(a_name_holds_only_what_is_safe)
{
    set_up_host();
    ask_for_name(ADAS_KEY, "-../Ann e'é" UP "x\177\033[45:95;2u0123456789abc", NULL);
    SEE("won 0/1");
    ck_assert_str_eq(only_file(HOST "players/*"), HOST "players/Anne_0123456789a");
}

TEST(a_guest_with_no_name_is_told_that_nothing_is_kept)
{
    set_up_host();
    arrive(ADAS_KEY, NULL);
    SEE("Choose a name");
    TYPE(ESCAPE);
    SEE("nothing is kept");
    TYPE(ENTER);
    WIN_BY(RIGHT);
    QUIT();
    ck_assert_uint_eq(count_files(HOST "players/*"), 0);
}

TEST(new_names_are_capped_by_the_hour)
{
    set_up_host();
    scratch_write(HOST "new-names", "1000000000\n");
    ask_for_name(ADAS_KEY, "ada", "--max-new-names=1");
    SEE("won 0/1");
    ask_for_name(BOBS_KEY, "bob", "--max-new-names=1");
    SEE("No more new names");
    arrive(ADAS_KEY, "--max-new-names=1");
    SEE("gems 0/0   ada");
}

TEST(a_full_host_says_so_until_a_game_ends)
{
    set_up_host();
    arrive(ADAS_KEY, "--max-players=1");
    SEE("Choose a name");
    struct pty *first = game;
    ASSERT_REFUSED("sorry, this host is full", "--public", "--max-players=1");
    process_kill(&first->process);
    arrive(BOBS_KEY, "--max-players=1");
    SEE("Choose a name");
}

TEST(who_lists_each_player_and_their_place)
{
    char line[64];
    set_up_host();
    join_and_win(ADAS_KEY, "ada");
    ASSERT_RUN(0, "who");
    snprintf(line, sizeof line, "\nada\t%ld\tFirst\n", (long)game->process.pid);
    ASSERT_CONTAINS(output, line);
    QUIT();
    ASSERT_RUN(0, "who");
    ASSERT_LACKS(output, "ada");
}

TEST(commands_run_from_the_wrong_account_say_so)
{
    ASSERT_REFUSED("run this as the account", "who");
    ASSERT_REFUSED("run this as the account", "ban", ADAS_KEY);
    ASSERT_REFUSED("run this as the account", "remove", "ada");
    ck_assert_uint_eq(count_files("data"), 0);
}

TEST(a_renamed_guest_keeps_their_records_and_rank)
{
    set_up_host();
    join_and_win(ADAS_KEY, "ada");
    ASSERT_RUN(0, "rename", "ada", "eve");
    await_end();
    ASSERT_RUN(0, "board");
    ASSERT_CONTAINS(output, "1\teve\t");
    ASSERT_LACKS(output, "ada");
    arrive(ADAS_KEY, NULL);
    SEE("won 1/1");
    SEE("   eve");
}

TEST(a_rename_that_is_refused_ends_no_game)
{
    set_up_host();
    scratch_write(HOST "players/pat/settings", "");
    ask_for_name(ADAS_KEY, "ada", NULL);
    SEE("won 0/1");
    ASSERT_REFUSED("that name is taken", "rename", "ada", "PAT");
    ASSERT_REFUSED("a player's name is", "rename", "ada", "../x");
    ASSERT_REFUSED("there is no player", "rename", "..", "x");
    CATCH_UP();
    ASSERT_RUN(0, "rename", "pat", "Pat");
    ASSERT_CONTAINS(output, "authorized_keys");
}

TEST(a_removed_guest_leaves_the_board_and_frees_the_name)
{
    set_up_host();
    join_and_win(ADAS_KEY, "ada");
    ASSERT_RUN(0, "remove", "ada");
    await_end();
    ck_assert_uint_eq(count_files(HOST "removed/ada.1/*.replay"), 1);
    ASSERT_RUN(0, "board");
    ASSERT_LACKS(output, "ada");
    ask_for_name(BOBS_KEY, "ada", NULL);
    SEE("won 0/1");
    arrive(ADAS_KEY, NULL);
    SEE("Choose a name");
}

static const char *const ways_to_name_a_key[] = {
    "ada",
    ADAS_KEY " ada@example\n",
    " ssh-ed25519\tAAAAada\r\n",
    "restrict,command=\"a b\" " ADAS_KEY,
};

TEST_EACH(a_ban_ends_the_game_and_lasts_until_it_is_lifted, ways_to_name_a_key)
{
    set_up_host();
    join_and_win(ADAS_KEY, "ada");
    ASSERT_REFUSED("neither a name nor a public key", "ban", "ada lovelace");
    ASSERT_RUN(0, "ban", ways_to_name_a_key[row]);
    await_end();
    arrive(ADAS_KEY, NULL);
    SEE_EXIT(2);
    SEE("this key may not play");
    ck_assert_int_eq(remove(only_file(HOST "banned/*")), 0);
    arrive(ADAS_KEY, NULL);
    SEE("won 1/1");
}

TEST(the_keyless_accounts_shell_runs_only_the_game)
{
    scratch_write("bin/wallkick", "#!/bin/sh\necho \"$@\"\n");
    SHELL("chmod +x bin/wallkick\n"
          "sed 's|@bindir@|bin|' \"$SOURCE_DIR/contrib/guest-shell.in\" >shell\n"
          "sh shell\n"
          "sh shell -c 'touch ran; wallkick --player=ada --max-players 5 --idle=9'");
    ck_assert_str_eq(output, "--public\n--public --max-players 5 --idle=9\n");
    ck_assert_uint_eq(count_files("ran"), 0);
}
