/*
 * Each level is solved once with each kind of controls. The busiest is the one with the most movers
 * in view, on average, along its route; that route's keys are then typed into a game in real time.
 */
#include <stdlib.h>

#include "base/file.h"
#include "batch.h"
#include "cases.h"
#include "core/keys.h"
#include "core/step.h"
#include "meter.h"
#include "reflex.h"
#include "sections.h"
#include "subject.h"
#include "support/must.h"

enum {
    MOST_PLAYED_TICKS = 10 * TICKS_PER_SECOND,
    JUMPS = 20,
    JUMP_PAUSE_MS = 170,
};

static void time_all(const glob_t *levels, struct search (*run)(const char *, const char *),
                     const char *controls, double median_ms, double slowest_ms)
{
    struct search *searches = calloc(levels->gl_pathc, sizeof *searches);
    bool all_found = true;
    must(searches != NULL, "allocate the results");
    for (size_t i = 0; i < levels->gl_pathc; i++) {
        searches[i] = run(levels->gl_pathv[i], controls);
        if (!searches[i].found)
            report_note("no answer on %s", searches[i].name);
        all_found = all_found && searches[i].found;
    }
    batch_report_searches(searches, levels->gl_pathc, at_most(median_ms), at_most(slowest_ms));
    report_fact("an answer on every level", all_found);
    free(searches);
}

static void solve_all(const glob_t *levels, const char *controls)
{
    report_case("solving %zu levels with %s controls", levels->gl_pathc, controls);
    time_all(levels, batch_solve, controls, 100, 500);
}

static void measure_fastest(size_t which)
{
    const char *controls = which == 0 ? "tap" : "hold";
    glob_t levels = subject_level_paths();
    report_case("the fastest routes through %zu levels with %s controls", levels.gl_pathc,
                controls);
    time_all(&levels, batch_solve_fastest, controls, 1000, 10000);
    globfree(&levels);
}

static struct search rate(const char *level, const char *controls)
{
    (void)controls;
    return batch_rate(level);
}

static void measure_rating(size_t unused)
{
    (void)unused;
    glob_t levels = subject_level_paths();
    report_case("rating %zu levels", levels.gl_pathc);
    time_all(&levels, rate, NULL, 1000, 20000);
    globfree(&levels);
}

static int32_t movers_in_view(const struct level *level, const struct state *state)
{
    const int32_t across = windows[WINDOW_USUAL].columns * TILE / 2;
    const int32_t up = windows[WINDOW_USUAL].rows * TILE / 2;
    const int32_t x = clamp32(state->player.x, across, level->columns * TILE - across);
    const int32_t y = clamp32(state->player.y, up, level->rows * TILE - up);
    const struct box view = {x - across, y - up, x + across, y + up};
    int32_t count = 0;
    for (size_t i = 0; i < level->movers.count; i++)
        count += box_overlaps(mover_box(&level->movers.all[i], state->world.clock), view);
    return count;
}

static double mean_movers_in_view(const char *path)
{
    struct level *level = batch_load_level(path);
    struct tape route = batch_load_route(path);
    struct playback playback = {.tape = route};
    struct state state;
    double sum = 0;
    step_begin(level, &state);
    while (state.progress.ticks < MOST_PLAYED_TICKS && playback_step(&playback, level, &state))
        sum += movers_in_view(level, &state);
    tape_free(&route);
    level_free(level);
    return sum / state.progress.ticks;
}

static void type_changes(struct probe *probe, uint8_t held, uint8_t wanted)
{
    static const uint8_t bits[KEY_COUNT] = {HELD_RIGHT, HELD_LEFT, HELD_JUMP, HELD_DOWN};
    struct buffer bytes = {0};
    for (int key = 0; key < KEY_COUNT; key++)
        if ((held ^ wanted) & bits[key])
            buffer_repeat(
                &bytes,
                wanted & bits[key] ? kitty_keyboard.press[key] : kitty_keyboard.release[key], 1);
    if (bytes.length > 0)
        probe_type(probe, bytes.bytes);
    buffer_free(&bytes);
}

/*
 * Keys are sent half a tick early. The game's clock starts at the first key, so a route that begins
 * by waiting is opened with Down.
 */
static void type_route(struct probe *probe, const struct tape *route)
{
    const double tick_ms = 1000.0 / TICKS_PER_SECOND;
    const double began = now_ms();
    uint8_t held = 0;
    int tick = 0;
    for (size_t i = 0; i < route->count; i++)
        for (uint32_t used = 0; used < route->stretches[i].ticks && tick < MOST_PLAYED_TICKS;
             used++, tick++) {
            uint8_t keys = route->stretches[i].keys;
            if (tick == 0 && keys == 0)
                keys = HELD_DOWN;
            type_changes(probe, held, keys);
            held = keys;
            probe_watch(probe, began + (tick + 0.5) * tick_ms - now_ms());
        }
}

/* A release is what turns hold controls on. */
static struct probe *start_holding(const char *path)
{
    struct probe *probe = probe_start_level(path, windows[WINDOW_USUAL]);
    probe_type(probe, kitty_keyboard.release[KEY_DOWN]);
    return probe;
}

static void play(const char *path)
{
    struct tape route = batch_load_route(path);
    struct probe *probe = start_holding(path);
    const struct meter meter = meter_start(probe);
    type_route(probe, &route);
    meter_report_play(meter_read(&meter), MOST_THEMED_BYTES_PER_SECOND);
    report_note("it ended at: %s", pty_row(probe->pty, 0));
    probe_close(probe);
    tape_free(&route);

    struct dice dice = {1, 0};
    struct samples times = {0};
    probe = start_holding(path);
    for (int i = 0; i < JUMPS; i++) {
        reflex_pause(probe, &dice, JUMP_PAUSE_MS);
        samples_add(&times, reflex_jump(probe, &kitty_keyboard));
    }
    reflex_report_jumps(&times, true);
    probe_close(probe);
}

static void measure(size_t unused)
{
    (void)unused;
    glob_t levels = subject_level_paths();
    solve_all(&levels, "tap");
    solve_all(&levels, "hold");
    const char *busiest = levels.gl_pathv[0];
    double most = 0;
    for (size_t i = 0; i < levels.gl_pathc; i++) {
        const double movers = mean_movers_in_view(levels.gl_pathv[i]);
        if (movers > most) {
            most = movers;
            busiest = levels.gl_pathv[i];
        }
    }
    report_case("80x24, playing the busiest: %s, with %.1f movers in view", file_base_name(busiest),
                most);
    play(busiest);
    globfree(&levels);
}

void bench_shipped(void)
{
    cases_in_turn(measure, 1);
}

void bench_fastest(void)
{
    cases_in_turn(measure_fastest, 2);
}

void bench_rate(void)
{
    cases_in_turn(measure_rating, 1);
}
