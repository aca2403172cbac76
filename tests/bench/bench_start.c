/* From just before the exec to the last byte of the first frame, with the files in the cache. */
#include "cases.h"
#include "maps.h"
#include "probe.h"
#include "report.h"
#include "sections.h"
#include "subject.h"

static void measure(size_t which)
{
    const struct window window = windows[which];
    const struct target target = only_if(which == WINDOW_USUAL, at_most(5));
    report_case("%dx%d", window.columns, window.rows);
    map_save(map_hills(1, 300, ENDING_OPEN), "hills.level");
    report_figure("a level, median", probe_time_start("hills.level", window, probe_await_player),
                  "ms", target);
    report_figure("the menu of the shipped levels, median",
                  probe_time_start(subject_levels(), window, probe_await_menu), "ms", target);
}

void bench_start(void)
{
    cases_in_turn(measure, WINDOW_COUNT);
}
