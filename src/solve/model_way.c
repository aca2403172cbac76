#include "solve/model_way.h"

#include "base/array.h"
#include "base/numbers.h"

enum {
    MOST_PRESSES = 8192,
    MOST_STALLED_PRESSES = 40,

    STRIDE = 4, /* running through a single spike takes longer */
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

struct way way_find(struct model *model)
{
    struct way way = {0};
    struct body body = {0};
    step_begin(model->level, &body.state);
    struct body from = body;
    double best = 0;
    size_t best_at = 0;
    while (!body_is_over(&body) && way.count < MOST_PRESSES &&
           way.count - best_at < MOST_STALLED_PRESSES && model_goes_on(model, 1)) {
        struct way_press *presses = array_make_room(way.presses, way.count, sizeof *presses);
        if (!presses) {
            model->verdict = VERDICT_OUT_OF_MEMORY;
            break;
        }
        way.presses = presses;
        struct way_press *press = &presses[way.count++];
        *press = (struct way_press){
            from, model_aim(model, &body, ANY_PRESS), PRESS_NONE, WAY_WIDEST_TICKS, 0, true};
        if (way.count > 1)
            press[-1].next = press->aim.press;
        press->aim.tick += (int32_t)(body.state.progress.ticks - from.state.progress.ticks);
        from = way_body_at(press, model->level, press->aim.tick);
        body_press(&from, press->aim.press);
        body = after_press(model, press, press->aim.tick);
        if (press->aim.worth > best) {
            best = press->aim.worth;
            best_at = way.count;
        }
    }
    if (!body.state.player.won)
        way.count = 0;
    return way;
}

/*
 * The worth of making a press at some tick. The next press may be timed afresh, but braking in
 * mid-air to call off a bad jump does not make it a good one.
 */
static double worth_at(struct model *model, const struct way_press *press, int32_t tick)
{
    const struct body body = after_press(model, press, tick);
    const double left = model->manner.left_after[tick];
    if (body_is_over(&body))
        return body.state.player.won ? left : 0;
    const unsigned in_flight = 1U << PRESS_JUMP | 1U << press->next;
    return left * model_aim(model, &body, in_flight).worth;
}

/* How many ticks the press can be moved in one direction, up to a limit. */
static int32_t leeway(struct model *model, const struct way_press *press, double least_worth,
                      int32_t direction, int32_t limit)
{
    int32_t good = 0;
    for (int32_t stride = STRIDE; stride > 0 && good < limit;) {
        const int32_t next = min32(good + stride, limit);
        const bool works = worth_at(model, press, press->aim.tick + direction * next) > least_worth;
        good = works ? next : good;
        if (!works || stride < STRIDE)
            stride /= 2;
    }
    return good;
}

static void measure(struct model *model, struct way_press *press)
{
    const int32_t aim = press->aim.tick;
    const double least = worth_at(model, press, aim) * model->manner.left_after[MODEL_LOSS_TICKS];
    const int32_t late = leeway(model, press, least, 1, WAY_WIDEST_TICKS - 1);
    const int32_t early =
        leeway(model, press, least, -1, min32(max32(aim - 1, 0), WAY_WIDEST_TICKS - 1 - late));
    press->window_ticks = early + 1 + late;
    press->last_tick = aim + late;
    press->can_wait = late == WAY_WIDEST_TICKS - 1;
}

int32_t way_measure(struct way *way, struct model *model, int32_t to_beat)
{
    int32_t narrowest = way->count > 0 ? WAY_WIDEST_TICKS : 0;
    for (size_t i = 0; i < way->count && narrowest > to_beat && model_goes_on(model, 1); i++) {
        struct way_press *press = &way->presses[i];
        /* A level waits for the first key, so that one cannot be late. */
        if (press->aim.press != PRESS_NONE && (i > 0 || press->aim.tick > 0))
            measure(model, press);
        narrowest = min32(narrowest, press->window_ticks);
    }
    return narrowest;
}
