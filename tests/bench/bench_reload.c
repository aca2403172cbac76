/* Saves of a level 300 columns wide, each of which also starts a search, in an 80x24 game. */
#include "cases.h"
#include "report.h"
#include "saves.h"
#include "sections.h"

static void measure(size_t which)
{
    const enum save save = which == 0 ? SAVE_IN_PLACE : SAVE_BY_RENAME;
    struct samples times = {0};
    report_case(save == SAVE_IN_PLACE ? "written in place" : "renamed over the file");
    saves_time(map_hills(1, 300, ENDING_OPEN), save, &times);
    report_figure("median", samples_median(&times), "ms", at_most(30));
    report_figure("slowest", samples_percentile(&times, 100), "ms", NO_TARGET);
}

void bench_reload(void)
{
    cases_in_turn(measure, 2);
}
