/*
 * Chooses the model's next press. The table gives a quick guess for each press at each coming tick.
 * The guesses around the best aim are replaced by real tries, until the best aim rests on tries
 * alone.
 */
#include <math.h>

#include "base/numbers.h"
#include "solve/model.h"

enum {
    FOLLOW_TICKS = 48, /* how far a try is followed: longer than a jump */
    DOOM_TICKS = (MODEL_MOMENTS - 2) * MODEL_MOMENT_TICKS,
    SLACK_TICKS = 30, /* it looks no further once waiting has cost this much */
    MOST_TRIES = 500,
    MOST_STALLED_TICKS = 60 * TICKS_PER_SECOND,
    MOST_FOLLOWED = 1 << 14,
    NEW_NODES = 40,
    NEW_NODES_WHEN_LOST = 2000,
};

/* A player goes a little out of the way for a checkpoint. */
static const double CHECKPOINT_BONUS = 1.08;

struct followed {
    uint64_t key;
    double worth;
};

/* What lies ahead if nothing is pressed, tick by tick. */
struct outlook {
    int32_t length; /* ticks at which it can press */
    bool ended;     /* by a death or a win, which is then the last body */
    struct body bodies[MODEL_HORIZON + 1];
    uint8_t allowed[MODEL_HORIZON];
    double worths[PRESS_COUNT][MODEL_HORIZON];
    bool tried[PRESS_COUNT][MODEL_HORIZON];
    double blurred[PRESS_COUNT][MODEL_HORIZON];
    struct followed followed[MOST_FOLLOWED]; /* kept from one choice to the next */
};

static double respawn_worth(const struct model *model, const struct body *body, struct cell cell)
{
    struct body back = {.state = body->state};
    back.state.progress.checkpoint = cell;
    step_respawn(model->level, &back.state);
    return model->worths[model_find(model, &back)].fresh;
}

static double bonus(const struct model *model, const struct body *body)
{
    const struct cell old = model->outlook->bodies[0].state.progress.checkpoint;
    const struct cell now = body->state.progress.checkpoint;
    const bool gained =
        !cell_equal(old, now) && respawn_worth(model, body, now) > respawn_worth(model, body, old);
    return gained ? CHECKPOINT_BONUS : 1;
}

/*
 * The worth of a body that has just become free to press. Its own node is a poor guide, since half
 * a tile decides whether a jump clears the spikes. So it coasts on the real physics, and only the
 * worth of its next press is taken from the table. If the coast ends in death, a node that does not
 * see that death coming is not believed.
 */
static double follow(struct model *model, struct body *body)
{
    const double *left_after = model->manner.left_after;
    const int32_t fresh_ticks = model->manner.reach / MODEL_MOMENT_TICKS * MODEL_MOMENT_TICKS;
    double worths[FOLLOW_TICKS / MODEL_MOMENT_TICKS + 1];
    bool doomed[COUNT_OF(worths)];
    int32_t count = 0;
    int32_t tick = 0;
    double best = 0;
    double gain = 1;
    struct cell checkpoint = model->outlook->bodies[0].state.progress.checkpoint;
    while (!body_is_over(body) && tick <= FOLLOW_TICKS) {
        if (!cell_equal(checkpoint, body->state.progress.checkpoint))
            gain = bonus(model, body);
        checkpoint = body->state.progress.checkpoint;
        const uint32_t node = model_find(model, body);
        const struct worth *worth = &model->worths[node];
        double here = tick == FOLLOW_TICKS ? worth->waiting : worth->pressing;
        if (tick == 0 && worth->fresh > worth->waiting)
            here = worth->fresh;
        doomed[count] = model->nodes[node].doomed;
        worths[count++] = here * left_after[tick] * gain;
        tick += body_coast(body, model->level, MODEL_MOMENT_TICKS);
    }
    model_goes_on(model, (uint32_t)(tick + model->manner.pace));
    if (body->state.player.won)
        return left_after[tick] * CHECKPOINT_BONUS;
    for (int32_t i = 0; i < count; i++) {
        const int32_t to_live = body_is_over(body) ? tick - i * MODEL_MOMENT_TICKS : INT32_MAX;
        if (worths[i] > best &&
            (to_live > DOOM_TICKS || (doomed[i] && (i == 0 || to_live > fresh_ticks))))
            best = worths[i];
    }
    return best;
}

/* Many tries lead to the very same body, within one choice or in another. */
static double follow_once(struct model *model, struct body *body)
{
    const struct cell checkpoint = model->outlook->bodies[0].state.progress.checkpoint;
    const uint64_t key = hash_mix(hash_mix(body_exact_key(body, model->level), model->edition),
                                  level_chart_index(model->level, checkpoint));
    struct followed *known = &model->outlook->followed[key % MOST_FOLLOWED];
    if (known->key != key)
        *known = (struct followed){key, follow(model, body)};
    return known->worth;
}

static void try_press(struct model *model, enum press press, int32_t tick)
{
    struct outlook *outlook = model->outlook;
    struct body body = outlook->bodies[tick];
    body_press(&body, press);
    int32_t ticks = tick;
    unsigned events = 0;
    for (; ticks < tick + model->manner.pace && !body_is_over(&body); ticks++)
        events |= body_tick(&body, model->level);
    /* A Jump that finds nothing to push off trims a jump by a hair, which no person aims for. */
    if (press == PRESS_JUMP && !(events & (EVENT_JUMP | EVENT_KICK)))
        outlook->allowed[tick] &= (uint8_t) ~(1U << PRESS_JUMP);
    outlook->worths[press][tick] = model->manner.left_after[ticks] * follow_once(model, &body);
    outlook->tried[press][tick] = true;
}

/* The worth of pressing nothing until the outlook ends. */
static double end_worth(const struct model *model)
{
    const struct outlook *outlook = model->outlook;
    const struct body *last = &outlook->bodies[outlook->length];
    const double left = model->manner.left_after[outlook->length];
    if (outlook->ended)
        return last->state.player.won ? left * CHECKPOINT_BONUS : 0;
    return outlook->length < MODEL_HORIZON ? 0
                                           : left * model->worths[model_find(model, last)].waiting;
}

/* Coasts, and guesses at each press, until waiting has lost more than the slack. */
static void look_ahead(struct model *model, const struct body *body, unsigned in_flight,
                       int32_t slack)
{
    struct outlook *outlook = model->outlook;
    const struct manner *manner = &model->manner;
    double best = 0;
    double gain = 1;
    int32_t last_hope = 0;
    int32_t tick = 0;
    outlook->bodies[0] = *body;
    for (; tick < MODEL_HORIZON && tick <= last_hope + 3 * manner->reach &&
           !body_is_over(&outlook->bodies[tick]);
         tick++) {
        const struct body *now = &outlook->bodies[tick];
        const uint32_t number = model_find(model, now);
        const struct model_node *node = &model->nodes[number];
        const double hope = manner->left_after[tick] * model->worths[number].waiting;
        best = hope > best ? hope : best;
        if (hope >= best * manner->left_after[slack])
            last_hope = tick;
        in_flight = body_has_foothold(now) ? ANY_PRESS : in_flight;
        outlook->allowed[tick] = 0;
        for (enum press press = 0; press < PRESS_COUNT; press++) {
            double *worth = &outlook->worths[press][tick];
            *worth = manner->left_after[tick + manner->pace] * gain *
                     model->worths[node->after[press]].fresh;
            if (!node->explored && tick > 0)
                *worth = worth[-1];
            outlook->tried[press][tick] = false;
            if (body_may_press(now, press) && (!node->explored || node->useful >> press & 1))
                outlook->allowed[tick] |= (uint8_t)(in_flight & 1U << press);
        }
        outlook->bodies[tick + 1] = *now;
        if (body_tick(&outlook->bodies[tick + 1], model->level) & EVENT_CHECKPOINT)
            gain = bonus(model, &outlook->bodies[tick + 1]);
    }
    outlook->length = tick;
    outlook->ended = body_is_over(&outlook->bodies[tick]);
    model_goes_on(model, (uint32_t)tick);
}

/* A press cannot land before tick 0. One that lands after the end of the outlook never comes. */
static void blur(struct model *model, enum press press, int32_t from, int32_t to)
{
    struct outlook *outlook = model->outlook;
    const struct manner *manner = &model->manner;
    const double *worths = outlook->worths[press];
    const double too_late = outlook->ended ? end_worth(model) : 0;
    for (int32_t aim = max32(from, 0); aim <= min32(to, outlook->length - 1); aim++) {
        const bool allowed = aim >= MODEL_EARLIEST_AIM && outlook->allowed[aim] >> press & 1;
        double sum = 0;
        for (int32_t error = -manner->reach; allowed && error <= manner->reach; error++) {
            const int32_t tick = max32(aim + error, 0);
            const double worth = tick < outlook->length ? worths[tick] : too_late;
            const double share =
                manner->odds[MODEL_MOST_ERROR + error] * manner_judge(manner, worths[aim], worth);
            sum += share;
        }
        outlook->blurred[press][aim] = sum * manner->after_press;
    }
}

static struct aim best_aim(const struct model *model, bool only_tried)
{
    const struct outlook *outlook = model->outlook;
    struct aim best = {PRESS_NONE, outlook->ended ? outlook->length : outlook->length / 2,
                       end_worth(model)};
    for (enum press press = 0; press < PRESS_COUNT; press++)
        for (int32_t tick = 0; tick < outlook->length; tick++)
            if (outlook->blurred[press][tick] > best.worth &&
                (!only_tried || outlook->tried[press][tick]))
                best = (struct aim){press, tick, outlook->blurred[press][tick]};
    return best;
}

/*
 * Tries each tick on which a press with this aim may land, the likeliest first, until those tried
 * are worth more than enough. Returns what they are worth, and counts those that were new.
 */
static double try_around(struct model *model, struct aim aim, double enough, int32_t *tries)
{
    const struct outlook *outlook = model->outlook;
    const struct manner *manner = &model->manner;
    const double *worths = outlook->worths[aim.press];
    double sum = 0;
    for (int32_t i = 0; i <= 2 * manner->reach && sum <= enough; i++) {
        const int32_t error = i % 2 ? -(i + 1) / 2 : i / 2;
        const int32_t tick = max32(aim.tick + error, 0);
        if (tick >= outlook->length)
            continue;
        if (!outlook->tried[aim.press][tick]) {
            try_press(model, aim.press, tick);
            ++*tries;
        }
        const double share = manner->odds[MODEL_MOST_ERROR + error] * manner->after_press *
                             manner_judge(manner, worths[aim.tick], worths[tick]);
        sum += outlook->allowed[aim.tick] >> aim.press & 1 ? share : 0;
    }
    return sum;
}

static struct aim choose(struct model *model, const struct body *body, unsigned in_flight,
                         int32_t slack, double enough)
{
    const int32_t reach = model->manner.reach;
    look_ahead(model, body, in_flight, slack);
    for (enum press press = 0; press < PRESS_COUNT; press++)
        blur(model, press, 0, MODEL_HORIZON);
    for (int32_t tries = 0;;) {
        const int32_t earlier_tries = tries;
        const struct aim aim = best_aim(model, tries > MOST_TRIES);
        const double worth = aim.press == PRESS_NONE ? 0 : try_around(model, aim, enough, &tries);
        if (worth > enough)
            return (struct aim){aim.press, aim.tick, worth};
        if (tries == earlier_tries)
            return aim;
        blur(model, aim.press, aim.tick - 2 * reach, aim.tick + 2 * reach);
    }
}

struct aim model_aim_above(struct model *model, const struct body *body, unsigned in_flight,
                           double enough)
{
    if (!model->outlook && !(model->outlook = model_allocate(model, 1, sizeof *model->outlook)))
        return (struct aim){PRESS_NONE, 0, 0};
    if (!model->nodes[model_find(model, body)].explored)
        model_explore_from(model, body, NEW_NODES);
    struct aim aim = choose(model, body, in_flight, SLACK_TICKS, enough);
    if (aim.worth > enough)
        return aim;
    const double promised = model->worths[model_find(model, body)].fresh;
    if (aim.worth < promised * model->manner.left_after[2 * SLACK_TICKS] && !model->outlook->ended)
        aim = choose(model, body, in_flight, MODEL_HORIZON / 2, enough);
    if (aim.worth == 0 && in_flight == ANY_PRESS) {
        model_explore_from(model, body, model->outlook->ended ? NEW_NODES : NEW_NODES_WHEN_LOST);
        aim = choose(model, body, in_flight, MODEL_HORIZON / 2, enough);
    }
    return aim;
}

struct aim model_aim(struct model *model, const struct body *body)
{
    return model_aim_above(model, body, ANY_PRESS, INFINITY);
}

/* Only a little at a time, because other bodies share the node and may fare better. */
static void lower(double *worth, double to)
{
    const double least = *worth * 0.98;
    if (*worth > to)
        *worth = to > least ? to : least;
}

static void lower_outlook(struct model *model, double worth_found)
{
    const struct outlook *outlook = model->outlook;
    uint32_t last = NODE_DEAD;
    model->edition++;
    for (int32_t tick = 0; tick < outlook->length; tick++) {
        const uint32_t node = model_find(model, &outlook->bodies[tick]);
        const double most = worth_found / model->manner.left_after[tick];
        if (node == last)
            continue;
        last = node;
        lower(&model->worths[node].fresh, most);
        lower(&model->worths[node].waiting, most);
        lower(&model->worths[node].pressing, most);
    }
}

bool model_review(struct model *model, struct life *life, const struct body *body, struct aim *aim)
{
    const uint32_t node = model_find(model, body);
    const uint32_t now = body->state.progress.ticks;
    bool circling = false;
    for (size_t i = 0; i < COUNT_OF(life->recent); i++)
        circling |= node != NODE_DEAD && life->recent[i] == node;
    if (circling && aim->worth <= life->best && model->verdict == VERDICT_ROUTE) {
        *aim = model_aim(model, body);
        lower_outlook(model, aim->worth);
    }
    if (life->choices == 0 || aim->worth > life->best) {
        life->best = aim->worth;
        life->best_at = now;
    }
    life->recent[life->choices++ % COUNT_OF(life->recent)] = node;
    return now - life->best_at <= MOST_STALLED_TICKS && model_goes_on(model, 1);
}
