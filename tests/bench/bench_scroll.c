/*
 * Four seconds to the right and four back, jumping all the way. Every frame is matched against the
 * map, which gives the camera's place and the share of the view that is solid. The frames are
 * then sent again by a program that does nothing else, whose CPU is the floor.
 */
#include <stdlib.h>

#include "base/numbers.h"
#include "cases.h"
#include "floor.h"
#include "meter.h"
#include "report.h"
#include "sections.h"
#include "subject.h"
#include "survey.h"

enum {
    LEAST_SCROLL = 30 /* columns each way; less means that the runner was stuck */
};

struct camera_log {
    struct survey survey;
    struct samples solid_percent;
    int32_t largest_step, rightward, leftward;
};

static void follow_camera(struct probe *probe, void *context)
{
    struct camera_log *log = context;
    floor_note_frame(probe);
    const int32_t before = log->survey.left;
    if (!survey_locate(&log->survey, probe))
        probe_fail(probe, "a frame matches no part of the map");
    const int32_t step = log->survey.left - before;
    log->largest_step = max32(log->largest_step, abs(step));
    log->rightward += max32(step, 0);
    log->leftward += max32(-step, 0);
    samples_add(&log->solid_percent, log->survey.solid_percent);
}

enum variant {
    THEMED,
    COLOUR_OFF,
    WITHOUT_BCE,
    NOISE,
    VARIANT_COUNT
};

static const struct {
    const char *name;
    const char *variable;
    double most_bytes_per_second; /* 0 if the case has no targets */
} variants[VARIANT_COUNT] = {
    {"hills, pillars and floating blocks, themed", "NO_COLOR", MOST_THEMED_BYTES_PER_SECOND},
    {"the same with colour off", "NO_COLOR=1", 3000},
    {"the same themed, on a terminal without bce", "TERM=tmux-256color", 0},
    {"30% random noise above a lane (harder than the target's map)", "NO_COLOR", 0},
};

static void measure(size_t which)
{
    const struct window window = windows[which / VARIANT_COUNT];
    const size_t variant = which % VARIANT_COUNT;
    const bool is_noise = variant == NOISE;
    const bool is_usual = which / VARIANT_COUNT == WINDOW_USUAL;
    const double most_bytes = is_usual ? variants[variant].most_bytes_per_second : 0;
    report_case("%dx%d, %s", window.columns, window.rows, variants[variant].name);
    struct camera_log log = {
        .survey = survey_begin(is_noise ? SCENERY_NOISE : SCENERY_HILLS, window, "scenery.level")};
    struct probe *probe = probe_start_with(COMMAND(subject_game(), "scenery.level"), window,
                                           variants[variant].variable);
    probe_await_player(probe);
    probe->pty->keeps_transcript = true;
    survey_locate(&log.survey, probe);
    probe->on_frame = follow_camera;
    probe->context = &log;
    const struct cost cost = meter_running(probe);
    if (min32(log.leftward, log.rightward) < LEAST_SCROLL)
        probe_fail(probe, "the view did not scroll both ways");
    report_figure("solid share of the view, median", samples_median(&log.solid_percent), "%",
                  NO_TARGET);
    meter_report_play(cost, most_bytes);
    const double floor_percent = floor_cpu_percent(probe);
    report_figure("CPU of the floor", floor_percent, "% core", NO_TARGET);
    report_figure("CPU against the floor", cost.cpu_percent / floor_percent, "times",
                  only_if(most_bytes > 0, at_most(3)));
    report_figure("largest camera step", log.largest_step, "columns",
                  only_if(is_usual, at_most(2)));
    probe_close(probe);
    free(log.survey.map.text);
}

void bench_scroll(void)
{
    cases_at_once(measure, (size_t)VARIANT_COUNT * WINDOW_COUNT);
}
