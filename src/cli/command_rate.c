#include "cli/commands.h"

#include "base/numbers.h"
#include "cli/batch.h"
#include "cli/operands.h"
#include "format/level_map.h"
#include "solve/rate.h"

static void print_rating(struct level_job *job, const struct rating *rating, size_t warnings)
{
    const struct cell cell = rating->tightest.cell;
    const struct place place =
        level_map_place(job->level, (struct cell){cell.column, max32(cell.row, 0)});
    batch_print(job, "\t%u\t%d\t%d\t%.2f\t%.2f\t%u\t%zu", (unsigned)rating->tightest.ms,
                (int)place.line, (int)place.column, rating->median_ticks / (double)TICKS_PER_SECOND,
                rating->deaths / (double)max32((int32_t)rating->finished, 1),
                (unsigned)rating->finished, warnings);
}

static enum status rate(struct level_job *job)
{
    static const char unrated[] = "\t-\t-\t-\t-\t-\t-\t-";
    if (!job->level) {
        batch_print(job, unrated);
        return STATUS_BAD_INPUT;
    }
    const struct rate_request request = {.level = job->level,
                                         .over_ssh = job->options->over_ssh,
                                         .keep_going = batch_keep_going,
                                         .context = job};
    const size_t earlier = job->diagnostics.count;
    const char *reason = "the model found no way through with tap controls";
    struct rating rating;
    rate_run(&request, &rating, &job->diagnostics);
    const enum verdict verdict = rating.verdict;
    if (verdict == VERDICT_UNDECIDED)
        reason = "undecided: the model could not find or keep its way";
    else if (verdict > VERDICT_NO_ROUTE)
        reason = batch_describe_limit(job, verdict);
    if (verdict == VERDICT_ROUTE) {
        print_rating(job, &rating, job->diagnostics.count - earlier);
    } else {
        batch_print(job, unrated);
        diagnostics_warning(&job->diagnostics, FILE_START, "not rated: %s", reason);
    }
    const char *path = job->options->output_path;
    const bool written = !path || verdict != VERDICT_ROUTE ||
                         operands_write_replay(path, job->level, &rating.good_run);
    rating_free(&rating);
    return written ? batch_status_of(verdict) : STATUS_BAD_INPUT;
}

enum status command_rate(const struct options *options)
{
    return batch_run(
        options, "level\twindow_ms\tline\tcolumn\tseconds\tdeaths\tmodel_wins\twarnings\n", rate);
}
