#include "batch.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/options.h"
#include "format/level_file.h"
#include "format/replay.h"
#include "probe.h"
#include "subject.h"
#include "support/must.h"
#include "support/scratch.h"

enum {
    RUNS = 9
};

struct outcome {
    int status;
    double ms, cpu_ms, peak_mib;
};

static double ms_of(struct timeval time)
{
    return (double)time.tv_sec * 1000 + (double)time.tv_usec / 1000;
}

static struct outcome run(const char *const *command)
{
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int output = open("output", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    must(nothing >= 0 && output >= 0, "open a command's output");
    int status = 0;
    struct rusage usage = {0};
    const double began = now_ms();
    const pid_t pid = process_start(&(struct launch){.argv = command}, nothing, output, output).pid;
    must(wait4(pid, &status, 0, &usage) == pid, "wait for a command");
    const double ended = now_ms();
    close(nothing);
    close(output);
    return (struct outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, ended - began,
                            ms_of(usage.ru_utime) + ms_of(usage.ru_stime),
                            (double)usage.ru_maxrss / 1024};
}

double batch_time(const char *const *command)
{
    struct samples times = {0};
    for (int i = 0; i < RUNS; i++) {
        const struct outcome outcome = run(command);
        if (outcome.status != STATUS_DONE)
            report_failure("%s %s ended with status %d", command[1], command[2], outcome.status);
        samples_add(&times, outcome.ms);
    }
    return samples_median(&times);
}

const char *batch_route_path(const char *level)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s.replay", file_base_name(level));
    return path;
}

static double number_before(const char *text, const char *unit)
{
    const char *start = strstr(text, unit);
    if (!start)
        report_failure("solve gave no figure in%s, but: %s", unit, text);
    while (start > text && strchr("0123456789.", start[-1]))
        start--;
    return strtod(start, NULL);
}

static struct search search_by(const char *const *command, const char *level)
{
    const struct outcome outcome = run(command);
    struct search search = {
        .found = outcome.status == STATUS_DONE,
        .stopped = outcome.status == STATUS_LIMIT,
        .ms = outcome.cpu_ms,
        .peak_mib = outcome.peak_mib,
    };
    if (outcome.status < 0 || outcome.status == STATUS_BAD_INPUT)
        report_failure("%s %s ended with status %d", command[1], level, outcome.status);
    snprintf(search.name, sizeof search.name, "%s", file_base_name(level));
    return search;
}

static struct search solve(const char *level, const char *controls, const char *option)
{
    struct search search =
        search_by(COMMAND(subject_game(), "solve", "--stats", "--time-limit=60", "--controls",
                          controls, "-o", batch_route_path(level), level, option),
                  level);
    struct buffer output = {0};
    scratch_read("output", &output);
    search.states = number_before(output.bytes, " states,");
    search.ticks = number_before(output.bytes, " ticks,");
    buffer_free(&output);
    return search;
}

struct search batch_solve(const char *level, const char *controls)
{
    return solve(level, controls, NULL);
}

struct search batch_solve_fastest(const char *level, const char *controls)
{
    return solve(level, controls, "--fastest");
}

struct search batch_rate(const char *level)
{
    return search_by(COMMAND(subject_game(), "rate", level), level);
}

struct level *batch_load_level(const char *path)
{
    struct diagnostics diagnostics = {0};
    struct level *level = level_load(path, &diagnostics);
    if (!level)
        report_failure("%s: %s", path, diagnostics_first_error(&diagnostics)->message);
    diagnostics_free(&diagnostics);
    return level;
}

struct tape batch_load_route(const char *level)
{
    struct diagnostics diagnostics = {0};
    struct replay replay;
    struct tape tape = {0};
    if (!replay_load(batch_route_path(level), &replay, &diagnostics) ||
        !tape_copy(&tape, &replay.tape))
        report_failure("there is no route through %s", level);
    replay_free(&replay);
    diagnostics_free(&diagnostics);
    return tape;
}

static int by_time(const void *a, const void *b)
{
    const double difference = ((const struct search *)a)->ms - ((const struct search *)b)->ms;
    return (difference > 0) - (difference < 0);
}

static void report_search(const char *name, const struct search *search, struct target target)
{
    report_figure(name, search->ms, "ms CPU", target);
    if (search->states == 0)
        report_note("on %s", search->name);
    else
        report_note("%.0f states, %.0f ticks, on %s", search->states, search->ticks, search->name);
}

void batch_report_searches(struct search *searches, size_t count, struct target for_median,
                           struct target for_slowest)
{
    double peak_mib = 0;
    for (size_t i = 0; i < count; i++)
        peak_mib = searches[i].peak_mib > peak_mib ? searches[i].peak_mib : peak_mib;
    qsort(searches, count, sizeof *searches, by_time);
    report_search("median level", &searches[count / 2], for_median);
    report_search("slowest level", &searches[count - 1], for_slowest);
    report_figure("peak memory", peak_mib, "MiB", at_most(256));
}
