/*
 * The times are the CPU time of the command, on one level for each seed. Keys are timed
 * in a game whose level has just been saved and cannot be won, and count only if the status line
 * says that it is searching both before and after.
 */
#include <stdlib.h>
#include <string.h>

#include "batch.h"
#include "cases.h"
#include "maps.h"
#include "reflex.h"
#include "sections.h"
#include "support/scratch.h"

enum {
    SEEDS = 7,
    SPIKES = 30,
    JUMPS = 20,
    JUMP_PAUSE_MS = 170,
    SEARCHED_COLUMNS = 20000,
};

static const struct {
    const char *name;
    int32_t columns;
    enum ending ending;
    double target_ms;
} problems[] = {
    {"a route across 300 columns", 300, ENDING_OPEN, 15},
    {"a route across 3,000 columns", 3000, ENDING_OPEN, 120},
    {"no route on 300 columns: the exit is too high", 300, ENDING_TOO_HIGH, 125},
    {"no route on 300 columns: the exit is walled in", 300, ENDING_WALLED_IN, 125},
};

static void measure_search(size_t which)
{
    struct search searches[SEEDS];
    report_case("%s, %d seeds", problems[which].name, SEEDS);
    for (unsigned i = 0; i < SEEDS; i++) {
        char path[32];
        snprintf(path, sizeof path, "seed-%u.level", i + 1);
        map_save(map_hills(i + 1, problems[which].columns, problems[which].ending), path);
        searches[i] = batch_solve(path, "hold");
        if (searches[i].stopped || searches[i].found != (problems[which].ending == ENDING_OPEN))
            report_failure("the wrong verdict on %s", path);
    }
    const struct target target = at_most(problems[which].target_ms);
    batch_report_searches(searches, SEEDS, target, target);
}

static bool is_searching(struct probe *probe)
{
    return strstr(pty_row(probe->pty, 0), "searching") != NULL;
}

static void measure_keys(size_t unused)
{
    (void)unused;
    report_case("80x24, while a search runs");
    const struct window window = windows[WINDOW_USUAL];
    const struct map map = map_scenery(SCENERY_CORRIDOR, SEARCHED_COLUMNS, playfield_rows(window));
    /* Only a search can tell that the spikes are too many to jump. */
    const int32_t lane = map_start(&map).row;
    *map_at(&map, 0, lane) = 'E';
    memset(map_at(&map, 1, lane), '^', SPIKES);
    scratch_write("corridor.level", map.text);
    struct probe *probe = probe_start_level("corridor.level", window);
    struct dice dice = {1, 0};
    struct samples times = {0};
    const struct usage before = probe_usage(probe);
    for (int i = 0; i < 2 * JUMPS && times.count < JUMPS; i++) {
        if (!is_searching(probe)) {
            *map_at(&map, 1, 0) = *map_at(&map, 1, 0) == '#' ? ' ' : '#';
            scratch_write("corridor.level", map.text);
            probe_await_text(probe, "searching");
        }
        reflex_pause(probe, &dice, JUMP_PAUSE_MS);
        const double time = reflex_jump(probe, &tap_keyboard);
        if (is_searching(probe))
            samples_add(&times, time);
    }
    if (times.count < JUMPS)
        probe_fail(probe, "the searches ended too soon to time keys during them");
    reflex_report_jumps(&times, true);
    report_figure("CPU meanwhile", usage_cpu_percent(before, probe_usage(probe)), "% core",
                  NO_TARGET);
    probe_close(probe);
    free(map.text);
}

void bench_solve(void)
{
    cases_in_turn(measure_search, COUNT_OF(problems));
    cases_in_turn(measure_keys, 1);
}
