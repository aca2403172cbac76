#include "cli/commands.h"

#include <inttypes.h>

#include "cli/batch.h"
#include "cli/operands.h"
#include "core/step.h"
#include "format/level_map.h"
#include "play/actor.h"
#include "solve/audit.h"

static void describe(struct level_job *job, const struct search_result *result)
{
    const struct place nearest = level_map_place(job->level, result->nearest);
    if (result->verdict == VERDICT_ROUTE) {
        const unsigned hundredths = result->route.ticks * 100 / TICKS_PER_SECOND;
        batch_print(job, "route found: %u.%02u s", hundredths / 100, hundredths % 100);
        if (result->end.progress.deaths > 0)
            batch_print(job, ", by dying on purpose");
        return;
    }
    if (result->verdict == VERDICT_NO_ROUTE)
        batch_print(job, "no route found");
    else
        batch_print(job, "%s", batch_describe_limit(job, result->verdict));
    if (job->level->has_exit)
        batch_print(job, "; nearest to the exit was %d:%d", (int)nearest.line, (int)nearest.column);
    else
        batch_print(job, "; the level has no exit");
}

static enum verdict audit(struct level_job *job, const struct search_request *request,
                          struct search_result *result)
{
    const size_t earlier = job->diagnostics.count;
    const enum verdict verdict = audit_run(request, result, &job->diagnostics);
    const size_t findings = job->diagnostics.count + job->diagnostics.left_out - earlier;
    batch_print(job, "; audit: ");
    if (verdict <= VERDICT_NO_ROUTE || findings > 0)
        batch_print(job, "%zu warning%s%s", findings, findings == 1 ? "" : "s",
                    verdict > VERDICT_NO_ROUTE ? ", and " : "");
    if (verdict > VERDICT_NO_ROUTE)
        batch_print(job, "%s", batch_describe_limit(job, verdict));
    return verdict;
}

static enum status solve(struct level_job *job)
{
    const struct options *options = job->options;
    struct state from;
    struct cell cell;
    const bool placed = options->at.line != 0;
    if (!job->level || (placed && !operands_cell_at(job->level, options->at, &cell))) {
        batch_print(job, ": not searched, as %s",
                    job->level ? "--at is outside it" : "it has errors");
        return STATUS_BAD_INPUT;
    }
    step_begin(job->level, &from);
    if (placed)
        actor_place(job->level, &from, cell);
    batch_print(job, ": ");
    const struct pilot pilot = options->pace ? tap_pilot(options->pace) : hold_pilot;
    const struct search_request request = {.level = job->level,
                                           .pilot = &pilot,
                                           .from = placed ? &from : NULL,
                                           .no_kicks = options->no_kicks,
                                           .fastest = options->fastest,
                                           .keep_going = batch_keep_going,
                                           .context = job};
    const uint64_t began = uv_hrtime();
    struct search_result result;
    search_run(&request, &result);
    describe(job, &result);
    enum verdict verdict = result.verdict;
    if (options->audit && verdict <= VERDICT_NO_ROUTE)
        verdict = audit(job, &request, &result);
    if (options->stats)
        batch_print(job, " (%" PRIu64 " states, %" PRIu64 " ticks, %.1f ms)", result.effort.states,
                    result.effort.ticks, (double)(uv_hrtime() - began) / 1e6);

    const bool written = !options->output_path || result.verdict != VERDICT_ROUTE ||
                         operands_write_replay(options->output_path, job->level, &result.route);
    tape_free(&result.route);
    return written ? batch_status_of(verdict) : STATUS_BAD_INPUT;
}

enum status command_solve(const struct options *options)
{
    return batch_run(options, "", solve);
}
