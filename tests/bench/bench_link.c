/*
 * The simulated link delays both ways, and its queue has no bound. The backlog is sampled after
 * each write, at its worst, once the first screen has arrived. A stalled reader reads nothing for
 * ten seconds while the player runs; the screen must then show the map where that run ended. If
 * the terminal is one that answers, the game must have paused about a second into the stall.
 */
#include <poll.h>
#include <stdlib.h>

#include "cases.h"
#include "core/tuning.h"
#include "keyboard.h"
#include "meter.h"
#include "report.h"
#include "sections.h"
#include "subject.h"
#include "survey.h"

enum {
    STALL_MS = 10000,
    CATCH_UP_MS = 1500,
    COLUMNS_OF_SLACK = 3,
    PAUSED_WITHIN_MS = 1200,
};

static struct probe *start_linked(struct window window, double bytes_per_second,
                                  double round_trip_ms)
{
    free(survey_begin(SCENERY_HILLS, window, "scenery.level").map.text);
    struct probe *probe = probe_start(COMMAND(subject_game(), "scenery.level"), window);
    probe_add_link(probe, bytes_per_second, round_trip_ms);
    probe_await_player(probe);
    probe_await_silence(probe, round_trip_ms);
    return probe;
}

static void measure_slow(struct window window, bool has_targets)
{
    report_case("%dx%d, 2 kB/s and 100 ms round trip", window.columns, window.rows);
    struct samples queued = {0};
    struct probe *probe = start_linked(window, 2000, 100);
    probe->queued_ms = &queued;
    const struct cost cost = meter_running(probe);
    report_figure("queued output, p95", samples_percentile(&queued, 95), "ms", NO_TARGET);
    report_figure("queued output, most", samples_percentile(&queued, 100), "ms",
                  only_if(has_targets, at_most(400)));
    report_figure("output", cost.bytes_per_second / 1000, "kB/s", NO_TARGET);
    report_figure("frames", cost.frames_per_second, "/s", only_if(has_targets, at_least(10)));
    probe_close(probe);
}

static void measure_distant(struct window window, bool has_targets)
{
    report_case("%dx%d, fast link with 250 ms round trip", window.columns, window.rows);
    struct probe *probe = start_linked(window, 0, 250);
    report_figure("frames", meter_running(probe).frames_per_second, "/s",
                  only_if(has_targets, at_least(20)));
    probe_close(probe);
}

static bool shows_run_of(struct survey *survey, struct probe *probe, double least_ms,
                         double most_ms)
{
    const double columns_per_ms = (double)RUN_SPEED / TILES_PER_S / 1000;
    struct pty_cell player;
    if (!survey_locate(survey, probe) || pty_find(probe->pty, '@', &player) != 1)
        return false;
    const int32_t run = survey->left + player.column - map_start(&survey->map).column;
    return run >= least_ms * columns_per_ms - COLUMNS_OF_SLACK &&
           run <= most_ms * columns_per_ms + COLUMNS_OF_SLACK;
}

/* With no replies to go by, the game learns of the stall only when the pty is full. */
static void measure_stall(struct window window, bool has_targets, bool never_answers)
{
    report_case("%dx%d, reader stalled for 10 s%s", window.columns, window.rows,
                never_answers ? ", on a terminal that never answers" : "");
    struct survey survey = survey_begin(SCENERY_NOISE, window, "scenery.level");
    struct probe *probe = probe_start(COMMAND(subject_game(), "scenery.level"), window);
    probe->pty->never_answers = never_answers;
    probe_await_player(probe);
    const double set_off = probe_type(probe, tap_keyboard.press[KEY_RIGHT]);
    probe_watch(probe, RUNNER_BEAT_MS);

    const double resident_before = usage_resident_mib(probe->pty->process.pid);
    const struct meter meter = meter_start(probe);
    poll(NULL, 0, STALL_MS);
    const struct cost cost = meter_read(&meter);
    if (!never_answers)
        probe_type(probe, "p");
    const double run_ms = probe_type(probe, tap_keyboard.press[KEY_DOWN]) - set_off;
    probe_watch(probe, CATCH_UP_MS);

    report_figure("CPU", cost.cpu_percent, "% core", only_if(has_targets, at_most(0.5)));
    report_figure("resident memory", cost.resident_mib, "MiB", only_if(has_targets, at_most(5)));
    report_figure("growth in memory", (cost.resident_mib - resident_before) * 1024, "KiB",
                  NO_TARGET);
    report_fact("right screen afterwards", never_answers
                                               ? shows_run_of(&survey, probe, run_ms, run_ms)
                                               : shows_run_of(&survey, probe, RUNNER_BEAT_MS,
                                                              RUNNER_BEAT_MS + PAUSED_WITHIN_MS));
    probe_close(probe);
    free(survey.map.text);
}

enum link {
    LINK_SLOW,
    LINK_DISTANT,
    LINK_STALLED,
    LINK_STALLED_AND_MUTE,
    LINK_COUNT
};

static void measure(size_t which)
{
    const struct window window = windows[which / LINK_COUNT];
    const bool has_targets = which / LINK_COUNT == WINDOW_USUAL;
    const enum link link = (enum link)(which % LINK_COUNT);
    if (link == LINK_SLOW)
        measure_slow(window, has_targets);
    else if (link == LINK_DISTANT)
        measure_distant(window, has_targets);
    else
        measure_stall(window, has_targets, link == LINK_STALLED_AND_MUTE);
}

void bench_link(void)
{
    cases_at_once(measure, (size_t)LINK_COUNT * WINDOW_COUNT);
}
