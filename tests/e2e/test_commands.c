/* The command line, and the commands that only read and write files. */
#include <sys/stat.h>

#include "command.h"
#include "faults.h"
#include "files.h"

TEST(help_lists_every_command)
{
    static const char *const commands[] = {"wallkick check", "wallkick trace", "wallkick replay",
                                           "wallkick solve", "wallkick new",   "wallkick keys"};
    ASSERT_RUN(0, "--help");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        ASSERT_CONTAINS(output, commands[i]);
    ck_assert_str_eq(errors, "");
}

TEST(version_names_the_release)
{
    ASSERT_RUN(0, "--version");
    ck_assert_str_eq(output, PACKAGE_STRING "\n");
}

static const struct {
    const char *words[4], *message;
} misuses[] = {
    {{"--frobnicate"}, "unknown option '--frobnicate'"},
    {{"chekc", "a.level"}, "'chekc' is not a command"},
    {{"pack/a.level", "pack/b.level"},
     "and 1 more; for a menu of levels, give their folder: wallkick pack"},
    {{"check"}, "usage: wallkick check LEVEL..."},
    {{"trace", "a.level"}, "usage: wallkick trace LEVEL REPLAY"},
    {{"solve", "a.level", "-o"}, "-o needs a value"},
    {{"solve", "a.level", "b.level", "-oa.replay"}, "-o saves one route"},
    {{"solve", "a.level", "--pace=1"}, "--pace takes a whole number"},
    {{"solve", "a.level", "--pace=9", "--controls=hold"}, "--pace is for tap controls"},
    {{"solve", "a.level", "--time-limit=soon"}, "--time-limit takes seconds"},
    {{"check", "a.level", "--audit"}, "--audit does not go with check"},
    {{"--controls=mouse"}, "--controls takes auto, hold or tap"},
    {{"a.level", "--at=12"}, "--at takes LINE:COLUMN"},
    {{"a.level", "--at=1:2", "--record=a.replay"}, "--record does not go with --at"},
    {{"--idle=0"}, "--idle takes a whole number"},
};

TEST_EACH(misuse_is_explained_with_status_2, misuses)
{
    const char *const *words = misuses[row].words;
    ASSERT_REFUSED(misuses[row].message, words[0], words[1], words[2], words[3]);
    ck_assert_str_eq(output, "");
}

TEST(play_without_a_terminal_suggests_ssh_t)
{
    scratch_write("a.level", CORRIDOR);
    ASSERT_REFUSED("ssh -t", "a.level");
    ASSERT_REFUSED("ssh -t", "keys");
}

TEST(check_is_silent_on_a_sound_level)
{
    scratch_write("a.level", CORRIDOR);
    ASSERT_RUN(0, "check", "a.level");
    ck_assert_str_eq(output, "");
    ck_assert_str_eq(errors, "");
}

TEST(check_reports_every_mistake_in_every_file)
{
    scratch_write("a.level", "titel: Typo\n"
                             "#@ @\tE#\n"
                             "#######\n");
    scratch_write("b.level", BROKEN_AT_2_4);
    ASSERT_REFUSED("a.level:1:1: error: unknown key", "check", "a.level", "gone.level", "b.level");
    ASSERT_CONTAINS(errors, "a.level:2:4: error: a second start");
    ASSERT_CONTAINS(errors, "a.level:2:5: error: a tab");
    ASSERT_CONTAINS(errors, "gone.level:1:1: error: cannot read");
    ASSERT_CONTAINS(errors, "b.level:2:4: error: unknown character '$'");
}

TEST(check_only_warns_of_a_missing_exit)
{
    scratch_write("a.level", ROOM);
    ASSERT_RUN(0, "check", "a.level");
    ASSERT_CONTAINS(errors, "warning: no exit");
}

TEST(a_misspelt_action_in_a_sign_fails_check_but_the_level_still_opens)
{
    scratch_write("a.level", "a: sign Press {jmup}\n#@aE#\n#####\n");
    scratch_write("a.replay", "wallkick replay 1\n600 R\n");
    ASSERT_REFUSED("a.level:1:15: error: unknown action '{jmup}'", "check", "a.level");
    ASSERT_REFUSED("a.level:1:15: error: unknown action '{jmup}'", "solve", "a.level");
    ASSERT_CONTAINS(output, "route found");
    ASSERT_RUN(0, "trace", "a.level", "a.replay");
    ASSERT_CONTAINS(output, "\twon\t");
}

TEST(check_and_solve_take_a_folder_as_the_menu_lists_it)
{
    ck_assert_int_eq(mkdir("pack", 0700), 0);
    scratch_write("pack/10.level", CORRIDOR);
    scratch_write("pack/9.LEVEL", CORRIDOR);
    scratch_write("pack/.hidden.level", BROKEN_AT_2_4);
    scratch_write("pack/9.level~", BROKEN_AT_2_4);
    scratch_write("pack/9.level.bak", BROKEN_AT_2_4);
    ASSERT_RUN(0, "solve", "pack/");
    ck_assert_str_eq(errors, "");
    ck_assert_uint_eq(count_in(output, "route found"), 2);
    ASSERT_CONTAINS(output, " s\npack/10.level: ");
    ASSERT_REFUSED("-o saves one route", "solve", "pack", "-oa.replay");

    scratch_write("pack/a.level.txt", CORRIDOR);
    ASSERT_RUN(0, "check", "pack");
    ASSERT_CONTAINS(errors, "left out 'a.level.txt': a level's name must end in .level");
    scratch_write("pack/b.level", BROKEN_AT_2_4);
    ASSERT_REFUSED("pack/b.level:2:4: error", "check", "pack");
}

TEST(a_folder_without_levels_fails_but_the_other_files_are_read)
{
    ck_assert_int_eq(mkdir("pack", 0700), 0);
    scratch_write("a.level", CORRIDOR);
    ASSERT_REFUSED("no .level files in 'pack'; start one", "check", "pack");
    scratch_write("pack/a.lvl", CORRIDOR);
    ASSERT_REFUSED("no .level files in 'pack'; left out 'a.lvl'", "solve", "pack", "a.level");
    ASSERT_CONTAINS(output, "a.level: route found");
}

TEST(a_pasted_replay_reads_as_a_clean_one)
{
    scratch_write("a.level", CORRIDOR);
    scratch_write("a.replay", "```\r\u200bwallkick\u00a0replay 1\r2\u00a0-\r1 J\u200b\r```\r");
    ASSERT_RUN(0, "trace", "a.level", "a.replay");
    ck_assert_uint_eq(count_in(output, "\tground\t"), 3);
    ck_assert_uint_eq(count_in(output, "\tair\t"), 1);
}

TEST(trace_prints_a_header_and_each_tick)
{
    scratch_write("a.level", CORRIDOR);
    scratch_write("a.replay", "wallkick replay 1\n2 -\n1 J\n");
    ASSERT_RUN(0, "trace", "a.level", "a.replay");
    ASSERT_CONTAINS(output, "tick\tx\ty\tvx\tvy\tstate\tfacing");
    ASSERT_CONTAINS(output, "\n0\t1.5000\t0.5625\t0.0000\t0.0000\tground\tR");
    ck_assert_uint_eq(count_in(output, "\tground\t"), 3);
    ck_assert_uint_eq(count_in(output, "\tair\t"), 1);
    ck_assert_uint_eq(count_in(output, "\n"), 5);
}

TEST(trace_stops_at_the_win)
{
    scratch_write("a.level", CORRIDOR);
    scratch_write("a.replay", "wallkick replay 1\n600 R\n");
    ASSERT_RUN(0, "trace", "a.level", "a.replay");
    ck_assert_uint_eq(count_in(output, "\twon\t"), 1);
    ASSERT_LACKS(output, "\n600\t");
}

TEST(trace_warns_of_a_replay_from_another_level)
{
    scratch_write("a.level", CORRIDOR);
    scratch_write("b.level", WALLED_OFF);
    ASSERT_RUN(0, "solve", "a.level", "-o", "a.replay");
    ASSERT_RUN(0, "trace", "b.level", "a.replay");
    ASSERT_CONTAINS(errors, "warning: recorded on another level");
}

static const char *const absurd_replays[] = {
    "wallkick replay 1\n99999999999999999999 R\n",
    "wallkick replay 1\n4294967297 R\n",
    "wallkick replay 1\n-1 R\n",
    "wallkick replay 1\n5000000 R\n5000000 L\n",
};

TEST_EACH(absurd_tick_counts_are_refused, absurd_replays)
{
    scratch_write("a.level", ROOM);
    scratch_write("a.replay", absurd_replays[row]);
    ASSERT_REFUSED("limit of 5184000", "trace", "a.level", "a.replay");
    ASSERT_REFUSED("limit of 5184000", "replay", "a.level", "a.replay");
}

TEST(new_writes_a_level_that_can_be_won_by_tapping)
{
    ASSERT_RUN(0, "new", "a.level");
    ASSERT_CONTAINS(file_text("a.level"), "checkpoint");
    ASSERT_RUN(0, "solve", "a.level", "--controls=tap", "--audit", "--time-limit=600");
    ck_assert_str_eq(errors, "");
}

TEST(new_never_overwrites)
{
    scratch_write("a.level", "precious");
    ASSERT_REFUSED("cannot create 'a.level'", "new", "a.level");
    ck_assert_str_eq(file_text("a.level"), "precious");
}

TEST(new_leaves_no_half_written_level)
{
    const struct launch new = {.argv = LIST(wallkick, "new", "a.level"),
                               .prepare = fault_tiny_file_size_limit};
    ck_assert_int_eq(command_run(new), 2);
    ASSERT_CONTAINS(errors, "cannot write 'a.level'");
    ck_assert_uint_eq(count_files("a.level"), 0);
}

static const struct {
    const char *path, *message;
} non_levels[] = {
    {"fifo", "fifo:1:1: error: this is a pipe or device"},
    {"/dev/zero", "/dev/zero:1:1: error: this is a pipe or device"},
};

TEST_EACH(only_a_regular_file_is_read, non_levels)
{
    const char *path = non_levels[row].path;
    ck_assert(mkfifo("fifo", 0600) == 0);
    scratch_write("a.level", CORRIDOR);
    ASSERT_REFUSED(non_levels[row].message, "check", path);
    ASSERT_REFUSED(non_levels[row].message, "solve", path);
    ASSERT_REFUSED(non_levels[row].message, "trace", "a.level", path);
}

static const struct {
    size_t columns, rows;
    const char *message;
} oversized[] = {
    {20001, 3, "limit of 20000 columns"},
    {3, 5001, "limit of 5000 rows"},
    {4001, 4000, "limit of 16000000 tiles"},
};

TEST_EACH(a_level_past_a_limit_is_refused_by_its_name, oversized)
{
    const struct launch check = {.argv = LIST(wallkick, "check", "a.level"),
                                 .prepare = fault_little_memory};
    write_plain("a.level", oversized[row].columns, oversized[row].rows);
    ck_assert_int_eq(command_run(check), 2);
    ASSERT_CONTAINS(errors, oversized[row].message);
}
