/* What each state in the model's table is worth, found by sweeping it until the worths settle. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "solve/model.h"

enum {
    FIRST_SWEEP = 2, /* so that 0 is too long ago to be news */
    MOST_SWEEPS = 400,
    FETCH_AHEAD = 24, /* nodes, as a sweep jumps about in memory */
    MOST_SIDE = MODEL_MOMENTS / 2,
    FIRST_AIM = MODEL_EARLIEST_AIM / MODEL_MOMENT_TICKS,
};

/* A smaller rise than this is not passed on. */
static const double SETTLED = 1.01;

/* e to the power of -x, as the limit of (1 - x/n) to the power of n. */
static double decay(double x)
{
    double power = 1 - x / (1 << 20);
    for (int i = 0; i < 20; i++)
        power *= power;
    return power;
}

void manner_init(struct manner *manner, int32_t pace, struct temper temper)
{
    const double deviation = temper.error_ms * TICKS_PER_SECOND / 1000.0;
    *manner =
        (struct manner){.pace = pace, .reach = min32((int32_t)(3.5 * deviation), MODEL_MOST_ERROR)};
    double *odds = manner->odds + MODEL_MOST_ERROR;
    double sum = 0;
    for (int32_t error = -manner->reach; error <= manner->reach; error++) {
        odds[error] = decay(error * error / (2 * deviation * deviation));
        sum += odds[error];
    }
    for (int32_t error = -manner->reach; error <= manner->reach; error++)
        odds[error] /= sum;
    for (size_t ticks = 0; ticks < COUNT_OF(manner->left_after); ticks++)
        manner->left_after[ticks] = decay((double)ticks / temper.death_ticks);
    manner->after_press = manner->left_after[temper.press_ticks];
    manner->setback = temper.wary ? manner->left_after[MODEL_LOSS_TICKS] : 0;
}

/* Two presses are weighed at once, one in each lane. Comparing gives a mask of whole lanes. */
typedef double lanes __attribute__((vector_size(2 * sizeof(double))));
typedef int64_t lane_mask __attribute__((vector_size(sizeof(lanes))));

static lanes only(lane_mask mask, lanes values)
{
    return (lanes)(mask & (lane_mask)values);
}

/* For a press aimed at each moment up to the middle one, the weight of each where it may land. */
struct spread {
    int32_t middle;
    lanes weights[MOST_SIDE + 1][MODEL_MOMENTS];
};

static struct spread spread_of(const struct manner *manner)
{
    struct spread spread = {.middle = min32(manner->reach / MODEL_MOMENT_TICKS, MOST_SIDE)};
    for (int32_t aim = 0; aim <= spread.middle; aim++)
        for (int32_t error = -manner->reach; error <= manner->reach; error++) {
            const int32_t tick = aim * MODEL_MOMENT_TICKS + error;
            const int32_t moment = clamp32((tick + 1) / MODEL_MOMENT_TICKS, 0, aim + spread.middle);
            const double share = manner->odds[MODEL_MOST_ERROR + error] * manner->after_press *
                                 manner->left_after[moment * MODEL_MOMENT_TICKS + manner->pace];
            spread.weights[aim][moment] += share;
        }
    return spread;
}

static double greater(double a, double b)
{
    return a > b ? a : b;
}

/*
 * Raises a worth to what a press, or the next kind of press, can give. This is most of the cost of
 * valuing a table, so its loops are unrolled, and each branch of manner_judge is done with a mask.
 */
static void weigh_presses(const struct model *model, const struct spread *spread,
                          const struct model_node *node, enum press press, struct worth *worth)
{
    static const lane_mask masks[] = {{0, 0}, {-1, 0}, {0, -1}, {-1, -1}};
    const int32_t middle = min32(spread->middle, MOST_SIDE);
    lanes after[MODEL_MOMENTS] = {0};
#pragma GCC unroll 9
    for (int32_t i = 0; i <= 2 * middle; i++) {
        const uint32_t *to = &model->nodes[node->moments[i]].after[press];
        after[i] = (lanes){model->worths[to[0]].fresh, model->worths[to[1]].fresh};
    }
#pragma GCC unroll 4
    for (int32_t aim = FIRST_AIM; aim <= middle; aim++) {
        const lanes setback = after[aim] * model->manner.setback;
        lanes sum = {0};
#pragma GCC unroll 9
        for (int32_t i = 0; i <= aim + middle; i++) {
            const lanes judged = after[i] - only(after[i] < setback, after[i] / 2);
            const lanes share = spread->weights[aim][i] * judged;
            sum += share;
        }
        sum = only(masks[model->nodes[node->moments[aim]].useful >> press & 3], sum);
        worth->fresh = greater(worth->fresh, greater(sum[0], sum[1]));
        if (aim == middle)
            worth->pressing = greater(worth->pressing, greater(sum[0], sum[1]));
    }
}

static struct worth back_up(const struct model *model, const struct spread *spread,
                            const struct model_node *node, struct worth worth)
{
    for (int32_t i = 1; i < MODEL_MOMENTS; i++)
        worth.waiting = greater(worth.waiting, model->manner.left_after[i * MODEL_MOMENT_TICKS] *
                                                   model->worths[node->moments[i]].waiting);
    unsigned useful = 0;
    for (int32_t aim = FIRST_AIM; aim <= spread->middle; aim++)
        useful |= model->nodes[node->moments[aim]].useful;
    for (enum press press = 0; press < PRESS_COUNT; press += 2)
        if (useful >> press & 3)
            weigh_presses(model, spread, node, press, &worth);
    worth.waiting = greater(worth.waiting, worth.pressing);
    worth.fresh = greater(worth.fresh, worth.waiting);
    return worth;
}

/*
 * For each node, the sweep in which its worth last rose, and the last in which it saw that of a
 * node after one of its presses rise. Most nodes can be skipped by these alone.
 */
struct news {
    uint16_t own, after;
};

static bool has_news(const struct model_node *node, uint32_t number, struct news *news,
                     uint16_t sweep)
{
    for (enum press press = 0; press < PRESS_COUNT; press++)
        if (news[node->after[press]].own + 1 >= sweep)
            news[number].after = sweep;
    for (int32_t i = 0; i < MODEL_MOMENTS; i++)
        if (max32(news[node->moments[i]].own, news[node->moments[i]].after) + 1 >= sweep)
            return true;
    return false;
}

void model_value(struct model *model, uint32_t first)
{
    if (model->verdict != VERDICT_ROUTE)
        return;
    struct news *news = first == NODE_FIRST ? calloc(model->count, sizeof *news) : NULL;
    const struct spread spread = spread_of(&model->manner);
    memset(model->worths + first, 0, (model->count - first) * sizeof *model->worths);
    model->edition++;
    /* News may take two sweeps to arrive, as a node hears of presses through its moments. */
    uint16_t last_rise = FIRST_SWEEP;
    if (news)
        news[NODE_WON].own = news[NODE_WON].after = FIRST_SWEEP;
    for (uint16_t sweep = FIRST_SWEEP; sweep <= last_rise + (news ? 2 : 1) && sweep <= MOST_SWEEPS;
         sweep++)
        for (uint32_t place = model->count - 1; place >= first; place--) {
            const uint32_t number = model->order[place];
            const struct model_node *node = &model->nodes[number];
            const uint32_t coming = model->order[max32((int32_t)place - FETCH_AHEAD, 0)];
            __builtin_prefetch(&model->nodes[coming]);
            __builtin_prefetch(&model->nodes[coming].explored); /* it may span two lines */
            __builtin_prefetch(&model->worths[coming]);
            if (!node->explored || (news && !has_news(node, number, news, sweep)) ||
                !model_goes_on(model, 1))
                continue;
            const struct worth old = model->worths[number];
            const struct worth worth = model->worths[number] = back_up(model, &spread, node, old);
            if (worth.fresh > old.fresh * SETTLED || worth.waiting > old.waiting * SETTLED) {
                last_rise = sweep;
                if (news)
                    news[number].own = sweep;
            }
        }
    free(news);
}
