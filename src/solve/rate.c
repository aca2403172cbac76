/* Puts the model player (model.h) through a level, and gathers its figures. */
#include "solve/rate.h"

#include <stdlib.h>

#include "solve/model_fair.h"
#include "solve/model_runs.h"
#include "solve/model_way.h"
#include "solve/tap_pilot.h"

enum {

    FINEST = 2,
    ENOUGH_RUNS = RATE_RUNS * 9 / 10,
};

static const struct link {
    int32_t pace;
    struct temper temper;
} local = {150 * TICKS_PER_SECOND / 1000, {40, 10 * TICKS_PER_SECOND, 4, false}},
  ssh = {250 * TICKS_PER_SECOND / 1000, {67, 10 * TICKS_PER_SECOND, 4, false}};

/* A player who is this unsure and this patient seeks out the most forgiving way. */
static const struct temper wary_temper = {100, 40 * TICKS_PER_SECOND, 20, true};

static struct press_window window_of(const struct way_press *press, const struct level *level)
{
    const struct body body = way_body_at(press, level, press->aim.tick);

    return (struct press_window){player_cell(&body.state.player),
                                 (uint32_t)way_ms(press->window_ticks)};
}

static void list_windows(struct model *model, const struct way *way, struct rating *rating)
{
    rating->tightest = (struct press_window){model->level->start, RATE_WIDEST_WINDOW_MS};
    rating->windows = calloc(way->count, sizeof *rating->windows);
    if (!rating->windows) {
        model->verdict = VERDICT_OUT_OF_MEMORY;
        return;
    }
    for (size_t i = 0; i < way->count; i++) {
        const struct press_window window = window_of(&way->presses[i], model->level);
        if (window.ms < RATE_WIDEST_WINDOW_MS)
            rating->windows[rating->window_count++] = window;
        if (window.ms < rating->tightest.ms)
            rating->tightest = window;
    }
}

static struct way learn(struct model *model, struct temper temper)
{
    manner_init(&model->manner, model->manner.pace, temper);
    model_value(model, NODE_FIRST);
    return way_find(model);
}

/* False if the model did not find its way often enough for the figures to mean anything. */
static bool rate_table(struct model *model, const struct link *link, struct rating *rating,
                       struct diagnostics *warnings)
{

    struct way wary = learn(model, wary_temper);
    struct way usual = learn(model, link->temper);
    if (wary.count > 0 || usual.count > 0)
        model_play_runs(model, rating);
    const bool rated = rating->finished >= ENOUGH_RUNS;
    if (rated) {
        const int32_t wary_ticks = way_measure(&wary, model, 0);
        const struct way *way =
            way_measure(&usual, model, wary_ticks) > wary_ticks ? &usual : &wary;
        list_windows(model, way, rating);
        fair_check_respawns(model, warnings);
        fair_check_sight(model, way, warnings);
        fair_check_rhythm(model, 3 * rating->median_ticks, warnings);
    }
    free(wary.presses);
    free(usual.presses);
    return rated;
}

void rate_run(const struct rate_request *request, struct rating *rating,
              struct diagnostics *warnings)
{
    const struct link *link = request->over_ssh ? &ssh : &local;
    const struct pilot pilot = tap_pilot((uint32_t)link->pace);
    struct search_result found;
    search_run(&(struct search_request){.level = request->level,
                                        .pilot = &pilot,
                                        .keep_going = request->keep_going,
                                        .context = request->context},
               &found);
    struct model model = {request, request->level, .manner.pace = link->pace,
                          .effort = found.effort, .verdict = found.verdict};
    *rating = (struct rating){0};
    bool rated = false;
    while (!rated && model.verdict == VERDICT_ROUTE && model.fineness++ < FINEST) {
        rating_free(rating);
        model_explore(&model, &found.route);
        rated = rate_table(&model, link, rating, warnings);
    }
    if (!rated || model.verdict != VERDICT_ROUTE)
        rating_free(rating);
    rating->verdict = !rated && model.verdict == VERDICT_ROUTE ? VERDICT_UNDECIDED : model.verdict;
    model_free(&model);
    tape_free(&found.route);
}

void rating_free(struct rating *rating)
{
    free(rating->windows);
    free(rating->death_cells);
    tape_free(&rating->good_run);
    *rating = (struct rating){.verdict = rating->verdict};
}
