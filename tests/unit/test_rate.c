/* The model player and its rating. */
#include <stdlib.h>
#include <string.h>

#include "solve/model_body.h"
#include "solve/rate.h"
#include "support.h"

static struct rating rated(const struct level *level, bool over_ssh, struct diagnostics *warnings)
{
    struct rating rating;
    struct diagnostics ignored = {0};
    rate_run(&(struct rate_request){.level = level, .over_ssh = over_ssh}, &rating,
             warnings ? warnings : &ignored);
    diagnostics_free(&ignored);
    ck_assert_int_eq(rating.verdict, VERDICT_ROUTE);
    ck_assert_uint_ge(rating.finished, 98);
    return rating;
}

static void expect_warnings(const char *text, const char *expected)
{
    struct diagnostics warnings = {0};
    struct rating rating = rated(level_from(text), false, &warnings);
    rating_free(&rating);
    expect_report(&warnings, expected);
}

enum {
    RUN_UP = 16
};

static const struct level *spike_jump(int spikes)
{
    return level_from(printed("\n@%s%s%sE\n%s\n", repeated(" ", RUN_UP - 1),
                              repeated("^", (size_t)spikes), repeated(" ", 14),
                              repeated("#", RUN_UP + (size_t)spikes + 15)));
}

/* The number of ticks on which Jump wins for a player who runs right. */
static int ticks_that_clear(const struct level *level)
{
    int count = 0;
    for (int tick = 1; tick < 100; tick++) {
        struct body body = {0};
        step_begin(level, &body.state);
        body_press(&body, PRESS_RIGHT);
        body_coast(&body, level, tick);
        body_press(&body, PRESS_JUMP);
        body_coast(&body, level, PATIENCE_TICKS);
        count += body.state.player.won;
    }
    return count;
}

TEST_EACH(a_jump_over_spikes_has_the_window_found_by_trying_every_tick, 11)
{
    const struct level *level = spike_jump(row + 1);
    struct rating rating = rated(level, false, NULL);
    const int ticks = (int)(rating.tightest.ms * TICKS_PER_SECOND + 500) / 1000;
    const int tried = ticks_that_clear(level);
    ck_assert_msg(abs(ticks - tried) <= 2, "rated %d ticks, but %d clear", ticks, tried);
    ck_assert_int_lt(rating.tightest.cell.column, RUN_UP + 1);
    ck_assert_int_gt(rating.tightest.cell.column, RUN_UP + row - 13);
    rating_free(&rating);
}

TEST(a_tight_jump_kills_the_model_on_its_spikes_and_more_often_over_ssh)
{
    struct rating easy = rated(spike_jump(3), false, NULL);
    struct rating local = rated(spike_jump(10), false, NULL);
    struct rating ssh = rated(spike_jump(10), true, NULL);
    ck_assert_uint_le(easy.deaths, 5);
    /* One press in ten misses a window of eight ticks. */
    ck_assert_uint_ge(local.deaths, 4);
    ck_assert_uint_le(local.deaths, 22);
    ck_assert_uint_gt(ssh.deaths, local.deaths);
    for (uint32_t i = 0; i < local.deaths; i++)
        ck_assert_int_le(abs(local.death_cells[i].column - (RUN_UP + 5)), 6);
    rating_free(&easy);
    rating_free(&local);
    rating_free(&ssh);
}

TEST(a_rating_is_always_the_same_and_its_good_run_wins)
{
    const struct level *level = spike_jump(6);
    struct rating first = rated(level, true, NULL);
    struct rating second = rated(level, true, NULL);
    ck_assert_uint_eq(first.deaths, second.deaths);
    ck_assert_uint_eq(first.median_ticks, second.median_ticks);
    struct state state;
    step_begin(level, &state);
    ck_assert(tape_play(&first.good_run, level, &state));
    ck_assert_uint_eq(state.progress.ticks, first.good_run.ticks);
    ck_assert_uint_le(first.good_run.ticks, first.median_ticks);
    rating_free(&first);
    rating_free(&second);
}

TEST(a_tight_shortcut_does_not_count_beside_an_easy_way)
{
    struct rating rating = rated(level_from("\n"
                                            "      ==========================\n"
                                            "\n"
                                            "\n"
                                            "   ====\n"
                                            "\n"
                                            "\n"
                                            "@               ^^^^^^^^^^        E\n"
                                            "###################################\n"),
                                 false, NULL);
    ck_assert_uint_ge(rating.tightest.ms, 400);
    rating_free(&rating);
}

static bool give_up(void *context, struct effort effort)
{
    return effort.ticks < *(const uint64_t *)context;
}

TEST(a_level_with_no_route_or_a_rating_cut_short_has_no_figures)
{
    struct rating rating;
    struct diagnostics warnings = {0};
    rate_run(&(struct rate_request){.level = level_from("\n#####\n#@#E#\n#####\n")}, &rating,
             &warnings);
    ck_assert_int_eq(rating.verdict, VERDICT_NO_ROUTE);
    uint64_t most_ticks = 200000;
    rate_run(&(struct rate_request){spike_jump(5), false, give_up, &most_ticks}, &rating,
             &warnings);
    ck_assert_int_eq(rating.verdict, VERDICT_STOPPED);
    ck_assert_uint_eq(rating.finished, 0);
    expect_report(&warnings, "");
}

static const char *hazard_past_checkpoint(int speed)
{
    return printed("h: hazard down 3 speed %d\n"
                   "\n"
                   "############h####\n"
                   "############ ####\n"
                   "############ ####\n"
                   "@   !           E\n"
                   "#################\n",
                   speed);
}

TEST(a_checkpoint_is_blamed_for_a_hazard_that_meets_one_who_sets_off_at_once)
{
    expect_warnings(hazard_past_checkpoint(5),
                    "6:5: warning: this checkpoint kills a player who sets off at once with Right");
    expect_warnings(hazard_past_checkpoint(1), "");
}

TEST(a_checkpoint_is_blamed_for_spikes_only_if_there_is_no_time_to_react)
{
    const char *rest = printed("^^^^^^^^^         ^^^^^^^^^  E\n%s\n", repeated("#", 41));
    expect_warnings(printed("\n@      !   %s", rest), "2:8: warning: this checkpoint kills");
    expect_warnings(printed("\n@ !        %s", rest), "");
}

TEST(coming_back_in_the_path_of_a_hazard_needs_too_quick_a_reaction)
{
    expect_warnings("h: hazard left 3 speed 12\n"
                    "\n"
                    "@          ! h         E\n"
                    "########################\n",
                    "3:1: warning: one steady rhythm\n"
                    "3:12: warning: a player who comes back here must react in under 250 ms");
}

TEST(a_steady_rhythm_is_noticed_unless_the_level_needs_no_jump)
{
    expect_warnings("\n"
                    "#    E\n"
                    "#    #\n#    #\n#    #\n#    #\n#    #\n#    #\n#    #\n#    #\n"
                    "#@   #\n"
                    "######\n",
                    "11:2: warning: one steady rhythm wins");
    expect_warnings("\n@      E\n########\n", "");
}

static const char *shaft_with_exit_behind(size_t depth)
{
    return printed("\n@     %s\n%s%%%%EEEE%s%%\n", repeated("%", 30),
                   repeated("%%                                 %\n", depth), repeated("^", 29));
}

TEST(a_fall_that_must_be_steered_before_its_end_is_in_view_is_unfair)
{
    struct diagnostics warnings = {0};
    struct rating rating = rated(level_from(shaft_with_exit_behind(30)), false, &warnings);
    ck_assert_uint_eq(warnings.count, 1);
    ck_assert_ptr_nonnull(strstr(warnings.all[0].message, "must react here in under 250 ms"));
    diagnostics_free(&warnings);
    rating_free(&rating);
    expect_warnings(shaft_with_exit_behind(18), "");
}
