/* Five seconds of no keys. In a level a jump comes first, so that the clock is running. */
#include "cases.h"
#include "maps.h"
#include "meter.h"
#include "reflex.h"
#include "report.h"
#include "sections.h"
#include "subject.h"

enum situation {
    STANDING,
    PAUSED,
    IN_MENU,
    SITUATIONS
};

static struct probe *reach(enum situation situation, struct window window)
{
    if (situation == IN_MENU) {
        struct probe *probe = probe_start(COMMAND(subject_game(), subject_levels()), window);
        probe_await_menu(probe);
        return probe;
    }
    map_save(map_scenery(SCENERY_HILLS, 1000, playfield_rows(window)), "scenery.level");
    struct probe *probe = probe_start_level("scenery.level", window);
    reflex_jump(probe, &tap_keyboard);
    if (situation == PAUSED) {
        probe_type(probe, "p");
        probe_await_text(probe, "Paused");
    }
    return probe;
}

static void measure(size_t which)
{
    static const char *const names[SITUATIONS] = {"standing still", "paused", "in the menu"};
    const enum situation situation = (enum situation)(which % SITUATIONS);
    const struct window window = windows[which / SITUATIONS];
    const bool is_usual = which / SITUATIONS == WINDOW_USUAL;
    report_case("%dx%d, %s", window.columns, window.rows, names[situation]);
    struct probe *probe = reach(situation, window);
    const struct cost cost = meter_idle(probe);
    report_figure("output", cost.bytes_per_second, "B/s",
                  only_if(is_usual, at_most(situation == STANDING ? 50 : 0)));
    report_figure("wake-ups", cost.wake_ups_per_second, "/s",
                  only_if(is_usual && situation == STANDING, at_most(4)));
    probe_close(probe);
}

void bench_idle(void)
{
    cases_at_once(measure, (size_t)SITUATIONS * WINDOW_COUNT);
}
