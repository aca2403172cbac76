/* Can the solver's word be trusted? Even rows of a test use hold controls, and odd rows taps. */
#include <stdlib.h>
#include <string.h>

#include "random_levels.h"
#include "reach_levels.h"
#include "solve/bounds.h"
#include "solve/search.h"
#include "support.h"
#include "winnable_levels.h"

enum {
    PILOTS = 2
};

/* Also checks that a route, and only a route, wins when replayed. The route keeps its ticks. */
static struct search_result solve(const struct level *level, int row, struct search_request request)
{
    const struct pilot pilot = row % PILOTS == 0 ? hold_pilot : tap_pilot(TAP_FASTEST_PACE);
    struct search_result result;
    struct state state;
    step_begin(level, &state);
    if (request.from)
        state = *request.from;
    request.level = level;
    request.pilot = &pilot;
    search_run(&request, &result);
    EXPECT(tape_play(&result.route, level, &state) == (result.verdict == VERDICT_ROUTE),
           "the route does not bear out the verdict");
    const uint32_t ticks = result.route.ticks;
    tape_free(&result.route);
    result.route.ticks = ticks;
    return result;
}

static enum verdict verdict_on(const char *text, int row)
{
    return solve(level_from(text), row, (struct search_request){0}).verdict;
}

TEST_EACH(each_obstacle_alone_has_a_route, PILOTS *OBSTACLE_COUNT)
{
    for (uint64_t seed = 0; seed < seed_count(3); seed++) {
        const enum verdict verdict =
            verdict_on(winnable_level(seed, (enum obstacle)(row / PILOTS), 1), row);
        EXPECT(verdict == VERDICT_ROUTE, "seed %d: verdict %d", (int)seed, verdict);
        free_test_memory();
    }
}

TEST_EACH(a_row_of_obstacles_is_never_said_to_have_no_route, PILOTS)
{
    uint64_t routes = 0;
    for (uint64_t seed = 0; seed < seed_count(OBSTACLE_COUNT); seed++) {
        const enum verdict verdict =
            verdict_on(winnable_level(seed, (enum obstacle)(seed % OBSTACLE_COUNT), 3), row);
        EXPECT(verdict != VERDICT_NO_ROUTE, "seed %d", (int)seed);
        routes += verdict == VERDICT_ROUTE;
        free_test_memory();
    }
    ck_assert_uint_ge(routes, seed_count(OBSTACLE_COUNT) * 4 / 5);
}

static bool within_effort(void *context, struct effort effort)
{
    return effort.ticks < *(uint64_t *)context;
}

TEST(no_level_is_won_by_taps_and_refused_to_held_keys)
{
    uint64_t most_ticks = 50000;
    const struct search_request brief = {.keep_going = within_effort, .context = &most_ticks};
    uint64_t won = 0;
    for (uint64_t seed = 0; seed < seed_count(100); seed++) {
        const char *text = random_level(seed, false);
        if (solve(level_from(text), 1, brief).verdict == VERDICT_ROUTE) {
            won++;
            EXPECT(verdict_on(text, 0) == VERDICT_ROUTE, "seed %d:\n%s", (int)seed, text);
        }
        free_test_memory();
    }
    ck_assert_uint_gt(won, seed_count(100) / 4);
}

static const char *const hopeless[] = {
    "%%%%%%%%%%%%\n"
    "%@    ^   E%\n"
    "%%%%%%%%%%%%\n",

    /* The hazard never leaves the tunnel. */
    "h: hazard right 3 speed 3\n"
    "%%%%%%%%%%%%\n"
    "%@  h     E%\n"
    "%%%%%%%%%%%%\n",

    /* The platform stops too far short. */
    "p: platform right 5 speed 2\n"
    "%%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
    "@                         E\n"
    "%pp                       %\n",

    /* The checkpoint is on the wrong side of the bridge that the switch takes away. */
    "s: switch opens g k\n"
    "g: gate\n"
    "k: gate\n"
    "%%%%%%%%%%%%%%%%%%%%%%\n"
    "@!s                 kE\n"
    "%%%ggggggggggggggggg%%\n",
};

TEST_EACH(a_small_hopeless_level_is_decided, PILOTS *COUNT_OF(hopeless))
{
    ck_assert_int_eq(verdict_on(hopeless[row / PILOTS], row), VERDICT_NO_ROUTE);
}

TEST(a_search_that_cannot_try_every_moment_is_undecided)
{
    /* These three are all back where they began only after 22 minutes. */
    ck_assert_int_eq(verdict_on("h: hazard right 3 speed 1\n"
                                "i: hazard right 3 speed 7\n"
                                "j: hazard right 3 speed 11\n"
                                "%%%%%%%%%%%%\n"
                                "%@ hij    E%\n"
                                "%%%%%%%%%%%%\n",
                                1),
                     VERDICT_UNDECIDED);
}

TEST(the_flood_never_rules_out_a_place_that_play_goes_on_to_reach)
{
    uint64_t dice = 0;
    for (uint64_t seed = 0; seed < seed_count(200); seed++) {
        struct game game =
            game_from(seed % 10 ? random_level(seed, false) : gap_level(seed % 14 + 1));
        for (int leg = 0; leg < 10; leg++) {
            const struct state from = game.state;
            for (int tick = 0; tick < 100; tick++)
                hold(&game, random_keys(&dice, game.state.player.keys), 1);
            const struct cell cell = player_cell(&game.state.player);
            EXPECT(!level_charts(game.level, cell) ||
                       !bounds_rule_out(game.level, &from, &cell, game.state.player.won),
                   "seed %d, leg %d", (int)seed, leg);
        }
        free_test_memory();
    }
}

TEST(the_flood_knows_how_far_a_jump_carries)
{
    const struct game near = game_from(gap_level(14));
    const struct game far = game_from(gap_level(30));
    ck_assert(!bounds_rule_out(near.level, &near.state, NULL, true));
    ck_assert(bounds_rule_out(far.level, &far.state, NULL, true));
}

TEST(a_reach_that_is_called_complete_has_the_far_side_of_a_timed_drop)
{
    const struct level *level = level_from(winnable_level(0, OBSTACLE_TIMED_DROP, 1));
    uint8_t *reached = calloc(level_chart_size(level), 1);
    const struct search_request request = {.goal = GOAL_EVERYWHERE, .reached = reached};
    const uint8_t *exit =
        memchr(level->tiles, TILE_EXIT, (size_t)level->columns * (size_t)level->rows);
    const enum verdict verdict = solve(level, 0, request).verdict;
    ck_assert(verdict == VERDICT_NO_ROUTE || verdict == VERDICT_UNDECIDED);
    ck_assert(
        reached[level_chart_index(level, level_cell(level, (uint32_t)(exit - level->tiles)))]);
    free(reached);
}

TEST_EACH(a_search_may_begin_in_the_air_dead_or_after_the_win, PILOTS)
{
    struct game game = game_from("@   ^    E\n"
                                 "##########\n");
    const struct search_request request = {.from = &game.state};
    hold(&game, HELD_JUMP, 5);
    ck_assert_int_eq(solve(game.level, row, request).verdict, VERDICT_ROUTE);
    hold_until(&game, 0, EVENT_LAND);
    hold_until(&game, HELD_RIGHT, EVENT_DEATH);
    for (int tick = 0; tick < DEAD_TICKS; tick++, hold(&game, 0, 1))
        ck_assert_int_eq(solve(game.level, row, request).verdict, VERDICT_ROUTE);
    game.state = solve(game.level, row, request).end;
    ck_assert_int_eq(solve(game.level, row, request).verdict, VERDICT_ROUTE);
}

TEST_EACH(dying_is_a_way_back_to_the_start_from_elsewhere, PILOTS)
{
    struct game game = game_from("E @%    \n"
                                 "%%%%    \n"
                                 "\n\n\n\n\n\n\n\n"
                                 "     %%%\n");
    step_place(game.level, &game.state, (struct cell){6, 9});
    const struct search_result result =
        solve(game.level, row, (struct search_request){.from = &game.state});
    ck_assert_int_eq(result.verdict, VERDICT_ROUTE);
    ck_assert_uint_eq(result.end.progress.deaths, 1);
}

TEST_EACH(the_fastest_route_over_gaps_takes_no_longer_than_running_on_the_flat, PILOTS)
{
    const char *way = printed("@%sE\n", repeated(" ", 58));
    struct game flat = game_from(printed("%s%s\n", way, repeated("#", 60)));
    const struct level *gaps = level_from(printed("%s%s\n", way, repeated("#####     #####", 4)));
    const int running = hold_until(&flat, HELD_RIGHT, EVENT_WIN);
    ck_assert_int_eq(solve(gaps, row, (struct search_request){.fastest = true}).route.ticks,
                     running);
}

TEST_EACH(a_stop_while_the_route_is_being_improved_keeps_the_best_so_far, PILOTS)
{
    const struct level *level = level_from(shaft_level(5));
    const struct search_result first = solve(level, row, (struct search_request){0});
    const struct search_result best = solve(level, row, (struct search_request){.fastest = true});
    uint64_t most_ticks = (first.effort.ticks + best.effort.ticks) / 2;
    const struct search_result stopped =
        solve(level, row,
              (struct search_request){
                  .fastest = true, .keep_going = within_effort, .context = &most_ticks});
    ck_assert_uint_lt(best.route.ticks, first.route.ticks);
    ck_assert_int_eq(stopped.verdict, VERDICT_ROUTE);
    ck_assert_uint_lt(stopped.effort.ticks, best.effort.ticks);
    ck_assert_uint_le(stopped.route.ticks, first.route.ticks);
}
