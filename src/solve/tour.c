/*
 * Looks for one winning run that takes every gem, by short searches from each gem to the next. When
 * a gem has been left behind, it goes back to an earlier stop and takes that gem sooner. Such
 * failures are only hints: a fault is reported only after a search from the very start.
 */
#include "solve/survey.h"

#include <stdlib.h>

enum {
    NEARBY_STATES = 4000,
    LEG_STATES = 60000,
    LONG_LEG_STATES = 600000,
    /* How often the tour goes back for one gem before it suspects a fault, and gives up. */
    SETBACKS_TO_SUSPECT = 2,
    MOST_SETBACKS = 6,
    /* One for each gem and switch, the first, and a win. */
    MOST_STOPS = LEVEL_MAX_GEMS + LEVEL_LETTERS + 2,
};

struct stop {
    struct state state;
    size_t gem; /* the latest taken, as a position in the survey's list */
};

struct tour {
    struct survey *survey;
    size_t count;
    struct stop stops[MOST_STOPS];
    uint8_t setbacks[LEVEL_MAX_GEMS];
    bool leads_on[LEVEL_MAX_GEMS]; /* some winning run takes it */
    bool has_gone_back, has_finding;
};

static uint16_t gem_number(const struct survey *survey, size_t gem)
{
    return level_mark(survey->level, survey->gems[gem].column, survey->gems[gem].row);
}

static bool has_gem(const struct survey *survey, const struct state *state, size_t gem)
{
    return progress_has_gem(&state->progress, gem_number(survey, gem));
}

static struct place place_of(const struct survey *survey, size_t gem)
{
    return survey_place(survey, survey->gems[gem]);
}

static bool takes_a_gem(const struct sight *sight)
{
    return (sight->events & EVENT_GEM) != 0;
}

static bool wins(const struct sight *sight)
{
    return (sight->events & EVENT_WIN) != 0;
}

static bool lands(const struct sight *sight)
{
    return sight->foothold || wins(sight);
}

static bool touches_subject(const struct sight *sight)
{
    const struct cell *cell = sight->subject;
    return box_overlaps(player_box(&sight->state->player), cell_box(*cell));
}

/* Searches on from a stop. If that succeeds, the stops after it give way to the new one. */
static enum verdict go_on(struct tour *tour, size_t stop, struct question question)
{
    const struct survey *survey = tour->survey;
    struct stop next = tour->stops[stop];
    question.from = &tour->stops[stop].state;
    if (question.from->player.won)
        return VERDICT_NO_ROUTE;
    if (stop + 1 == MOST_STOPS)
        return VERDICT_UNDECIDED;
    const enum verdict verdict = survey_ask(tour->survey, question, &next.state);
    if (verdict != VERDICT_ROUTE)
        return verdict;
    for (size_t gem = 0; gem < survey->gem_count; gem++)
        if (has_gem(survey, &next.state, gem) && !has_gem(survey, question.from, gem))
            next.gem = gem;
    tour->stops[stop + 1] = next;
    tour->count = stop + 2;
    return verdict;
}

static struct question by_way_of(const struct tour *tour, size_t gem,
                                 bool (*has_arrived)(const struct sight *), uint64_t patience)
{
    return (struct question){.goal = GOAL_WAYPOINT_THEN_EXIT,
                             .waypoint = tour->survey->gems[gem],
                             .has_arrived = has_arrived,
                             .patience = patience};
}

static bool has_changed_the_map(const struct sight *sight)
{
    const uint64_t *old_key = sight->subject;
    return sight->foothold && survey_world_key(sight->level, sight->state, true) != *old_key;
}

/* A gem behind a gate is hard to steer for, so this looks for a switch first. */
static bool change_the_map(struct tour *tour)
{
    const size_t last = tour->count - 1;
    uint64_t old_key = survey_world_key(tour->survey->level, &tour->stops[last].state, true);
    const struct question question = {.goal = GOAL_WATCHED,
                                      .has_arrived = has_changed_the_map,
                                      .subject = &old_key,
                                      .patience = LEG_STATES};
    /* The key is 0 in a level where nothing outlives a death. */
    return old_key != 0 && go_on(tour, last, question) == VERDICT_ROUTE;
}

/* Tries stops ever further back, and at last the first. */
static bool go_back(struct tour *tour, struct question question)
{
    tour->has_gone_back = true;
    for (size_t stop = tour->count - 1, stride = 1; stop > 0; stride *= 2) {
        stop -= stride < stop ? stride : stop;
        if (go_on(tour, stop, question) == VERDICT_ROUTE)
            return true;
    }
    return false;
}

/* Starts the tour afresh, with a gem counted as taken. */
static void leave_out(struct tour *tour, size_t gem)
{
    const uint16_t number = gem_number(tour->survey, gem);
    tour->stops[0].state.progress.gems[number / 8] |= (uint8_t)(1 << (number % 8));
    tour->count = 1;
}

static bool wins_noting_gems(const struct sight *sight)
{
    bool *beyond = sight->subject; /* for each gem's number: touched after the one in question */
    const struct cell cell = player_cell(&sight->state->player);
    if (level_tile(sight->level, cell.column, cell.row) == TILE_GEM)
        beyond[level_mark(sight->level, cell.column, cell.row)] = true;
    return sight_will_win(sight);
}

/* If no winning run takes the gem, reports that, and leaves it out with the gems beyond it. */
static bool is_dead_end(struct tour *tour, size_t gem)
{
    struct survey *survey = tour->survey;
    bool beyond[LEVEL_MAX_GEMS] = {false};
    struct question question = by_way_of(tour, gem, wins_noting_gems, 0);
    question.from = &survey->first;
    question.subject = beyond;
    const enum verdict verdict =
        tour->leads_on[gem] ? VERDICT_ROUTE : survey_ask(survey, question, NULL);
    tour->leads_on[gem] = verdict == VERDICT_ROUTE;
    if (verdict == VERDICT_ROUTE || survey->stopped)
        return false;
    if (verdict != VERDICT_NO_ROUTE)
        survey_report(survey, verdict, place_of(survey, gem),
                      "whether any winning run takes this gem");
    else if (!(survey->met & (SPOT_IN_PIT | SPOT_STRANDED)))
        survey_report(survey, verdict, place_of(survey, gem),
                      "no route found from this gem to the exit");
    tour->has_finding = true;
    for (size_t other = 0; other < survey->gem_count; other++)
        if (other == gem || beyond[gem_number(survey, other)])
            leave_out(tour, other);
    return true;
}

/* After a failed leg: leaves out the last gem if it led only into a pit, which has its warning. */
static bool has_fallen_in(struct tour *tour, size_t gem)
{
    if ((tour->survey->met & (SPOT_IN_PIT | SPOT_ESCAPES)) != SPOT_IN_PIT)
        return false;
    leave_out(tour, gem);
    tour->has_finding = true;
    return true;
}

static enum verdict start_with_both(struct tour *tour, size_t first, size_t second)
{
    struct question question = by_way_of(tour, first, touches_subject, 0);
    question.subject = &tour->survey->gems[second];
    return go_on(tour, 0, question);
}

/* Each of these returns VERDICT_ROUTE if the tour can go on. */
static enum verdict head_for_gem(struct tour *tour, size_t gem)
{
    struct survey *survey = tour->survey;
    const size_t last = tour->count - 1;
    const size_t rival = tour->stops[last].gem;
    const bool has_rival =
        tour->stops[last].state.progress.gem_count > survey->first.progress.gem_count;
    /* Taking whichever gem is nearest saves walking to and fro, but may leave some behind. */
    const struct question nearby = {.goal = GOAL_WATCHED,
                                    .has_arrived =
                                        tour->has_gone_back ? touches_subject : takes_a_gem,
                                    .subject = &survey->gems[gem],
                                    .patience = NEARBY_STATES};
    const struct question leg = by_way_of(tour, gem, lands, LEG_STATES);
    if (go_on(tour, last, nearby) == VERDICT_ROUTE || (has_rival && has_fallen_in(tour, rival)) ||
        go_on(tour, last, leg) == VERDICT_ROUTE || change_the_map(tour))
        return VERDICT_ROUTE;
    if (++tour->setbacks[gem] > MOST_SETBACKS)
        return VERDICT_UNDECIDED;
    if (tour->setbacks[gem] < SETBACKS_TO_SUSPECT && go_back(tour, leg))
        return VERDICT_ROUTE;
    if (go_on(tour, last, by_way_of(tour, gem, lands, LONG_LEG_STATES)) == VERDICT_ROUTE ||
        (has_rival && is_dead_end(tour, rival)) || is_dead_end(tour, gem))
        return VERDICT_ROUTE;
    if (!has_rival)
        return go_on(tour, 0, by_way_of(tour, gem, lands, 0)) == VERDICT_ROUTE ? VERDICT_ROUTE
                                                                               : VERDICT_UNDECIDED;
    const enum verdict before = start_with_both(tour, gem, rival);
    const enum verdict after = before == VERDICT_ROUTE ? before : start_with_both(tour, rival, gem);
    if (after == VERDICT_ROUTE)
        return after;
    if (before != VERDICT_NO_ROUTE || after != VERDICT_NO_ROUTE)
        return before > after ? before : after;
    const bool is_later = gem_number(survey, gem) > gem_number(survey, rival);
    const struct place other = place_of(survey, is_later ? rival : gem);
    survey_report(survey, after, place_of(survey, is_later ? gem : rival),
                  "no run was found that takes both this gem and the one at %d:%d", (int)other.line,
                  (int)other.column);
    return after;
}

static enum verdict head_for_exit(struct tour *tour)
{
    const size_t last = tour->count - 1;
    const size_t gem = tour->stops[last].gem;
    struct question leg = {.goal = GOAL_EXIT, .has_arrived = wins, .patience = LEG_STATES};
    if (go_on(tour, last, leg) == VERDICT_ROUTE || has_fallen_in(tour, gem) ||
        is_dead_end(tour, gem))
        return VERDICT_ROUTE;
    leg.patience = 0;
    if (go_on(tour, last, leg) == VERDICT_ROUTE)
        return VERDICT_ROUTE;
    return ++tour->setbacks[gem] <= MOST_SETBACKS &&
                   go_back(tour, by_way_of(tour, gem, wins, LEG_STATES))
               ? VERDICT_ROUTE
               : VERDICT_UNDECIDED;
}

static void travel(struct tour *tour)
{
    struct survey *survey = tour->survey;
    for (;;) {
        const struct stop *last = &tour->stops[tour->count - 1];
        size_t gem = 0;
        while (gem < survey->gem_count && has_gem(survey, &last->state, gem))
            gem++;
        const bool has_all = gem == survey->gem_count;
        if (has_all && (last->state.player.won || tour->count == 1))
            return;
        const struct place place = place_of(survey, has_all ? last->gem : gem);
        const enum verdict verdict = has_all ? head_for_exit(tour) : head_for_gem(tour, gem);
        if (verdict > VERDICT_NO_ROUTE)
            survey_report(survey, survey->stopped ? VERDICT_STOPPED : verdict, place,
                          "whether one winning run takes this gem and all the others");
        if (verdict != VERDICT_ROUTE) {
            tour->has_finding = true;
            return;
        }
    }
}

bool tour_find(struct survey *survey)
{
    struct tour *tour = calloc(1, sizeof *tour);
    if (!tour) {
        survey_report(survey, VERDICT_OUT_OF_MEMORY, FILE_START, "whether one run takes every gem");
        return false;
    }
    tour->survey = survey;
    tour->stops[tour->count++].state = survey->first;
    travel(tour);
    const bool is_sound = !tour->has_finding;
    free(tour);
    return is_sound;
}
