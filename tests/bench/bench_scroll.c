/*
 * Four seconds to the right and four back, jumping all the way. Every frame is matched against the
 * map, which gives the camera's place and the share of the view that is solid.
 */
#include <stdlib.h>

#include "base/numbers.h"
#include "cases.h"
#include "meter.h"
#include "report.h"
#include "sections.h"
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
    const int32_t before = log->survey.left;
    if (!survey_locate(&log->survey, probe))
        probe_fail(probe, "a frame matches no part of the map");
    const int32_t step = log->survey.left - before;
    log->largest_step = max32(log->largest_step, abs(step));
    log->rightward += max32(step, 0);
    log->leftward += max32(-step, 0);
    samples_add(&log->solid_percent, log->survey.solid_percent);
}

static void measure(size_t which)
{
    const struct window window = windows[which / 2];
    const bool is_noise = which % 2 == 1;
    const bool is_usual = which / 2 == WINDOW_USUAL;
    report_case("%dx%d, %s", window.columns, window.rows,
                is_noise ? "30% random noise above a lane (harder than the target's map)"
                         : "hills, pillars and floating blocks");
    struct camera_log log = {
        .survey = survey_begin(is_noise ? SCENERY_NOISE : SCENERY_HILLS, window, "scenery.level")};
    struct probe *probe = probe_start_level("scenery.level", window);
    survey_locate(&log.survey, probe);
    probe->on_frame = follow_camera;
    probe->context = &log;
    const struct cost cost = meter_running(probe);
    if (min32(log.leftward, log.rightward) < LEAST_SCROLL)
        probe_fail(probe, "the view did not scroll both ways");
    report_figure("solid share of the view, median", samples_median(&log.solid_percent), "%",
                  NO_TARGET);
    meter_report_play(cost, is_usual && !is_noise);
    report_figure("largest camera step", log.largest_step, "columns",
                  only_if(is_usual, at_most(2)));
    probe_close(probe);
    free(log.survey.map.text);
}

void bench_scroll(void)
{
    cases_at_once(measure, (size_t)2 * WINDOW_COUNT);
}
