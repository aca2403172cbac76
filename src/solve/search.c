#include "solve/search.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "core/step.h"
#include "solve/bounds.h"
#include "solve/pass.h"

/* The limits of a pass are in simulated ticks, so that a verdict is the same on any machine. */
enum {
    GLANCE_PATIENCE = 100000,
    PLAIN_PATIENCE = 2000000,
    CAREFUL_PATIENCE = 8000000,
    FINER_TICKS = 8000000,
    FINER_PATIENCE = 1000000,
    RACE_TICKS = 12000000,
    RACE_TICKS_PER_ROUTE_TICK = 2000,

    /* A finer pass can run to its end on a level this small, or after this few states. */
    ONE_SCREEN_TILES = 4000,
    FEW_STATES = 40000,

    /* Careful passes cut the movers' period into this many moments, and then ever more. */
    FEWEST_MOMENTS = 8,
    MOST_MOMENTS = 512,
};

struct contender {
    struct pilot pilot;
    struct effort last; /* of its latest plain or finer pass */
};

static bool ends_search(enum verdict verdict)
{
    return verdict != VERDICT_NO_ROUTE && verdict != VERDICT_UNDECIDED;
}

static bool has_movers(const struct search *search)
{
    return search->request->level->movers.count > 0;
}

/* Movers give almost endless states, so among them a pass ends once it finds no new places. */
static struct pass coarse_pass(const struct search *search, enum pass_kind kind,
                               const struct pilot *pilot)
{
    const uint64_t patience = kind == PASS_CAREFUL ? CAREFUL_PATIENCE : PLAIN_PATIENCE;
    return (struct pass){kind, &grains[0], pilot, .patience = has_movers(search) ? patience : 0};
}

/* VERDICT_NO_ROUTE if neither waiting nor dying can help, and VERDICT_UNDECIDED if they may. */
static enum verdict try_lenient_rules(struct search *search)
{
    if (search->request->watch) /* it must see only what can really happen */
        return VERDICT_UNDECIDED;
    const enum verdict verdict =
        pass_run(search, (struct pass){PASS_LENIENT, &grains[0], .pilot = &hold_pilot});
    return verdict == VERDICT_ROUTE ? VERDICT_UNDECIDED : verdict;
}

/* Allows for checkpoints, and for setting off at ever more moments of the movers' period. */
static enum verdict try_waiting(struct search *search, const struct pilot *pilot)
{
    struct pass pass = coarse_pass(search, PASS_CAREFUL, pilot);
    const uint32_t shortest = pass.grain->phase_ticks;
    for (uint32_t moments = FEWEST_MOMENTS; moments <= MOST_MOMENTS; moments *= 4) {
        const uint32_t period = search->period;
        pass.moment_ticks = (uint32_t)max32((int32_t)(period / moments), (int32_t)shortest);
        const enum verdict verdict = pass_run(search, pass);
        if (verdict != VERDICT_NO_ROUTE)
            return verdict;
        if (pass.moment_ticks == shortest && period == search->period)
            return search->period_is_too_short ? VERDICT_UNDECIDED : VERDICT_NO_ROUTE;
    }
    return VERDICT_UNDECIDED;
}

static enum verdict run_attempt(struct search *search, struct contender *attempt, struct pass pass)
{
    const struct effort before = search->result->effort;
    const enum verdict verdict = pass_run(search, pass);
    attempt->last = (struct effort){search->result->effort.states - before.states,
                                    search->result->effort.ticks - before.ticks};
    return verdict;
}

/*
 * Looks again for a route that a coarser grain hid. On a large level it gets a share of the ticks
 * that the first pass used, and the narrowed guide has it spend them where that pass got stuck.
 */
static enum verdict try_finer(struct search *search, struct contender *attempt, enum pass_kind kind,
                              const struct grain *grain)
{
    const struct level *level = search->request->level;
    struct pass pass = {kind, grain, &attempt->pilot, FINER_TICKS, .patience = FINER_PATIENCE};
    if (attempt->last.states > FEW_STATES) {
        if (grain != &grains[1])
            return VERDICT_UNDECIDED;
        if (level->columns * level->rows > ONE_SCREEN_TILES &&
            attempt->last.ticks / 2 < FINER_TICKS)
            pass.most_ticks = attempt->last.ticks / 2;
    }
    return run_attempt(search, attempt, pass);
}

/* Each stage is made with every pilot before the next begins. The first pilot's verdict counts. */
static enum verdict try_stages(struct search *search, struct contender *attempts, size_t count)
{
    const struct search_request *request = search->request;
    enum verdict verdict = VERDICT_NO_ROUTE;
    for (size_t i = 0; i < count && !ends_search(verdict); i++)
        verdict =
            run_attempt(search, &attempts[i], coarse_pass(search, PASS_PLAIN, &attempts[i].pilot));
    if (!ends_search(verdict) &&
        (has_movers(search) || request->level->tile_counts[TILE_CHECKPOINT] > 0))
        verdict = try_lenient_rules(search);
    const bool needs_care = verdict == VERDICT_UNDECIDED;
    for (size_t i = 0; needs_care && i < count && !ends_search(verdict); i++) {
        const enum verdict own = try_waiting(search, &attempts[i].pilot);
        verdict = i == 0 || ends_search(own) ? own : verdict;
    }
    if (request->goal == GOAL_EVERYWHERE)
        return verdict == VERDICT_UNDECIDED ? try_lenient_rules(search) : verdict;
    guide_narrow(&search->guide);
    for (size_t grain = 1; grain < GRAIN_COUNT; grain++)
        for (size_t i = 0; i < count && !ends_search(verdict); i++) {
            const enum verdict finer = try_finer(
                search, &attempts[i], needs_care ? PASS_CAREFUL : PASS_PLAIN, &grains[grain]);
            verdict = ends_search(finer) ? finer : verdict;
        }
    return verdict;
}

/*
 * A short first pass finds most routes. If it fails, it has still noted the place nearest to the
 * goal, and a flood of the map may then rule a route out. VERDICT_UNDECIDED if neither settles it.
 */
static enum verdict try_quickly(struct search *search)
{
    const struct search_request *request = search->request;
    const enum verdict verdict =
        pass_run(search, (struct pass){PASS_GLANCE, &grains[0], request->pilot,
                                       .patience = GLANCE_PATIENCE});
    if (ends_search(verdict))
        return verdict;
    if (!bounds_rule_out(request->level, &search->first,
                         request->goal == GOAL_EXIT ? NULL : &request->waypoint,
                         request->goal != GOAL_WAYPOINT))
        return VERDICT_UNDECIDED;
    if (!request->reached)
        return VERDICT_NO_ROUTE;
    const enum verdict filled = pass_run(search, coarse_pass(search, PASS_PLAIN, request->pilot));
    return ends_search(filled) ? filled : VERDICT_NO_ROUTE;
}

static enum verdict decide(struct search *search)
{
    const struct search_request *request = search->request;
    const enum verdict quick = request->goal == GOAL_EVERYWHERE || request->watch
                                   ? VERDICT_UNDECIDED
                                   : try_quickly(search);
    if (quick != VERDICT_UNDECIDED)
        return quick;
    /* Held keys can do whatever taps can, and the two pilots lose different states by merging. */
    struct contender attempts[] = {{.pilot = *request->pilot},
                                   {.pilot = tap_pilot(TAP_FASTEST_PACE)}};
    return try_stages(search, attempts, request->pilot->fly == hold_pilot.fly ? 2 : 1);
}

/* False if told to stop, or if there is no memory for a schedule. A failure keeps the old route. */
static bool race(struct search *search, const struct pilot *pilot, const struct grain *grain,
                 struct leeway leeway)
{
    const struct search_request *request = search->request;
    const struct tape *route = &search->result->route;
    struct schedule schedule;
    if (!schedule_build(&schedule, request->level, &search->first, route, leeway))
        return false;
    const uint64_t ticks = RACE_TICKS + (uint64_t)RACE_TICKS_PER_ROUTE_TICK * route->ticks;
    const enum verdict verdict =
        pass_run(search, (struct pass){PASS_RACE, grain, pilot, ticks, .schedule = &schedule});
    free(schedule.deadlines);
    return verdict != VERDICT_STOPPED;
}

/*
 * Races against the best route so far: coarsely and widely for its course, then finely and near.
 * The first is coarse enough to finish where a slow route leaves the others too much to try.
 */
static void hasten(struct search *search)
{
    static const struct {
        struct grain grain;
        struct leeway leeway;
    } races[] = {
        {{4, 1, 1, 32, false}, {40, 60}}, {{4, 2, 2, 16, false}, {16, 25}},
        {{2, 2, 3, 8, false}, {6, 10}},   {{1, 4, 4, 8, false}, {2, 2}},
        {{1, 6, 6, 8, true}, {1, 1}},
    };
    const struct pilot *pilot = search->request->pilot;
    /* The last race adds only rare moves, which a pilot with a pace has little time to make. */
    const size_t count = COUNT_OF(races) - (pilot->pace > 1 ? 1 : 0);
    /* Held keys can do whatever taps can, and merge states differently, so taps set the pace. */
    const struct pilot taps = tap_pilot(TAP_FASTEST_PACE);
    if (pilot->fly == hold_pilot.fly && !race(search, &taps, &races[0].grain, races[0].leeway))
        return;
    for (size_t i = 0; i < count; i++)
        if (!race(search, pilot, &races[i].grain, races[i].leeway))
            return;
}

void search_run(const struct search_request *request, struct search_result *result)
{
    struct search search = {.request = request, .result = result, .period = 1};
    if (request->from)
        search.first = *request->from;
    else
        step_begin(request->level, &search.first);
    *result = (struct search_result){.verdict = VERDICT_NO_ROUTE, .nearest = request->level->start};
    if (request->goal == GOAL_EXIT && !request->level->has_exit)
        return;
    result->verdict = guide_init(&search.guide, request) ? decide(&search) : VERDICT_OUT_OF_MEMORY;
    if (result->verdict == VERDICT_ROUTE && request->fastest && !request->watch)
        hasten(&search);
    result->nearest = search.guide.nearest;
    guide_free(&search.guide);
}
