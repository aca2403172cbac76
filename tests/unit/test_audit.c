/* The audit. Even rows of a test use hold controls, and odd rows tap controls. */
#include <string.h>

#include "solve/audit.h"
#include "support.h"

enum {
    PILOTS = 2
};

#define SHAFT(row) row row row row row row row

static const struct {
    const char *level, *findings;
} audits[] = {
    {"#########\n"
     "#* ! @ E#\n"
     "#########\n",
     ""},
    {"#########\n"
     "#*!# @ E#\n"
     "#########\n",
     "2:2: warning: this gem was never reached\n2:3: warning: this checkpoint was never reached"},
    {"###########\n"
     "#* @ #***E#\n"
     "###########\n",
     "2:7: warning: this gem was never reached (and 2 more"},
    /* Open to the sky, but too high. */
    {"%*%\n" SHAFT("% %\n") "%@E\n"
                            "%%%\n",
     "1:2: warning: this gem was never reached"},
    /* The gem and the checkpoint in this pit are not faults of their own. */
    {"#####\n"
     "# @E#\n"
     "%=%%%\n" SHAFT("% %\n") "%*%\n"
                              "%!%\n"
                              "%%%\n",
     "12:2: warning: a player who gets here is stuck"},
    {"%%%%%%%\n"
     "%  @E %\n"
     "% %%%%%\n" SHAFT("% %\n") SHAFT("% %\n") "%Z%\n%%%\n",
     "18:2: warning: a player who gets here is stuck"},
    {"%%%%%%%%%\n"
     "%  @    %\n"
     "% %%E%% %\n" SHAFT("% %%%%% %\n") "%%%%%%%%%\n",
     "10:2: warning: a player who gets here is stuck\n"
     "10:8: warning: a player who gets here is stuck"},
    /* Dying is a way out, and the gem is kept. */
    {"#####\n"
     "# @E#\n"
     "% %%%\n" SHAFT("% %\n") "%* ^%\n"
                              "%%%%%\n",
     ""},
    {"#####\n"
     "# @E#\n"
     "% %%%\n" SHAFT("% %%%\n") "%!*^%\n"
                                "%%%%%\n",
     "11:2: warning: a player can come back at this checkpoint with no route"},
    /* Only a player who drops without the switch is stranded, and both checkpoints share that. */
    {"s: switch opens g\ng: gate\n\n"
     "%%%%%%%%%\n"
     "%s @ %%%%\n" SHAFT("%%%% %%%%\n") "%^ !! gE%\n"
                                        "%%%%%%%%%\n",
     "13:"},
    /* The switch can be jumped, and there are movers on the way down. */
    {"s: switch opens g\ng: gate\nh: hazard left 2 speed 3\ni: hazard right 3 speed 7\n\n"
     "%%%%%%%%%%%%%%%%%%%%%%%\n"
     "%                   %%%\n"
     "%                   %%%\n"
     "%                   %%%\n"
     "%@   s              %%%\n"
     "%%%%%%%%%%%  i    h %%%\n" SHAFT("%%%%%%%%%%%         %%%\n") "%%%%%%%%%%%^  !     gE%\n"
                                                                    "%%%%%%%%%%%%%%%%%%%%%%%\n",
     "19:15: warning: a player can come back at this checkpoint with no route"},
    /* The switch takes away the floor at the start. */
    {"s: switch opens g\ng: gate\n\n"
     "%%%%%%%%%%%%%%%%%%%%%%%%%\n"
     "%          @          sE%\n"
     "%gggggggggggggggggggg%%%%\n",
     "5:12: warning: a player can come back at the start"},
    {"%%%%%\n"
     "% @ %\n"
     "% % %\n"
     "%*%*%\n" SHAFT("% % %\n") "% E %\n"
                                "%%%%%\n",
     "4:4: warning: no run was found that takes both this gem and the one at 4:2"},
    /* One run takes both, but only by leaving the nearer gem until last. */
    {"%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
     "% @                         *%\n"
     "% %%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
     "%*%\n" SHAFT("% %\n") "%E%\n",
     ""},
    {"par: 0.2\n\n"
     "@                E\n"
     "##################\n",
     "1:1: warning: the par is faster than the fastest route found"},
    {"title: Fair\npar: 1\n\n"
     "@                E\n"
     "##################\n",
     ""},
    {"title: Two faults\npar: 0.1\nh: hazard right 4 speed 3\n\n"
     "###  h     \n"
     "#*#        \n"
     "###@      E\n"
     "###########\n",
     "2:1: warning: the par is\n6:2: warning: this gem was never reached"},
};

static enum verdict audit(struct search_request request, struct diagnostics *findings,
                          struct effort *effort)
{
    struct search_request first = request;
    struct search_result result;
    first.keep_going = NULL;
    search_run(&first, &result);
    const enum verdict verdict = audit_run(&request, &result, findings);
    tape_free(&result.route);
    if (effort)
        *effort = result.effort;
    return verdict;
}

TEST_EACH(each_fault_gets_one_warning_at_its_place, PILOTS *COUNT_OF(audits))
{
    struct diagnostics findings = {0};
    const char *expected = audits[row / PILOTS].findings;
    const struct pilot pilot = row % PILOTS == 0 ? hold_pilot : tap_pilot(TAP_FASTEST_PACE);
    const struct search_request request = {.level = level_from(audits[row / PILOTS].level),
                                           .pilot = &pilot};
    const enum verdict verdict = audit(request, &findings, NULL);
    expect_report(&findings, expected);
    ck_assert_int_eq(verdict, *expected ? VERDICT_NO_ROUTE : VERDICT_ROUTE);
}

/* A jump rises four and a half tiles, and a slick wall gives no kick. */
TEST_EACH(a_slick_pit_is_a_trap_just_if_it_is_too_deep_and_has_no_spike, 16)
{
    struct diagnostics findings = {0};
    const uint64_t seed = hash_mix(hash_mix(0, (uint64_t)row), 0);
    const size_t depth = 2 + (size_t)row / 2;
    const size_t width = 1 + seed % 2;
    const bool has_spike = row % 4 == 1;
    const char *bank = repeated("%", 3 + seed / 2 % 9);
    const char *gap = repeated(" ", width);
    const struct level *level =
        level_from(printed("@%s E\n%s%s%s%s%%%%\n%s\n", repeated(" ", strlen(bank) + width),
                           repeated(printed("%s%s%%%%%%\n", bank, gap), depth - 1), bank, gap,
                           has_spike ? "^" : "%", repeated("%", strlen(bank) + width + 3)));
    const bool is_trap = depth > 4 && !has_spike;
    audit((struct search_request){.level = level, .pilot = &hold_pilot}, &findings, NULL);
    expect_report(&findings, is_trap ? printed("%zu:%zu: warning: a player who gets here is stuck",
                                               depth + 1, strlen(bank) + 1)
                                     : "");
}

TEST(two_shafts_full_of_gems_get_one_warning)
{
    struct diagnostics findings = {0};
    const struct level *level = level_from("%%%%%\n"
                                           "% @ %\n" SHAFT("% % %\n") SHAFT("%*%*%\n") "% E %\n"
                                                                                       "%%%%%\n");
    audit((struct search_request){.level = level, .pilot = &hold_pilot}, &findings, NULL);
    ck_assert_uint_eq(findings.count, 1);
    ck_assert_ptr_nonnull(strstr(findings.all[0].message, "takes both"));
    diagnostics_free(&findings);
}

TEST(an_audit_from_another_state_leaves_out_what_is_behind_it)
{
    struct diagnostics findings = {0};
    struct game game = game_from("%%%%%%\n"
                                 "% @* %\n"
                                 "% %% %\n" SHAFT("% %% %\n") "% %E %\n"
                                                              "%%%%%%\n");
    struct search_request request = {.level = game.level, .pilot = &hold_pilot};
    ck_assert_int_eq(audit(request, &findings, NULL), VERDICT_NO_ROUTE);
    expect_report(&findings, "11:2: warning: a player who gets here is stuck");
    hold_until(&game, HELD_RIGHT, EVENT_LAND);
    request.from = &game.state;
    ck_assert_int_eq(audit(request, &findings, NULL), VERDICT_ROUTE);
    expect_report(&findings, "");
}

static const struct level *corridor_of_gems(size_t gems)
{
    return level_from(printed("%s\n@%sE\n%s##\n", repeated("   *", gems), repeated("    ", gems),
                              repeated("####", gems)));
}

struct limit {
    uint64_t states, seen;
};

static bool is_within_limit(void *context, struct effort effort)
{
    struct limit *limit = context;
    EXPECT(effort.states >= limit->seen, "the effort so far went down");
    limit->seen = effort.states;
    return effort.states < limit->states;
}

TEST_EACH(an_audit_that_is_cut_short_is_undecided_and_finds_no_fault, 8)
{
    struct diagnostics findings = {0};
    struct effort whole;
    struct search_request request = {.level = corridor_of_gems(20), .pilot = &hold_pilot};
    ck_assert_int_eq(audit(request, &findings, &whole), VERDICT_ROUTE);
    struct limit limit = {.states = whole.states * (uint64_t)row / 9};
    request.keep_going = is_within_limit;
    request.context = &limit;
    ck_assert_int_eq(audit(request, &findings, NULL), VERDICT_STOPPED);
    ck_assert_uint_gt(findings.count, 0);
    for (size_t i = 0; i < findings.count; i++)
        ck_assert_int_eq(strncmp(findings.all[i].message, "undecided: ", 11), 0);
    diagnostics_free(&findings);
}

TEST(ten_times_the_gems_take_about_ten_times_the_states)
{
    struct diagnostics findings = {0};
    struct effort few;
    struct effort many;
    struct search_request request = {.level = corridor_of_gems(20), .pilot = &hold_pilot};
    ck_assert_int_eq(audit(request, &findings, &few), VERDICT_ROUTE);
    request.level = corridor_of_gems(200);
    ck_assert_int_eq(audit(request, &findings, &many), VERDICT_ROUTE);
    ck_assert_uint_lt(many.states, 20 * few.states);
}
