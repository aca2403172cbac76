/* A way through a level, as the model plays it with no error, and the window of each press. */
#include "solve/model.h"

#include <math.h>

#include "base/array.h"
#include "base/numbers.h"

enum {
    MOST_PRESSES = 8192,
    ATTEMPTS = 2,
    MOST_ATTEMPTS = 8,
};

struct body way_body_at(const struct way_press *press, const struct level *level, int32_t tick)
{
    struct body body = press->from;
    body_coast(&body, level, tick);
    return body;
}

static struct body after_press(const struct model *model, const struct way_press *press,
                               int32_t tick)
{
    struct body body = way_body_at(press, model->level, tick);
    if (press->aim.press != PRESS_NONE) {
        body_press(&body, press->aim.press);
        body_coast(&body, model->level, model->manner.pace);
    }
    return body;
}

/* False if it died or lost its way. */
static bool walk(struct model *model, struct way *way)
{
    struct life life = {0};
    struct body body = {0};
    step_begin(model->level, &body.state);
    struct body from = body;
    for (way->count = 0; !body_is_over(&body) && way->count < MOST_PRESSES; way->count++) {
        struct aim aim = model_aim(model, &body);
        if (!ARRAY_MAKE_ROOM(way->presses, way->count))
            model->verdict = VERDICT_OUT_OF_MEMORY;
        if (model->verdict != VERDICT_ROUTE || !model_review(model, &life, &body, &aim))
            return false;
        aim.tick += (int32_t)(body.state.progress.ticks - from.state.progress.ticks);
        struct way_press *press = &way->presses[way->count];
        *press = (struct way_press){from, aim, PRESS_NONE, WAY_WIDEST_TICKS, 0, true};
        if (way->count > 0)
            press[-1].next = aim.press;
        from = way_body_at(press, model->level, aim.tick);
        body_press(&from, aim.press);
        body = after_press(model, press, aim.tick);
    }
    return body.state.player.won;
}

/*
 * A walk that goes in circles corrects the table, so the next may be more direct. A fine table is
 * the last to be tried, so a walk on one is tried more often before it is given up.
 */
struct way way_find(struct model *model)
{
    struct way way = {0};
    bool won = false;
    const int32_t most = model->coarseness.per_tile > 1 ? MOST_ATTEMPTS : ATTEMPTS;
    for (int32_t i = 0; i < (won ? ATTEMPTS : most) && model->verdict == VERDICT_ROUTE; i++)
        won = walk(model, &way);
    way.count = won ? way.count : 0;
    return way;
}

/*
 * The worth of making a press at some tick. The next press may be timed afresh, but braking in
 * mid-air to call off a bad jump does not make it a good one.
 */
static double worth_at(struct model *model, const struct way_press *press, int32_t tick,
                       double enough)
{
    const struct body body = after_press(model, press, tick);
    const double left = model->manner.left_after[tick];
    if (body_is_over(&body))
        return body.state.player.won ? left : 0;
    const unsigned in_flight = 1U << PRESS_JUMP | 1U << press->next;
    return left * model_aim_above(model, &body, in_flight, enough / left).worth;
}

/* How many ticks the press can be moved in one direction, up to a limit. */
static int32_t leeway(struct model *model, const struct way_press *press, double least_worth,
                      int32_t direction, int32_t limit)
{
    int32_t good = 0;
    while (good < limit && worth_at(model, press, press->aim.tick + direction * (good + 1),
                                    least_worth) > least_worth)
        good++;
    return good;
}

static void measure(struct model *model, struct way_press *press)
{
    const int32_t aim = press->aim.tick;
    const double least =
        worth_at(model, press, aim, INFINITY) * model->manner.left_after[MODEL_LOSS_TICKS];
    const int32_t late = leeway(model, press, least, 1, WAY_WIDEST_TICKS - 1);
    const int32_t early =
        leeway(model, press, least, -1, min32(max32(aim - 1, 0), WAY_WIDEST_TICKS - 1 - late));
    press->window_ticks = early + 1 + late;
    press->last_tick = aim + late;
    press->can_wait = late == WAY_WIDEST_TICKS - 1;
}

/* The same press, made after so many ticks of running up to the place where the player lands. */
static bool run_up(const struct level *level, const struct way_press *press, int32_t landing_tick,
                   int32_t ticks, struct way_press *plain)
{
    const struct body landed = way_body_at(press, level, landing_tick);
    *plain = *press;
    plain->from = way_body_at(press, level, landing_tick - ticks);
    plain->from.tap = landed.tap;
    plain->from.state.player = landed.state.player;
    plain->from.state.player.x -= ticks * landed.state.player.vx;
    plain->aim.tick = ticks + max32(press->aim.tick - landing_tick, 0);
    if (!level_charts(level, player_cell(&plain->from.state.player)))
        return false;
    struct body body = plain->from;
    for (int32_t tick = 0; tick < ticks && body.state.player.grounded; tick++)
        body_coast(&body, level, 1);
    return body.state.player.x == landed.state.player.x &&
           body.state.player.y == landed.state.player.y && !body_is_over(&body);
}

/*
 * A Jump pressed just before a landing is saved up, so a hop that lands at the very edge seems to
 * widen the next jump's window. That only moves the difficulty to the hop. So where the player
 * could have run up instead, the window is no wider than it would be then.
 */
static void discount_hop(struct model *model, struct way_press *press)
{
    int32_t tick = press->last_tick - press->window_ticks + 1;
    struct body body = way_body_at(press, model->level, tick);
    if (body_has_foothold(&body))
        return;
    while (tick <= press->last_tick && !body_has_foothold(&body) && !body_is_over(&body))
        tick += body_coast(&body, model->level, 1);
    if (!body.state.player.grounded || abs(body.state.player.vx) != RUN_SPEED)
        return;
    struct way_press plain;
    for (int32_t ticks = min32(tick, WAY_WIDEST_TICKS); ticks >= EARLY_GRACE_TICKS; ticks--)
        if (run_up(model->level, press, tick, ticks, &plain)) {
            measure(model, &plain);
            press->window_ticks = min32(press->window_ticks, plain.window_ticks);
            return;
        }
}

int32_t way_measure(struct way *way, struct model *model, int32_t to_beat)
{
    int32_t narrowest = way->count > 0 ? WAY_WIDEST_TICKS : 0;
    for (size_t i = 0; i < way->count && narrowest > to_beat && model_goes_on(model, 1); i++) {
        struct way_press *press = &way->presses[i];
        if (press->aim.press != PRESS_NONE)
            measure(model, press);
        if (press->aim.press == PRESS_JUMP && press->window_ticks < WAY_WIDEST_TICKS)
            discount_hop(model, press);
        narrowest = min32(narrowest, press->window_ticks);
    }
    return narrowest;
}
