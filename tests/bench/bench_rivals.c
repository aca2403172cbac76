/*
 * Each game gets the same treatment in 80x24: a step left or right five times a second, then no
 * keys, then its pause. Neither rival scrolls, and neither holds still when left alone, so the
 * ratios compare what it is like to host each game, not two ways of doing the same work.
 */
#include <unistd.h>

#include "cases.h"
#include "maps.h"
#include "meter.h"
#include "reflex.h"
#include "report.h"
#include "sections.h"
#include "subject.h"

enum {
    OURS = 0, /* its place among the games */
    STEPS = 24,
    STEP_PAUSE_MS = 190,
};

enum rival_figure {
    LATENCY_MEDIAN,
    LATENCY_P95,
    STEPPING_BYTES,
    STEPPING_CPU,
    RESIDENT,
    ALONE_BYTES,
    ALONE_WAKE_UPS,
    PAUSED_BYTES,
    PAUSED_WAKE_UPS,
    RIVAL_FIGURES
};

static const struct {
    const char *name, *unit;
} figures[RIVAL_FIGURES] = {
    {"key to a visible answer, median", "ms"},
    {"key to a visible answer, p95", "ms"},
    {"stepping: output", "B/s"},
    {"stepping: CPU", "% core"},
    {"stepping: resident memory", "MiB"},
    {"left alone: output", "B/s"},
    {"left alone: wake-ups", "/s"},
    {"paused: output", "B/s"},
    {"paused: wake-ups", "/s"},
};

static const struct game {
    const char *name, *caveat;
    struct {
        const char *awaited, *typed;
    } opening[4];
    const char *steps[2], *pause;
    int first_row, last_row; /* where a step shows */
} games[] = {
    {"wallkick",
     "a step may scroll the view; left alone, only the clock moves",
     {{"deaths", ""}},
     {".", ","},
     "p",
     1,
     22},
    {"ninvaders",
     "a step moves the ship; the invaders march in every figure but the paused ones",
     {{"Press SPACE", " "}, {"Lives", ""}},
     {"l", "h"},
     "p",
     22,
     22},
    {"vitetris",
     "a step moves the piece; it also falls, which may now and then pass for an answer",
     {{"1-Player Game", "\r"}, {"Height", "\r"}, {"PRESS KEY", "\r"}, {"Sum 0001", ""}},
     {"\033[C", "\033[D"},
     "p",
     4,
     23},
};

static struct result {
    bool missing, measured;
    double values[RIVAL_FIGURES];
} * results;

static void measure_steps(const struct game *game, struct probe *probe, double *values)
{
    struct dice dice = {1, 0};
    struct samples times = {0};
    const struct meter meter = meter_start(probe);
    for (int i = 0; i < STEPS; i++) {
        reflex_pause(probe, &dice, STEP_PAUSE_MS);
        samples_add(&times,
                    reflex_change(probe, game->steps[i % 2], game->first_row, game->last_row));
    }
    const struct cost cost = meter_read(&meter);
    values[LATENCY_MEDIAN] = samples_median(&times);
    values[LATENCY_P95] = samples_percentile(&times, 95);
    values[STEPPING_BYTES] = cost.bytes_per_second;
    values[STEPPING_CPU] = cost.cpu_percent;
    values[RESIDENT] = cost.resident_mib;
}

static void measure(size_t which)
{
    const struct game *game = &games[which];
    double *values = results[which].values;
    char rival[64];
    snprintf(rival, sizeof rival, "/usr/games/%s", game->name);
    results[which].missing = which != OURS && access(rival, X_OK) != 0;
    if (results[which].missing)
        return;
    map_save(map_scenery(SCENERY_HILLS, 1000, playfield_rows(windows[WINDOW_USUAL])),
             "scenery.level");
    struct probe *probe =
        probe_start(which == OURS ? COMMAND(subject_game(), "scenery.level") : COMMAND(rival),
                    windows[WINDOW_USUAL]);
    for (size_t i = 0; i < COUNT_OF(game->opening) && game->opening[i].awaited; i++) {
        probe_await_text(probe, game->opening[i].awaited);
        probe_watch(probe, STEP_PAUSE_MS);
        probe_type(probe, game->opening[i].typed);
    }
    measure_steps(game, probe, values);
    const struct cost alone = meter_idle(probe);
    values[ALONE_BYTES] = alone.bytes_per_second;
    values[ALONE_WAKE_UPS] = alone.wake_ups_per_second;
    probe_type(probe, game->pause);
    const struct cost paused = meter_idle(probe);
    values[PAUSED_BYTES] = paused.bytes_per_second;
    values[PAUSED_WAKE_UPS] = paused.wake_ups_per_second;
    results[which].measured = true;
    probe_close(probe);
}

static void report_game(size_t which)
{
    const char *name = games[which].name;
    if (!results[which].measured) {
        report_case("%s: %s", name, results[which].missing ? "not installed" : "NOT MEASURED");
        return;
    }
    report_case("%s: %s", name, games[which].caveat);
    for (size_t i = 0; i < RIVAL_FIGURES; i++) {
        const double value = results[which].values[i];
        const double ours = results[OURS].values[i];
        char unit[64];
        if (which != OURS && ours > 0)
            snprintf(unit, sizeof unit, "%-9s %.2f times wallkick's", figures[i].unit,
                     value / ours);
        else
            snprintf(unit, sizeof unit, "%s", figures[i].unit);
        report_figure(figures[i].name, value, unit, NO_TARGET);
    }
}

void bench_rivals(void)
{
    results = cases_share(COUNT_OF(games) * sizeof *results);
    cases_at_once(measure, COUNT_OF(games));
    for (size_t i = 0; i < COUNT_OF(games); i++)
        report_game(i);
}
