/* wallkick solve: its verdicts, its exit statuses, and the replay that it writes. */
#include "command.h"
#include "faults.h"
#include "files.h"

/* So that a busy machine cannot change a verdict. */
#define NO_HURRY "--time-limit=600"

#define SHAFT                                                                                      \
    "#    E\n"                                                                                     \
    "#   ##\n"                                                                                     \
    "#   ##\n"                                                                                     \
    "#   ##\n"                                                                                     \
    "#   ##\n"                                                                                     \
    "#   ##\n"                                                                                     \
    "#   ##\n"                                                                                     \
    "#   ##\n"                                                                                     \
    "#@  ##\n"                                                                                     \
    "######\n"

static const char *const pilots[] = {"--controls=hold", "--controls=tap", "--pace=15"};

TEST_EACH(the_route_written_wins_when_traced, pilots)
{
    scratch_write("a.level", SHAFT);
    ASSERT_RUN(0, "solve", "a.level", "-o", "a.replay", pilots[row], NO_HURRY);
    ASSERT_CONTAINS(output, "a.level: route found: ");
    ASSERT_RUN(0, "trace", "a.level", "a.replay");
    ASSERT_CONTAINS(output, "\twall\t");
    ASSERT_CONTAINS(output, "\twon\t");
    ck_assert_str_eq(errors, "");
}

TEST(options_may_stand_before_or_after_file_names)
{
    scratch_write("a.level", CORRIDOR);
    ASSERT_RUN(0, "--output=before.replay", "solve", "a.level");
    ASSERT_RUN(0, "solve", "a.level", "--output", "after.replay");
    SHELL("cmp before.replay after.replay");
}

TEST(no_route_is_status_1_and_names_the_nearest_place)
{
    scratch_write("a.level", WALLED_OFF);
    ASSERT_RUN(1, "solve", "a.level", "-o", "a.replay", NO_HURRY);
    ck_assert_str_eq(output, "a.level: no route found; nearest to the exit was 2:4\n");
    ck_assert_uint_eq(count_files("a.replay"), 0);
}

TEST(a_shaft_has_no_route_without_kicks)
{
    scratch_write("a.level", SHAFT);
    ASSERT_RUN(1, "solve", "a.level", "--no-kicks", NO_HURRY);
}

TEST(the_time_limit_is_status_3)
{
    write_plain("a.level", 20000, 20);
    ASSERT_RUN(3, "solve", "a.level", "--time-limit=0.001");
    ASSERT_CONTAINS(output, "stopped at the time limit of 0.001 s");
}

TEST(several_levels_get_a_line_each_in_order_and_the_worst_status)
{
    scratch_write("a.level", WALLED_OFF);
    scratch_write("b.level", CORRIDOR);
    scratch_write("c.level", BROKEN_AT_2_4);
    ASSERT_RUN(1, "solve", "a.level", "b.level", NO_HURRY);
    ASSERT_CONTAINS(output, "was 2:4\nb.level: route found");
    ASSERT_REFUSED("c.level:2:4: error", "solve", "c.level", "a.level", "b.level", NO_HURRY);
    ASSERT_CONTAINS(output, "c.level: not searched, as it has errors\na.level: no route found");
    ck_assert_uint_eq(count_in(output, "\n"), 3);
}

TEST(the_audit_points_at_what_was_never_reached)
{
    scratch_write("a.level", "##########\n"
                             "#@ *E#*#!#\n"
                             "##########\n");
    ASSERT_RUN(1, "solve", "a.level", "--audit", NO_HURRY);
    ASSERT_CONTAINS(output, "audit: 2 warnings");
    ASSERT_CONTAINS(errors, "a.level:2:7: warning: this gem was never reached");
    ASSERT_CONTAINS(errors, "a.level:2:9: warning: this checkpoint was never reached");
}

TEST(a_replay_is_written_only_over_another_replay)
{
    scratch_write("a.level", CORRIDOR);
    scratch_write("a.replay", "wallkick replay 1\n5 L\n");
    ASSERT_REFUSED("is not a replay", "solve", "a.level", "-o", "a.level");
    ck_assert_str_eq(file_text("a.level"), CORRIDOR);
    ASSERT_RUN(0, "solve", "a.level", "-o", "a.replay");
    ASSERT_CONTAINS(file_text("a.replay"), "fingerprint: ");
}

TEST(a_write_that_fails_keeps_the_old_replay)
{
    const struct launch solve = {.argv = LIST(wallkick, "solve", "a.level", "-o", "a.replay"),
                                 .prepare = fault_tiny_file_size_limit};
    scratch_write("a.level", CORRIDOR);
    scratch_write("a.replay", "wallkick replay 1\n5 L\n");
    ck_assert_int_eq(command_run(solve), 2);
    ASSERT_CONTAINS(errors, "cannot write 'a.replay'");
    ck_assert_str_eq(file_text("a.replay"), "wallkick replay 1\n5 L\n");
    ck_assert_uint_eq(count_files(".*.tmp"), 0);
}
