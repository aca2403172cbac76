/*
 * Commands are timed whole, from fork to exit. For the cost of drawing, the same scenery is
 * repeated a few times and up to the limit on tiles, and the same run is made in the middle of
 * each.
 */
#include <stdlib.h>

#include "batch.h"
#include "cases.h"
#include "keyboard.h"
#include "meter.h"
#include "saves.h"
#include "sections.h"
#include "subject.h"

enum {
    USUAL_COLUMNS = 300,
    USUAL_LEVELS = 50,
    LOADS = 15,
    PATTERN_COLUMNS = 400,
};

static double time_load(const char *path)
{
    struct samples times = {0};
    for (int i = 0; i < LOADS; i++) {
        const double began = now_ms();
        struct level *level = batch_load_level(path);
        samples_add(&times, now_ms() - began);
        level_free(level);
    }
    return samples_median(&times);
}

static double time_menu(int32_t levels)
{
    for (int32_t i = 0; i < levels; i++) {
        char path[32];
        snprintf(path, sizeof path, "folder/%03d.level", (int)i);
        map_save(map_hills((uint64_t)i, 80, ENDING_OPEN), path);
    }
    return probe_time_start("folder", windows[WINDOW_USUAL], probe_await_menu);
}

static void measure_commands(size_t which)
{
    static const char level[] = "hills.level";
    const int32_t times_usual = which == 0 ? 1 : 10;
    const int32_t columns = times_usual * USUAL_COLUMNS;
    struct samples reloads = {0};
    report_case("a level of %dx%d, and a folder of %d levels of 80x%d; medians", (int)columns,
                HILLS_ROWS, (int)times_usual * USUAL_LEVELS, HILLS_ROWS);
    map_save(map_hills(1, columns, ENDING_OPEN), level);
    report_figure("load", time_load(level), "ms", NO_TARGET);
    report_figure("check", batch_time(COMMAND(subject_game(), "check", level)), "ms", NO_TARGET);
    saves_time(map_hills(1, columns, ENDING_OPEN), SAVE_BY_RENAME, &reloads);
    report_figure("reload", samples_median(&reloads), "ms", NO_TARGET);
    batch_solve(level, "hold");
    report_figure("trace of a winning route",
                  batch_time(COMMAND(subject_game(), "trace", level, batch_route_path(level))),
                  "ms", NO_TARGET);
    report_figure("solve", batch_time(COMMAND(subject_game(), "solve", level)), "ms", NO_TARGET);
    report_figure("menu", time_menu(times_usual * USUAL_LEVELS), "ms", NO_TARGET);
}

static double cpu_us_per_frame(const struct map *pattern, int32_t across, int32_t down)
{
    report_case("drawing a level of %dx%d", (int)(across * pattern->columns),
                (int)(down * pattern->rows));
    map_save(map_repeated(pattern, across, down), "repeated.level");
    struct probe *probe = probe_start_level("repeated.level", windows[WINDOW_USUAL]);
    report_figure("start to first frame", probe->shown_at_ms - probe->started_ms, "ms", NO_TARGET);
    const struct meter meter = meter_start(probe);
    runner_play(probe, RUNNER_LONG_LEG, RUNNER_LONG_LEG * RUNNER_BEAT_MS);
    const struct cost cost = meter_read(&meter);
    const double per_frame = cost.cpu_percent / 100 * 1e6 / cost.frames_per_second;
    report_figure("CPU per frame", per_frame, "us", NO_TARGET);
    report_figure("resident memory", cost.resident_mib, "MiB", NO_TARGET);
    probe_close(probe);
    return per_frame;
}

/* The cost should not grow at all. The limit on the ratio leaves room for noise. */
static void measure_drawing(size_t unused)
{
    (void)unused;
    const struct map pattern =
        map_scenery(SCENERY_HILLS, PATTERN_COLUMNS, playfield_rows(windows[WINDOW_USUAL]));
    const double small = cpu_us_per_frame(&pattern, 1, 3);
    const double large = cpu_us_per_frame(&pattern, LEVEL_MAX_COLUMNS / pattern.columns,
                                          LEVEL_MAX_TILES / LEVEL_MAX_COLUMNS / pattern.rows);
    report_figure("CPU per frame, against the small level", large / small, "times", at_most(1.5));
    free(pattern.text);
}

void bench_scale(void)
{
    cases_in_turn(measure_commands, 2);
    cases_in_turn(measure_drawing, 1);
}
