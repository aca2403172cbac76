/* Works out the advisor's answers, and words them. It runs on a worker. */
#include "workshop/advisor.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "format/level_map.h"
#include "play/clock.h"
#include "solve/rate.h"
#include "workshop/trail.h"

/* An edit can shut the player out of a level that is sound, and the author should know which. */
static void try_from_start(struct search_request request, struct answer *answer)
{
    struct search_result result;
    request.from = NULL;
    search_run(&request, &result);
    if (result.verdict == VERDICT_ROUTE)
        snprintf(answer->brief, sizeof answer->brief, "route %.8s s, none from here",
                 clock_format(result.route.ticks, 2).text);
    else if (result.verdict == VERDICT_NO_ROUTE)
        snprintf(answer->brief, sizeof answer->brief, "no route found");
    tape_free(&result.route);
}

static void find_route(const struct search_request *request, struct answer *answer)
{
    const struct level *level = request->level;
    const struct search_result *result = &answer->result;
    const bool at_start = request->from->progress.ticks == 0 &&
                          cell_equal(player_cell(&request->from->player), level->start);
    const char *whence = at_start ? "" : " from here";
    search_run(request, &answer->result);
    if (result->verdict == VERDICT_ROUTE) {
        answer->overlay = trail_overlay(level, request->from, &result->route, false);
        snprintf(answer->brief, sizeof answer->brief, "route %.12s s%s",
                 clock_format(result->route.ticks, 2).text, whence);
        return;
    }
    const struct place nearest = level_map_place(level, result->nearest);
    snprintf(answer->brief, sizeof answer->brief, "%s%s",
             result->verdict == VERDICT_NO_ROUTE ? "no route found" : "route undecided", whence);
    if (!at_start && result->verdict == VERDICT_NO_ROUTE)
        try_from_start(*request, answer);
    if (level->has_exit)
        snprintf(answer->words, sizeof answer->words,
                 "Got nearest to the exit at %d:%d.  {reach} shows reach", (int)nearest.line,
                 (int)nearest.column);
    else
        snprintf(answer->words, sizeof answer->words, "The level has no exit: add an E.");
}

static void find_reach(struct search_request request, struct answer *answer)
{
    request.goal = GOAL_EVERYWHERE;
    request.reached = answer->overlay = calloc(level_chart_size(request.level), 1);
    search_run(&request, &answer->result);
    if (answer->result.verdict == VERDICT_NO_ROUTE)
        return;
    snprintf(answer->brief, sizeof answer->brief, "reach undecided");
    snprintf(answer->words, sizeof answer->words,
             "The search was cut short, so more may be in reach than is shown.");
}

/* A press is marked with its window in tenths of a second. In one cell, the narrowest counts. */
static uint8_t *chart_trouble(const struct level *level, const struct rating *rating)
{
    uint8_t *chart = calloc(level_chart_size(level), 1);
    for (uint32_t i = 0; chart && i < rating->deaths; i++) {
        const struct cell cell = rating->death_cells[i];
        if (level_charts(level, cell))
            chart[level_chart_index(level, cell)] = 'x';
    }
    for (size_t i = 0; chart && i < rating->window_count; i++) {
        const struct press_window *window = &rating->windows[i];
        const uint8_t digit = (uint8_t)('0' + min32((int32_t)window->ms / 100, 9));
        if (!level_charts(level, window->cell))
            continue;
        uint8_t *mark = &chart[level_chart_index(level, window->cell)];
        if (*mark == 0 || digit < *mark)
            *mark = digit;
    }
    return chart;
}

static void describe_rating(const struct level *level, const struct rating *rating,
                            const struct diagnostics *warnings, struct answer *answer)
{
    const struct place place = level_map_place(level, rating->tightest.cell);
    const unsigned window = rating->tightest.ms;
    snprintf(answer->brief, sizeof answer->brief, "model %u ms%s", window,
             warnings->count > 0 ? ", warns" : "");
    snprintf(answer->words, sizeof answer->words,
             "The model: tightest press %u ms at %d:%d, %s s and %.1f deaths a run.", window,
             (int)place.line, (int)place.column, clock_format(rating->median_ticks, 1).text,
             rating->deaths / (double)max32((int32_t)rating->finished, 1));
    if (warnings->count > 0)
        text_append(answer->words, sizeof answer->words, " %d:%d: %s",
                    (int)warnings->all->place.line, (int)warnings->all->place.column,
                    warnings->all->message);
}

static void find_rating(const struct search_request *search, struct answer *answer)
{
    const struct rate_request request = {
        .level = search->level, .keep_going = search->keep_going, .context = search->context};
    struct diagnostics warnings = {0};
    struct rating rating;
    rate_run(&request, &rating, &warnings);
    if (rating.verdict == VERDICT_ROUTE) {
        answer->overlay = chart_trouble(request.level, &rating);
        describe_rating(request.level, &rating, &warnings, answer);
    } else {
        const bool decided = rating.verdict == VERDICT_NO_ROUTE;
        snprintf(answer->brief, sizeof answer->brief, "model %s", decided ? "fails" : "undecided");
        snprintf(answer->words, sizeof answer->words, "%s",
                 decided ? "The model found no way through with tap controls."
                         : "The rating was cut short.");
    }
    rating_free(&rating);
    diagnostics_free(&warnings);
}

void answers_find(enum question question, struct search_request request,
                  const struct outset *outset, struct answer *answer)
{
    const struct pilot pilot = outset->by_tapping ? tap_pilot(TAP_FASTEST_PACE) : hold_pilot;
    request.pilot = &pilot;
    request.from = &outset->state;
    if (question == QUESTION_ROUTE)
        find_route(&request, answer);
    else if (question == QUESTION_REACH)
        find_reach(request, answer);
    else
        find_rating(&request, answer);
}
