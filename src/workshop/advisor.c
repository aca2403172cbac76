#include "workshop/advisor.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/workers.h"
#include "core/step.h"
#include "play/clock.h"
#include "workshop/trail.h"

enum {
    TIME_LIMIT_MS = 10000
};

struct advisor_job {
    uv_work_t work;
    struct advisor *advisor;
    struct level *level;
    struct search_request request;
    enum question question;
    uint64_t deadline;
    atomic_bool cancelled;
    struct search_result result;
    uint8_t *overlay;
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
    const struct level *level = job->request.level;
    struct state start;
    if (job->question == QUESTION_REACH) {
        job->overlay = calloc(level_chart_size(level), 1);
        job->request.goal = GOAL_EVERYWHERE;
        job->request.reached = job->overlay;
    }
    search_run(&job->request, &job->result);
    if (job->question == QUESTION_ROUTE && job->result.verdict == VERDICT_ROUTE) {
        step_begin(level, &start);
        job->overlay = trail_overlay(level, &start, &job->result.route, false);
    }
}

static void start_next(struct advisor *advisor);

static void after_search(uv_work_t *work, int status)
{
    struct advisor_job *job = work->data;
    struct advisor *advisor = job->advisor;
    struct answer *answer = &advisor->answers[job->question];
    const bool still_wanted = !job->cancelled;
    (void)status;
    if (still_wanted) {
        *answer = (struct answer){true, true, answer->shown, job->result, job->overlay};
    } else {
        tape_free(&job->result.route);
        free(job->overlay);
    }
    level_free(job->level);
    free(job);
    advisor->job = NULL;
    start_next(advisor);
    if (still_wanted)
        advisor->answered(advisor->context);
}

static void start(struct advisor *advisor, enum question question)
{
    struct advisor_job *job = calloc(1, sizeof *job);
    if (!job)
        return;
    job->work.data = job;
    job->advisor = advisor;
    job->level = level_hold(advisor->level);
    job->request = (struct search_request){.level = advisor->level,
                                           .pilot = &advisor->pilot,
                                           .keep_going = keep_going,
                                           .context = job};
    job->question = question;
    job->deadline = uv_hrtime() + TIME_LIMIT_MS * UINT64_C(1000000);
    advisor->job = job;
    workers_queue(advisor->loop, &job->work, search, after_search);
}

static void start_next(struct advisor *advisor)
{
    for (int question = 0; question < QUESTION_COUNT && !advisor->job; question++)
        if (advisor->answers[question].wanted && !advisor->answers[question].ready)
            start(advisor, (enum question)question);
}

void advisor_set_level(struct advisor *advisor, struct level *level)
{
    if (advisor->job)
        advisor->job->cancelled = true;
    advisor->level = level;
    for (int question = 0; question < QUESTION_COUNT; question++) {
        struct answer *answer = &advisor->answers[question];
        const bool shown = level && answer->shown;
        tape_free(&answer->result.route);
        free(answer->overlay);
        *answer = (struct answer){.wanted = shown || (level && question == QUESTION_ROUTE),
                                  .shown = shown};
    }
    start_next(advisor);
}

void advisor_ask(struct advisor *advisor, struct level *level, enum question question)
{
    advisor->level = level;
    advisor->answers[question].wanted = true;
    start_next(advisor);
}

const uint8_t *advisor_overlay(const struct advisor *advisor, enum question question)
{
    return advisor->answers[question].shown ? advisor->answers[question].overlay : NULL;
}

void advisor_describe(const struct advisor *advisor, char *out, size_t size)
{
    const struct answer *answer = &advisor->answers[QUESTION_ROUTE];
    const struct search_result *result = &answer->result;
    if (advisor->job && advisor->level)
        snprintf(out, size, "searching...");
    else if (!answer->ready)
        out[0] = '\0';
    else if (result->verdict == VERDICT_ROUTE)
        snprintf(out, size, "route %s s", clock_format(result->route.ticks, 2).text);
    else
        snprintf(out, size, "%s",
                 result->verdict == VERDICT_NO_ROUTE ? "no route found" : "search hit its limit");
}
