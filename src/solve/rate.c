/* Puts the model player (model.h) through a level, and gathers its figures. */
#include "solve/rate.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "solve/model.h"

enum {
    ENOUGH_RUNS = RATE_RUNS * 9 / 10,
    HARD_MS = 250, /* a level with a tighter press is worth a finer table */
    SMALL_NODES = 25000,
    MIDDLING_NODES = 100000,
    CROWDED_NODES = 400000,
};

static const struct connection {
    int32_t pace;
    struct temper temper;
} local = {150 * TICKS_PER_SECOND / 1000, {40, 4 * TICKS_PER_SECOND, 8, false}},
  ssh = {250 * TICKS_PER_SECOND / 1000, {67, 4 * TICKS_PER_SECOND, 8, false}};

/*
 * The model takes small risks to save time, so two other players look for a more forgiving way. One
 * is unsure and patient, and goes the long way round. The other makes as few presses as it can.
 */
static const struct temper scouts[] = {{100, 40 * TICKS_PER_SECOND, 30, true},
                                       {60, 10 * TICKS_PER_SECOND, 60, true}};

static struct press_window window_of(const struct way_press *press, const struct level *level)
{
    const struct body body = way_body_at(press, level, press->aim.tick);

    return (struct press_window){player_cell(&body.state.player),
                                 (uint32_t)way_ms(press->window_ticks)};
}

static void list_windows(struct model *model, const struct way *way, struct rating *rating)
{
    rating->tightest = (struct press_window){model->level->start, RATE_WIDEST_WINDOW_MS};
    rating->windows = model_allocate(model, way->count, sizeof *rating->windows);
    for (size_t i = 0; rating->windows && i < way->count; i++) {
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

/* Returns the most forgiving way, which is empty if the model is lost too often to be believed. */
static struct way rate_table(struct model *model, const struct connection *link,
                             struct rating *rating)
{
    struct way ways[COUNT_OF(scouts) + 1] = {0};
    const size_t scout_count = model->count > CROWDED_NODES ? 1 : COUNT_OF(scouts);
    size_t found = 0;
    for (size_t i = 0; i <= scout_count; i++) {
        ways[i] = learn(model, i < scout_count ? scouts[i] : link->temper);
        found += ways[i].count;
    }
    if (found > 0)
        model_play_runs(model, rating);
    struct way best = {0};
    int32_t widest = 0;
    for (size_t i = 0; i <= scout_count; i++) {
        const int32_t ticks =
            rating->finished >= ENOUGH_RUNS ? way_measure(&ways[i], model, widest) : 0;
        if (ticks > widest) {
            free(best.presses);
            best = ways[i];
            widest = ticks;
        } else {
            free(ways[i].presses);
        }
    }
    return best;
}

/* Replaces the rating and the warnings, or returns false and leaves them alone. */
static bool attempt(struct model *model, const struct tape *route, struct coarseness coarseness,
                    bool lean, struct rating *rating, struct diagnostics *warnings)
{
    struct rating fresh = {0};
    model->coarseness = coarseness;
    model_explore(model, route, lean);
    struct way way = rate_table(model, model->request->over_ssh ? &ssh : &local, &fresh);
    if (way.count > 0) {
        list_windows(model, &way, &fresh);
        diagnostics_free(warnings);
        fair_check_respawns(model, warnings);
        fair_check_sight(model, &way, warnings);
        fair_check_rhythm(model, 2 * fresh.median_ticks, warnings);
        rating_free(rating);
        *rating = fresh;
    } else {
        rating_free(&fresh);
    }
    free(way.presses);
    return way.count > 0;
}

/*
 * A lean table serves for an easy level. A hard one gets a finer table if it is small, and a fuller
 * one if not. A full table that fails is either too big to finish or too coarse to hold the way.
 */
static bool rate_route(struct model *model, const struct tape *route, struct rating *rating,
                       struct diagnostics *warnings)
{
    const struct coarseness usual = {1, 10};
    bool rated = attempt(model, route, usual, true, rating, warnings);
    if (model->verdict != VERDICT_ROUTE || (rated && rating->tightest.ms >= HARD_MS))
        return rated;
    if (model->count > MIDDLING_NODES) {
        if (model->count < CROWDED_NODES)
            rated = attempt(model, route, usual, false, rating, warnings) || rated;
        if (rated || model->verdict != VERDICT_ROUTE)
            return rated;
    }
    const struct coarseness next = model->count > CROWDED_NODES
                                       ? (struct coarseness){1, 20}
                                       : (struct coarseness){model->count > SMALL_NODES ? 2 : 3, 8};
    return attempt(model, route, next, false, rating, warnings) || rated;
}

void rate_run(const struct rate_request *request, struct rating *rating,
              struct diagnostics *warnings)
{
    const struct connection *link = request->over_ssh ? &ssh : &local;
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
    struct diagnostics unfair = {0};
    const bool rated =
        model.verdict == VERDICT_ROUTE && rate_route(&model, &found.route, rating, &unfair);
    for (size_t i = 0; i < unfair.count && model.verdict == VERDICT_ROUTE; i++)
        diagnostics_warning(warnings, unfair.all[i].place, "%s", unfair.all[i].message);
    diagnostics_free(&unfair);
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
