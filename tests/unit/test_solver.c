/* The route search. Row 0 of a test uses hold controls, and row 1 tap controls. */
#include "random_levels.h"
#include "reach_levels.h"
#include "solve/search.h"
#include "support.h"

enum {
    PILOTS = 2
};

static struct pilot pilot_for(int row)
{
    return row % PILOTS == 0 ? hold_pilot : tap_pilot(TAP_FASTEST_PACE);
}

/* Also checks that a route, and only a route, wins when replayed. */
static struct search_result solve(const char *text, struct pilot pilot,
                                  struct search_request request)
{
    struct game game = game_from(text);
    struct search_result result;
    request.level = game.level;
    request.pilot = &pilot;
    search_run(&request, &result);
    EXPECT(tape_play(&result.route, game.level, &game.state) == (result.verdict == VERDICT_ROUTE),
           "the route does not bear out the verdict on\n%.900s", text);
    tape_free(&result.route);
    return result;
}

static enum verdict verdict_on(const char *text, struct pilot pilot)
{
    return solve(text, pilot, (struct search_request){0}).verdict;
}

TEST_EACH(a_ledge_of_4_rows_has_a_route_and_one_of_5_has_none, PILOTS)
{
    ck_assert_int_eq(verdict_on(ledge_level(4), pilot_for(row)), VERDICT_ROUTE);
    ck_assert_int_eq(verdict_on(ledge_level(5), pilot_for(row)), VERDICT_NO_ROUTE);
}

TEST_EACH(a_gap_of_10_columns_has_a_route_and_one_of_17_has_none, PILOTS)
{
    ck_assert_int_eq(verdict_on(gap_level(10), pilot_for(row)), VERDICT_ROUTE);
    ck_assert_int_eq(verdict_on(gap_level(17), pilot_for(row)), VERDICT_NO_ROUTE);
}

TEST_EACH(a_jump_that_needs_full_speed_and_the_late_grace_is_found_on_a_large_level, PILOTS)
{
    const char *ground =
        printed("%s%s%s\n", repeated("#", 200), repeated(" ", 14), repeated("#", 86));
    const char *level = printed("@%sE\n%s", repeated(" ", 290), repeated(ground, 59));
    ck_assert_int_eq(verdict_on(level, pilot_for(row)), VERDICT_ROUTE);
}

TEST_EACH(shafts_of_2_to_8_columns_have_a_route_and_one_of_16_has_none, PILOTS)
{
    for (size_t columns = 2; columns <= 8; columns++)
        ck_assert_int_eq(verdict_on(shaft_level(columns), pilot_for(row)), VERDICT_ROUTE);
    ck_assert_int_eq(verdict_on(shaft_level(16), pilot_for(row)), VERDICT_NO_ROUTE);
}

TEST_EACH(a_route_may_first_lead_far_away_from_the_exit, PILOTS)
{
    /* The hole under the exit is too high to jump through, so it only misleads. */
    const char *wall = repeated("%", 150);
    const char *air = repeated(" ", 150);
    const struct search_result result =
        solve(printed("E\n"
                      "%% %s#   #\n"
                      "%s"
                      "\n"
                      " @\n"
                      "##%s#####\n",
                      wall, repeated(printed("  %s#   #\n", air), 5), wall),
              pilot_for(row), (struct search_request){0});
    ck_assert_int_eq(result.verdict, VERDICT_ROUTE);
    ck_assert_uint_gt(result.end.progress.ticks, 2 * 150 * TILE / RUN_SPEED);
}

static const char *const object_levels[] = {
    "  E\n"
    "\n\n\n\n\n\n"
    "@ Z\n"
    "###\n",

    " @\n"
    "#&#\n"
    "#&#\n"
    "#E#\n",

    " @\n"
    "#=#\n"
    "#E#\n",

    "s: switch opens g\n"
    "g: gate\n"
    "               ###\n"
    "s            @ gE#\n"
    "##################\n",

    "x: hazard up 2 speed 2\n"
    "      #########\n"
    "      #########\n"
    "@      xxx   E#\n"
    "###############\n",

    "p: platform right 22\n"
    "@                            E\n"
    "#ppp                        ##\n",

    "p: platform up 10\n"
    "  E\n"
    "\n\n\n\n\n\n\n\n\n"
    "@\n"
    "#ppp\n",

    /* The only way back from the switch is to die. */
    "s: switch opens g\n"
    "g: gate\n"
    "   ###\n"
    "  @gE#\n"
    " %%%%%\n"
    " %\n"
    " %\n"
    " %\n"
    " %\n"
    "s%\n",
};

TEST_EACH(each_kind_of_object_can_be_part_of_a_route, PILOTS *COUNT_OF(object_levels))
{
    ck_assert_int_eq(verdict_on(object_levels[row / PILOTS], pilot_for(row)), VERDICT_ROUTE);
}

static const char walled_off[] = "##########\n"
                                 "#@    # E#\n"
                                 "##########\n";

TEST_EACH(no_route_names_the_nearest_place_reached, PILOTS)
{
    const struct search_result result =
        solve(walled_off, pilot_for(row), (struct search_request){0});
    ck_assert_int_eq(result.verdict, VERDICT_NO_ROUTE);
    ASSERT_CELL(result.nearest, 5, 1);
}

TEST(a_level_without_an_exit_has_no_route)
{
    ck_assert_int_eq(verdict_on("@\n#\n", hold_pilot), VERDICT_NO_ROUTE);
}

TEST(forbidding_kicks_tells_whether_a_level_needs_them)
{
    const struct search_request no_kicks = {.no_kicks = true};
    const char *narrow_shaft = shaft_level(2);
    ck_assert_int_eq(solve(ledge_level(4), hold_pilot, no_kicks).verdict, VERDICT_ROUTE);
    ck_assert_int_eq(solve(narrow_shaft, hold_pilot, no_kicks).verdict, VERDICT_NO_ROUTE);
}

TEST(a_slow_pace_rules_out_a_route_that_needs_quick_keys)
{
    ck_assert_int_eq(verdict_on(gap_level(10), tap_pilot(120)), VERDICT_NO_ROUTE);
}

TEST(exploring_marks_everywhere_the_body_can_go_and_nowhere_else)
{
    enum {
        SKY = 11
    };
    uint8_t reached[SKY + 3][10] = {{0}};
    static const uint8_t expected[SKY + 3][10] = {[SKY + 1] = {0, 1, 1, 1, 1, 1}};
    solve(walled_off, hold_pilot,
          (struct search_request){.goal = GOAL_EVERYWHERE, .reached = (uint8_t *)reached});
    ck_assert_mem_eq(reached, expected, sizeof reached);
}

static bool stop_on_third_asking(void *context, struct effort effort)
{
    (void)effort;
    return ++*(int *)context < 3;
}

TEST(the_search_stops_as_soon_as_it_is_told_to)
{
    int askings = 0;
    const struct search_request request = {.keep_going = stop_on_third_asking, .context = &askings};
    ck_assert_int_eq(solve(shaft_level(16), hold_pilot, request).verdict, VERDICT_STOPPED);
    ck_assert_int_eq(askings, 3);
}

static void list_all_moves(union pilot_memory memory, const struct player *player, bool thorough,
                           struct move_list *list)
{
    (void)memory, (void)player, (void)thorough;
    for (unsigned move = 0; move < PILOT_MAX_MOVES; move++)
        move_list_add(list, move);
}

static unsigned remember_everything(union pilot_memory *memory, uint8_t move, bool first_tick,
                                    const struct level *level, struct state *state)
{
    (void)first_tick, (void)level, (void)state;
    memory->bits = hash_mix(memory->bits, move);
    return EVENT_LAND;
}

TEST(a_search_whose_states_never_end_reports_the_memory_limit)
{
    const struct pilot endless = {list_all_moves, remember_everything, 1};
    const struct search_result result = solve(gap_level(1), endless, (struct search_request){0});
    ck_assert_int_eq(result.verdict, VERDICT_OUT_OF_MEMORY);
    ck_assert_uint_lt(result.effort.states * sizeof(struct player), SEARCH_MAX_MIB << 20);
}

static bool random_play_wins(const char *text, uint64_t dice)
{
    struct game game = game_from(text);
    for (int tick = 0; tick < 20000 && !game.state.player.won; tick++)
        hold(&game, random_keys(&dice, game.state.player.keys), 1);
    return game.state.player.won;
}

TEST(no_level_that_random_play_wins_is_said_to_have_no_route)
{
    uint64_t won = 0;
    for (uint64_t seed = 0; seed < seed_count(200); seed++) {
        const char *text = random_level(seed, false);
        if (random_play_wins(text, seed)) {
            won++;
            EXPECT(verdict_on(text, hold_pilot) == VERDICT_ROUTE, "seed %d:\n%s", (int)seed, text);
        }
        free_test_memory();
    }
    ck_assert_uint_gt(won, seed_count(200) / 4);
}

static bool within_small_effort(void *context, struct effort effort)
{
    (void)context;
    return effort.ticks < 50000;
}

TEST_EACH(every_route_on_a_random_level_wins_when_replayed, PILOTS)
{
    const struct search_request request = {.keep_going = within_small_effort};
    uint64_t routes = 0;
    for (uint64_t seed = 0; seed < seed_count(100); seed++) {
        routes += solve(random_level(seed, true), pilot_for(row), request).verdict == VERDICT_ROUTE;
        free_test_memory();
    }
    ck_assert_uint_gt(routes, seed_count(100) / 4);
}
