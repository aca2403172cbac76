#include "workshop/advisor.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/workers.h"

enum {
    SEARCH_LIMIT_MS = 10000,
    RATING_LIMIT_MS = 60000,
};

struct advisor_job {
    uv_work_t work;
    struct advisor *advisor;
    struct level *level;
    struct outset outset;
    enum question question;
    uint64_t deadline;
    atomic_bool cancelled;
    struct answer answer;
};

static bool keep_going(void *context, struct effort effort)
{
    const struct advisor_job *job = context;
    (void)effort;
    return !job->cancelled && uv_hrtime() < job->deadline;
}

static void search(uv_work_t *work)
{
    struct advisor_job *job = work->data;
    const struct search_request request = {
        .level = job->level, .keep_going = keep_going, .context = job};
    answers_find(job->question, request, &job->outset, &job->answer);
}

static void free_answer(struct answer *answer)
{
    tape_free(&answer->result.route);
    free(answer->overlay);
}

static void start_next(struct advisor *advisor);

static void after_search(uv_work_t *work, int status)
{
    struct advisor_job *job = work->data;
    struct advisor *advisor = job->advisor;
    const enum question question = job->question;
    const bool still_wanted = !job->cancelled;
    (void)status;
    if (still_wanted) {
        job->answer.wanted = job->answer.ready = true;
        job->answer.shown = advisor->answers[question].shown;
        advisor->answers[question] = job->answer;
    } else {
        free_answer(&job->answer);
    }
    level_free(job->level);
    free(job);
    advisor->job = NULL;
    start_next(advisor);
    if (still_wanted)
        advisor->answered(advisor->context, question);
}

static void start(struct advisor *advisor, enum question question)
{
    const uint64_t limit_ms = question == QUESTION_RATING ? RATING_LIMIT_MS : SEARCH_LIMIT_MS;
    struct advisor_job *job = calloc(1, sizeof *job);
    if (!job)
        return;
    job->work.data = job;
    job->advisor = advisor;
    job->level = level_hold(advisor->level);
    job->outset = advisor->outset;
    job->question = question;
    job->deadline = uv_hrtime() + limit_ms * 1000000;
    advisor->job = job;
    workers_queue(advisor->loop, &job->work, search, after_search);
}

/* A slower question that is under way makes room for an earlier one, and is taken up again later.
 */
static void start_next(struct advisor *advisor)
{
    enum question next = QUESTION_ROUTE;
    while (next < QUESTION_COUNT &&
           (!advisor->answers[next].wanted || advisor->answers[next].ready))
        next++;
    if (advisor->job && next < advisor->job->question)
        advisor->job->cancelled = true;
    else if (!advisor->job && next < QUESTION_COUNT)
        start(advisor, next);
}

static void forget(struct advisor *advisor, enum question question, bool ask_again)
{
    struct answer *answer = &advisor->answers[question];
    const bool shown = advisor->level && answer->shown;
    if (advisor->job && advisor->job->question == question)
        advisor->job->cancelled = true;
    free_answer(answer);
    *answer = (struct answer){.wanted = shown || ask_again, .shown = shown};
}

void advisor_set_level(struct advisor *advisor, struct level *level, const struct outset *outset)
{
    advisor->level = level;
    advisor->outset = *outset;
    for (enum question question = 0; question < QUESTION_COUNT; question++)
        forget(advisor, question, question != QUESTION_REACH);
    start_next(advisor);
}

void advisor_sleep(struct advisor *advisor)
{
    advisor->level = NULL;
    for (enum question question = 0; question < QUESTION_COUNT; question++)
        forget(advisor, question, false);
}

static bool is_same_outset(const struct outset *a, const struct outset *b)
{
    const struct state *first = &a->state;
    const struct state *second = &b->state;
    return a->by_tapping == b->by_tapping && first->progress.ticks == second->progress.ticks &&
           first->player.x == second->player.x && first->player.y == second->player.y;
}

void advisor_move(struct advisor *advisor, struct level *level, const struct outset *outset)
{
    if (advisor->level && is_same_outset(outset, &advisor->outset))
        return;
    advisor->level = level;
    advisor->outset = *outset;
    forget(advisor, QUESTION_ROUTE, false);
    forget(advisor, QUESTION_REACH, false);
    start_next(advisor);
}

void advisor_ask(struct advisor *advisor, enum question question)
{
    advisor->answers[question].wanted = true;
    start_next(advisor);
}

const uint8_t *advisor_overlay(const struct advisor *advisor, enum question question)
{
    return advisor->answers[question].shown ? advisor->answers[question].overlay : NULL;
}

void advisor_describe(const struct advisor *advisor, char *out, size_t size)
{
    out[0] = '\0';
    for (enum question question = 0; question < QUESTION_COUNT; question++) {
        const struct answer *answer = &advisor->answers[question];
        const bool waits = answer->wanted && !answer->ready;
        const char *waiting = question == QUESTION_RATING ? "rating..." : "searching...";
        const char *part = waits ? waiting : answer->brief;
        if (*part && (question != QUESTION_REACH || answer->shown))
            text_append(out, size, "%s%s", *out ? "  " : "", part);
        if (waits)
            break;
    }
}
