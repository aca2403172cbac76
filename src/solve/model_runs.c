/* The model's runs through a level, with its errors of timing. */
#include "solve/model.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/numbers.h"

enum {
    MOST_DEATHS = 200, /* in one run */
    MOST_LOST_RUNS = RATE_RUNS / 2,
    MEMO_SIZE = 1 << 15,
};

/* Runs often pass through the very same state, as they all do after a death. */
struct memo {
    uint64_t key;
    struct aim aim;
};

struct runner {
    struct model *model;
    struct rating *rating;
    struct memo *memos;
    uint64_t dice;
    struct body body;
    struct tape tape;
};

static int32_t roll_error(struct runner *runner)
{
    const struct manner *manner = &runner->model->manner;
    runner->dice++;
    double roll = (double)(hash_mix(hash_mix(0, runner->dice), 0) >> 32) / 0x1p32;
    int32_t error = -manner->reach;
    for (; error < manner->reach && roll >= manner->odds[MODEL_MOST_ERROR + error]; error++)
        roll -= manner->odds[MODEL_MOST_ERROR + error];
    return error;
}

static struct aim *next_aim(struct runner *runner)
{
    const uint64_t key = body_exact_key(&runner->body, runner->model->level);
    struct memo *memo = &runner->memos[key % MEMO_SIZE];
    if (memo->key != key)
        *memo = (struct memo){key, model_aim(runner->model, &runner->body)};
    return &memo->aim;
}

static void tick(struct runner *runner)
{
    body_tick(&runner->body, runner->model->level);
    if (!tape_append(&runner->tape, runner->body.state.player.keys, 1))
        runner->model->verdict = VERDICT_OUT_OF_MEMORY;
}

static void coast(struct runner *runner, int32_t ticks)
{
    for (; ticks > 0 && !body_is_over(&runner->body); ticks--)
        tick(runner);
}

/* Plays until a death or a win. False if the model has lost its way. */
static bool play_life(struct runner *runner)
{
    struct body *body = &runner->body;
    struct life life = {0};
    while (!body_is_over(body)) {
        struct aim *aim = next_aim(runner);
        if (!model_review(runner->model, &life, body, aim))
            return false;
        coast(runner, aim->tick + (aim->press == PRESS_NONE ? 0 : roll_error(runner)));
        if (aim->press != PRESS_NONE && !body_is_over(body)) {
            body_press(body, aim->press);
            coast(runner, runner->model->manner.pace);
        }
    }
    /* A life in which it never saw a way on says nothing of the level. */
    return body->state.player.won || life.best > 0;
}

static void count_death(struct runner *runner)
{
    struct rating *rating = runner->rating;
    struct cell cell = player_cell(&runner->body.state.player);
    cell.row = min32(cell.row, runner->model->level->rows - 1);
    if (ARRAY_MAKE_ROOM(rating->death_cells, rating->deaths))
        rating->death_cells[rating->deaths++] = cell;
    else
        runner->model->verdict = VERDICT_OUT_OF_MEMORY;
}

/* A run that is not finished leaves no deaths in the rating. */
static bool play_run(struct runner *runner)
{
    const struct state *state = &runner->body.state;
    const uint32_t earlier_deaths = runner->rating->deaths;
    runner->body = (struct body){0};
    step_begin(runner->model->level, &runner->body.state);
    while (state->progress.deaths < MOST_DEATHS && play_life(runner)) {
        if (state->player.won)
            return true;
        count_death(runner);
        while (state->player.dead_ticks > 0)
            tick(runner);
    }
    runner->rating->deaths = earlier_deaths;
    return false;
}

void model_play_runs(struct model *model, struct rating *rating)
{
    struct runner runner = {model, rating,
                            .memos = model_allocate(model, MEMO_SIZE, sizeof *runner.memos)};
    struct tape tapes[RATE_RUNS]; /* fastest first */
    if (!runner.memos)
        return;
    uint32_t finished = 0;
    for (uint32_t run = 0; run < RATE_RUNS && run - finished < MOST_LOST_RUNS; run++) {
        runner.dice = (uint64_t)run << 32;
        runner.tape = (struct tape){0};
        if (!play_run(&runner)) {
            tape_free(&runner.tape);
            continue;
        }
        uint32_t rank = finished++;
        for (; rank > 0 && tapes[rank - 1].ticks > runner.tape.ticks; rank--)
            tapes[rank] = tapes[rank - 1];
        tapes[rank] = runner.tape;
    }
    rating->finished = finished;
    for (uint32_t rank = 0; rank < finished; rank++) {
        if (rank == finished / 2)
            rating->median_ticks = tapes[rank].ticks;
        if (rank == finished / 10)
            rating->good_run = tapes[rank];
        else
            tape_free(&tapes[rank]);
    }
    free(runner.memos);
}
