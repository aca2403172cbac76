/* Does the same work on each of a command's levels, using all cores, and prints in their order. */
#ifndef WALLKICK_CLI_BATCH_H
#define WALLKICK_CLI_BATCH_H

#include <stdatomic.h>
#include <uv.h>

#include "cli/options.h"
#include "solve/search.h"

struct level_job {
    const struct options *options;
    const char *path;
    struct level *level;            /* NULL if it has errors */
    struct diagnostics diagnostics; /* for stderr */
    char line[256];                 /* for stdout, after the level's name */

    uv_work_t work;
    struct batch *batch;
    uint64_t deadline_ms;
    atomic_uint_fast64_t states;
    enum status status;
    bool done;
    char limit[100]; /* for batch_describe_limit */
};

/* Prints the heading first. The work runs on a worker. Returns the worst status. */
enum status batch_run(const struct options *options, const char *heading,
                      enum status (*each)(struct level_job *job));

/* For a search, with the job as its context. It keeps the time limit and notes the progress. */
bool batch_keep_going(void *context, struct effort effort);

#define batch_print(job, ...) text_append((job)->line, sizeof((job)->line), __VA_ARGS__)

/* Why a search that neither found a route nor ruled one out is undecided. */
const char *batch_describe_limit(struct level_job *job, enum verdict verdict);

enum status batch_status_of(enum verdict verdict);

#endif
