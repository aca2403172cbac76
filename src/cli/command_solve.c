#include "cli/commands.h"

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "base/complain.h"
#include "base/text.h"
#include "base/workers.h"
#include "cli/operands.h"
#include "format/level_file.h"
#include "format/level_map.h"
#include "records/replay_files.h"
#include "solve/audit.h"
#include "solve/tap_pilot.h"
#include "ui/ticker.h"

enum {
    PROGRESS_MS = 500
};

struct level_job {
    uv_work_t work;
    struct batch *batch;
    const char *path;
    struct level *level;
    struct diagnostics diagnostics;
    uint64_t search_began_ms;
    atomic_uint_fast64_t states;
    char verdict[200];
    enum status status;
    bool done;
};

/* Jobs start in order, one for each core, and are printed in order. */
struct batch {
    const struct options *options;
    struct level_job *jobs;
    size_t count, started, printed;
    uv_loop_t loop;
    uv_timer_t progress;
    int progress_width; /* of the line that shows it, or 0 */
    enum status status;
};

static bool keep_going(void *context, struct effort effort)
{
    struct level_job *job = context;
    job->states = effort.states;
    return ticker_now_ms() - job->search_began_ms < job->batch->options->time_limit_ms;
}

PRINTF_LIKE(2, 3)
static void add_to_verdict(struct level_job *job, const char *format, ...)
{
    const size_t used = strlen(job->verdict);
    va_list values;
    va_start(values, format);
    vsnprintf(job->verdict + used, sizeof job->verdict - used, format, values);
    va_end(values);
}

static void describe_limit(struct level_job *job, enum verdict verdict)
{
    if (verdict == VERDICT_STOPPED)
        add_to_verdict(job, "undecided: stopped at the time limit of %g s",
                       job->batch->options->time_limit_ms / 1000.0);
    else if (verdict == VERDICT_UNDECIDED)
        add_to_verdict(job, "undecided: there are too many ways to try");
    else
        add_to_verdict(job, "undecided: stopped at the memory limit of %d MiB", SEARCH_MAX_MIB);
}

static void describe(struct level_job *job, const struct search_result *result)
{
    const struct place nearest = level_map_place(job->level, result->nearest);
    if (result->verdict == VERDICT_ROUTE) {
        const unsigned hundredths = result->route.ticks * 100 / TICKS_PER_SECOND;
        add_to_verdict(job, "route found: %u.%02u s", hundredths / 100, hundredths % 100);
        if (result->end.progress.deaths > 0)
            add_to_verdict(job, ", by dying on purpose");
        return;
    }
    if (result->verdict == VERDICT_NO_ROUTE)
        add_to_verdict(job, "no route found");
    else
        describe_limit(job, result->verdict);
    if (job->level->has_exit)
        add_to_verdict(job, "; nearest to the exit was %d:%d", (int)nearest.line,
                       (int)nearest.column);
    else
        add_to_verdict(job, "; the level has no exit");
}

static enum verdict audit(struct level_job *job, const struct search_request *request,
                          struct search_result *result)
{
    const size_t earlier = job->diagnostics.count;
    const enum verdict verdict = audit_run(request, result, &job->diagnostics);
    const size_t findings = job->diagnostics.count + job->diagnostics.left_out - earlier;
    add_to_verdict(job, "; audit: ");
    if (verdict > VERDICT_NO_ROUTE)
        describe_limit(job, verdict);
    else
        add_to_verdict(job, "%zu warning%s", findings, findings == 1 ? "" : "s");
    return verdict;
}

static enum status solve(struct level_job *job)
{
    const struct options *options = job->batch->options;
    const struct pilot pilot = options->pace ? tap_pilot(options->pace) : hold_pilot;
    const struct search_request request = {.level = job->level,
                                           .pilot = &pilot,
                                           .no_kicks = options->no_kicks,
                                           .fastest = options->fastest,
                                           .keep_going = keep_going,
                                           .context = job};
    const uint64_t began = uv_hrtime();
    job->search_began_ms = ticker_now_ms();
    struct search_result result;
    search_run(&request, &result);
    describe(job, &result);
    enum verdict verdict = result.verdict;
    if (options->audit && verdict <= VERDICT_NO_ROUTE)
        verdict = audit(job, &request, &result);
    if (options->stats)
        add_to_verdict(job, " (%" PRIu64 " states, %" PRIu64 " ticks, %.1f ms)",
                       result.effort.states, result.effort.ticks,
                       (double)(uv_hrtime() - began) / 1e6);

    int error = 0;
    if (options->output_path && result.verdict == VERDICT_ROUTE)
        error = replay_files_write(options->output_path, job->level, &result.route);
    tape_free(&result.route);
    if (error != 0) {
        complain("cannot write '%s': %s", options->output_path, strerror(error));
        return STATUS_BAD_INPUT;
    }
    if (verdict == VERDICT_ROUTE)
        return STATUS_DONE;
    return verdict == VERDICT_NO_ROUTE ? STATUS_NO_ROUTE : STATUS_LIMIT;
}

static void work(uv_work_t *request)
{
    struct level_job *job = request->data;
    job->level = level_load(job->path, &job->diagnostics);
    job->status = job->level ? solve(job) : STATUS_BAD_INPUT;
    if (!job->level)
        add_to_verdict(job, "not searched, as it has errors");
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
    printf("%s: %s\n", path, job->verdict);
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

static enum status solve_all(const struct options *options, const struct listing *levels)
{
    if (options->output_path && levels->count > 1) {
        complain("-o saves one route, so it takes one level");
        return STATUS_BAD_INPUT;
    }
    if (options->output_path && !operands_may_write_replay(options->output_path))
        return STATUS_BAD_INPUT;
    struct batch batch = {.options = options,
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
        batch.jobs[i] = (struct level_job){
            .work.data = &batch.jobs[i], .batch = &batch, .path = levels->paths[i]};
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

enum status command_solve(const struct options *options)
{
    struct listing levels;
    const bool whole = operands_gather_levels(options->files, options->file_count, &levels);
    const enum status status = levels.count > 0 ? solve_all(options, &levels) : STATUS_BAD_INPUT;
    listing_free(&levels);
    return whole ? status : STATUS_BAD_INPUT;
}
