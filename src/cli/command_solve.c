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
#include "cli/operands.h"
#include "format/level_file.h"
#include "format/level_map.h"
#include "records/replay_files.h"
#include "solve/audit.h"
#include "solve/tap_pilot.h"
#include "ui/ticker.h"

enum {
    MOST_THREADS = 16,
    PROGRESS_MS = 500,
};

struct job {
    const struct batch *batch;
    const char *path;
    struct level *level;
    struct diagnostics diagnostics;
    uint64_t search_began_ms;
    atomic_uint_fast64_t states;
    char verdict[200];
    enum status status;
    bool done;
};

/* Threads take jobs in order, and the main one prints them in order. */
struct batch {
    const struct options *options;
    const struct listing *levels;
    struct job *jobs;
    atomic_size_t next_job;
    uv_mutex_t lock; /* over each job's done */
    uv_cond_t job_done;
};

static bool keep_going(void *context, struct effort effort)
{
    struct job *job = context;
    if (effort.ticks == 0) /* an audit is many searches, and the limit is for each */
        job->search_began_ms = ticker_now_ms();
    job->states = effort.states;
    return ticker_now_ms() - job->search_began_ms < job->batch->options->time_limit_ms;
}

static void note_finding(void *context, struct cell cell, enum finding finding)
{
    struct job *job = context;
    const bool is_gem = level_tile(job->level, cell.column, cell.row) == TILE_GEM;
    diagnostics_warning(&job->diagnostics, level_map_place(job->level, cell),
                        finding == FINDING_NEVER_REACHED
                            ? "this %s was never reached"
                            : "no route found from this %s to the exit",
                        is_gem ? "gem" : "checkpoint");
}

PRINTF_LIKE(2, 3)
static void add_to_verdict(struct job *job, const char *format, ...)
{
    const size_t used = strlen(job->verdict);
    va_list values;
    va_start(values, format);
    vsnprintf(job->verdict + used, sizeof job->verdict - used, format, values);
    va_end(values);
}

static void describe_limit(struct job *job, enum verdict verdict)
{
    if (verdict == VERDICT_STOPPED)
        add_to_verdict(job, "stopped at the time limit of %g s",
                       job->batch->options->time_limit_ms / 1000.0);
    else
        add_to_verdict(job, "stopped at the memory limit of %d MiB", SEARCH_MAX_MIB);
}

static void describe(struct job *job, const struct search_result *result)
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

static enum verdict audit(struct job *job, const struct search_request *request,
                          struct search_result *result)
{
    const size_t earlier = job->diagnostics.count;
    const enum verdict verdict = audit_run(request, result, note_finding);
    const size_t findings = job->diagnostics.count + job->diagnostics.left_out - earlier;
    add_to_verdict(job, "; audit: ");
    if (verdict > VERDICT_NO_ROUTE)
        describe_limit(job, verdict);
    else
        add_to_verdict(job, "%zu warning%s", findings, findings == 1 ? "" : "s");
    return verdict;
}

static enum status solve(struct job *job)
{
    const struct options *options = job->batch->options;
    const struct pilot pilot = options->pace ? tap_pilot(options->pace) : hold_pilot;
    const struct search_request request = {.level = job->level,
                                           .pilot = &pilot,
                                           .no_kicks = options->no_kicks,
                                           .keep_going = keep_going,
                                           .context = job};
    const uint64_t began = uv_hrtime();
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

static void work(void *context)
{
    struct batch *batch = context;
    for (size_t i = batch->next_job++; i < batch->levels->count; i = batch->next_job++) {
        struct job *job = &batch->jobs[i];
        job->level = level_load(job->path, &job->diagnostics);
        job->status = job->level ? solve(job) : STATUS_BAD_INPUT;
        if (!job->level)
            add_to_verdict(job, "not searched, as it has errors");
        level_free(job->level);
        uv_mutex_lock(&batch->lock);
        job->done = true;
        uv_cond_signal(&batch->job_done);
        uv_mutex_unlock(&batch->lock);
    }
}

static void wait_showing_progress(struct batch *batch, size_t index)
{
    const struct job *job = &batch->jobs[index];
    int shown = 0;
    uv_mutex_lock(&batch->lock);
    while (!job->done)
        if (uv_cond_timedwait(&batch->job_done, &batch->lock, PROGRESS_MS * UINT64_C(1000000)) &&
            isatty(STDERR_FILENO))
            shown = fprintf(stderr, "\rsearching %zu of %zu: %8" PRIu64 " states", index + 1,
                            batch->levels->count, (uint64_t)job->states);
    uv_mutex_unlock(&batch->lock);
    if (shown > 0)
        fprintf(stderr, "\r%*s\r", shown, "");
}

/* Bad input outranks a limit, which outranks "no route found". */
static enum status worse(enum status a, enum status b)
{
    if (a == STATUS_BAD_INPUT || b == STATUS_BAD_INPUT)
        return STATUS_BAD_INPUT;
    return a > b ? a : b;
}

static enum status print_in_order(struct batch *batch)
{
    enum status status = STATUS_DONE;
    for (size_t i = 0; i < batch->levels->count; i++) {
        struct job *job = &batch->jobs[i];
        char path[PATH_MAX];
        wait_showing_progress(batch, i);
        status = worse(status, job->diagnostics.errors > 0 ? STATUS_BAD_INPUT : job->status);
        complain_about_file(job->path, &job->diagnostics);
        text_clean(path, sizeof path, job->path, strlen(job->path));
        printf("%s: %s\n", path, job->verdict);
        fflush(stdout);
    }
    return status;
}

static enum status solve_all(const struct options *options, const struct listing *levels)
{
    if (options->output_path && levels->count > 1) {
        complain("-o saves one route, so it takes one level");
        return STATUS_BAD_INPUT;
    }
    if (options->output_path && !operands_may_write_replay(options->output_path))
        return STATUS_BAD_INPUT;
    struct batch batch = {
        .options = options, .levels = levels, .jobs = calloc(levels->count, sizeof(struct job))};
    if (!batch.jobs || uv_mutex_init(&batch.lock) != 0 || uv_cond_init(&batch.job_done) != 0) {
        free(batch.jobs);
        complain("out of memory");
        return STATUS_LIMIT;
    }
    for (size_t i = 0; i < levels->count; i++) {
        batch.jobs[i].batch = &batch;
        batch.jobs[i].path = levels->paths[i];
    }
    uv_thread_t threads[MOST_THREADS];
    size_t count = 0;
    while (count < MOST_THREADS && count < levels->count && count < uv_available_parallelism() &&
           uv_thread_create(&threads[count], work, &batch) == 0)
        count++;
    if (count == 0)
        work(&batch);
    const enum status status = print_in_order(&batch);
    while (count > 0)
        uv_thread_join(&threads[--count]);
    uv_cond_destroy(&batch.job_done);
    uv_mutex_destroy(&batch.lock);
    free(batch.jobs);
    return status;
}

enum status command_solve(const struct options *options)
{
    struct listing levels;
    const bool whole = operands_gather_levels(options->files, options->file_count, &levels);
    const enum status status = levels.count > 0 ? solve_all(options, &levels) : STATUS_BAD_INPUT;
    listing_free(&levels);
    return whole ? status : STATUS_BAD_INPUT;
}
