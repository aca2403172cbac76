#include "cli/batch.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/text.h"
#include "base/workers.h"
#include "cli/operands.h"
#include "format/level_file.h"
#include "ui/ticker.h"

enum {
    PROGRESS_MS = 500
};

/* Jobs start in order, one for each core, and are printed in order. */
struct batch {
    enum status (*work)(struct level_job *job);
    struct level_job *jobs;
    size_t count, started, printed;
    uv_loop_t loop;
    uv_timer_t progress;
    int progress_width; /* of the line that shows it, or 0 */
    enum status status;
};

bool batch_keep_going(void *context, struct effort effort)
{
    struct level_job *job = context;
    job->states = effort.states;
    return ticker_now_ms() < job->deadline_ms;
}

const char *batch_describe_limit(struct level_job *job, enum verdict verdict)
{
    if (verdict == VERDICT_STOPPED)
        snprintf(job->limit, sizeof job->limit, "undecided: stopped at the time limit of %g s",
                 job->options->time_limit_ms / 1000.0);
    else if (verdict == VERDICT_OUT_OF_MEMORY)
        snprintf(job->limit, sizeof job->limit, "undecided: stopped at the memory limit of %d MiB",
                 SEARCH_MAX_MIB);
    else
        return "undecided: there are too many ways to try";
    return job->limit;
}

enum status batch_status_of(enum verdict verdict)
{
    if (verdict == VERDICT_ROUTE)
        return STATUS_DONE;
    return verdict == VERDICT_NO_ROUTE ? STATUS_NO_ROUTE : STATUS_LIMIT;
}

static void work(uv_work_t *request)
{
    struct level_job *job = request->data;
    job->level = level_load(job->path, &job->diagnostics);
    job->deadline_ms = ticker_now_ms() + job->options->time_limit_ms;
    job->status = job->batch->work(job);
    level_free(job->level);
}

static void show_progress(uv_timer_t *timer)
{
    struct batch *batch = timer->data;
    batch->progress_width =
        fprintf(stderr, "\rsearching %zu of %zu: %8" PRIu64 " states", batch->printed + 1,
                batch->count, (uint64_t)batch->jobs[batch->printed].states);
}

/* Bad input outranks a limit, which outranks "no route found". */
static enum status worse(enum status a, enum status b)
{
    if (a == STATUS_BAD_INPUT || b == STATUS_BAD_INPUT)
        return STATUS_BAD_INPUT;
    return a > b ? a : b;
}

static void print_job(struct batch *batch, struct level_job *job)
{
    char path[PATH_MAX];
    if (batch->progress_width > 0)
        fprintf(stderr, "\r%*s\r", batch->progress_width, "");
    batch->progress_width = 0;
    batch->status =
        worse(batch->status, job->diagnostics.errors > 0 ? STATUS_BAD_INPUT : job->status);
    complain_about_file(job->path, &job->diagnostics);
    text_clean(path, sizeof path, job->path, strlen(job->path));
    printf("%s%s\n", path, job->line);
    fflush(stdout);
}

static void after_work(uv_work_t *request, int status)
{
    struct level_job *job = request->data;
    struct batch *batch = job->batch;
    (void)status;
    job->done = true;
    if (batch->started < batch->count)
        workers_queue(&batch->loop, &batch->jobs[batch->started++].work, work, after_work);
    while (batch->printed < batch->count && batch->jobs[batch->printed].done)
        print_job(batch, &batch->jobs[batch->printed++]);
    if (batch->printed == batch->count)
        uv_close((uv_handle_t *)&batch->progress, NULL);
}

static enum status run_levels(const struct options *options, const struct listing *levels,
                              enum status (*each)(struct level_job *job))
{
    if (options->output_path && levels->count > 1) {
        complain("-o saves one route, so it takes one level");
        return STATUS_BAD_INPUT;
    }
    if (levels->count == 0 ||
        (options->output_path && !operands_may_write_replay(options->output_path)))
        return STATUS_BAD_INPUT;
    struct batch batch = {.work = each,
                          .jobs = calloc(levels->count, sizeof(struct level_job)),
                          .count = levels->count,
                          .progress.data = &batch};
    const int error = batch.jobs ? uv_loop_init(&batch.loop) : UV_ENOMEM;
    if (error != 0) {
        free(batch.jobs);
        complain("cannot start: %s", uv_strerror(error));
        return STATUS_LIMIT;
    }
    for (size_t i = 0; i < batch.count; i++)
        batch.jobs[i] = (struct level_job){.options = options,
                                           .work.data = &batch.jobs[i],
                                           .batch = &batch,
                                           .path = levels->paths[i]};
    uv_timer_init(&batch.loop, &batch.progress);
    if (isatty(STDERR_FILENO))
        uv_timer_start(&batch.progress, show_progress, PROGRESS_MS, PROGRESS_MS);
    while (batch.started < batch.count && batch.started < uv_available_parallelism())
        workers_queue(&batch.loop, &batch.jobs[batch.started++].work, work, after_work);
    uv_run(&batch.loop, UV_RUN_DEFAULT);
    uv_loop_close(&batch.loop);
    free(batch.jobs);
    return batch.status;
}

enum status batch_run(const struct options *options, const char *heading,
                      enum status (*each)(struct level_job *job))
{
    struct listing levels;
    const bool whole = operands_gather_levels(options->files, options->file_count, &levels);
    fputs(heading, stdout);
    fflush(stdout);
    const enum status status = run_levels(options, &levels, each);
    listing_free(&levels);
    return whole ? status : STATUS_BAD_INPUT;
}
