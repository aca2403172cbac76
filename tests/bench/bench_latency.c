/*
 * Keys go in at random phases of the tick, in a corridor under scenery. At rest each finds the game
 * asleep. The status rows are ignored, so that the clock never passes for an answer.
 */
#include "cases.h"
#include "maps.h"
#include "reflex.h"
#include "report.h"
#include "sections.h"

enum {
    PRESSES = 40,
    PRESS_MS = 50,
    LANDING_MS = 170, /* the '@' is back in its row before the feet are down */
    DUST_MS = 300,
    KEYBOARDS = 2,
    SETUPS = KEYBOARDS * WINDOW_COUNT,
};

struct bench {
    struct probe *probe;
    const struct keyboard *keyboard;
    struct dice dice;
    bool has_targets;
};

static void let_go(struct bench *bench, enum key key)
{
    probe_watch(bench->probe, PRESS_MS);
    probe_type(bench->probe, bench->keyboard->release[key]);
}

/* The first step starts the clock, and its release is what turns hold controls on. */
static struct bench set_up(size_t which, const char *situation)
{
    const struct window window = windows[which % SETUPS / KEYBOARDS];
    const struct keyboard *keyboard = which % KEYBOARDS == 0 ? &tap_keyboard : &kitty_keyboard;
    report_case("%dx%d, %s, %s", window.columns, window.rows, keyboard->name, situation);
    map_save(map_scenery(SCENERY_CORRIDOR, 2000, playfield_rows(window)), "corridor.level");
    struct bench bench = {probe_start_level("corridor.level", window),
                          keyboard,
                          {which, 0},
                          which % SETUPS / KEYBOARDS == WINDOW_USUAL};
    probe_type(bench.probe, keyboard->press[KEY_RIGHT]);
    let_go(&bench, KEY_RIGHT);
    probe_await_silence(bench.probe, DUST_MS);
    return bench;
}

static void time_jumps(struct bench *bench, double pause_ms)
{
    struct samples times = {0};
    for (int i = 0; i < PRESSES; i++) {
        reflex_pause(bench->probe, &bench->dice, pause_ms);
        samples_add(&times, reflex_jump(bench->probe, bench->keyboard));
    }
    reflex_report_jumps(&times, bench->has_targets);
}

static void time_each_key(struct bench *bench)
{
    static const char *const names[KEY_COUNT] = {
        "Right to a visible answer, median", "Left to a visible answer, median",
        "Jump to a visible answer, median", "Down to a visible answer, median"};
    static struct samples times[KEY_COUNT];
    for (int i = 0; i < PRESSES; i++) {
        const enum key key = (enum key)(i % KEY_COUNT);
        probe_await_silence(bench->probe, DUST_MS / 2.0);
        reflex_pause(bench->probe, &bench->dice, 0);
        samples_add(&times[key], reflex_change(bench->probe, bench->keyboard->press[key], 1,
                                               bench->probe->pty->rows - 2));
        let_go(bench, key);
    }
    for (int key = 0; key < KEY_COUNT; key++)
        report_figure(names[key], samples_median(&times[key]), "ms",
                      only_if(bench->has_targets, at_most(2)));
}

static void measure_at_rest(size_t which)
{
    struct bench bench = set_up(which, which < SETUPS ? "at rest" : "each key from rest");
    if (which < SETUPS)
        time_jumps(&bench, DUST_MS);
    else
        time_each_key(&bench);
    probe_close(bench.probe);
}

static void measure_running(size_t which)
{
    struct bench bench = set_up(which, "running");
    probe_type(bench.probe, bench.keyboard->press[KEY_RIGHT]);
    time_jumps(&bench, LANDING_MS);
    probe_watch(bench.probe, DUST_MS);
    if (!probe_pump(bench.probe, now_ms() + LANDING_MS))
        probe_fail(bench.probe, "the run did not last");
    probe_close(bench.probe);
}

void bench_latency(void)
{
    cases_at_once(measure_at_rest, (size_t)2 * SETUPS);
    cases_at_once(measure_running, SETUPS);
}
