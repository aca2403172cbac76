/*
 * Calls the step function in this process, timed by its CPU clock. The keys are a winning route
 * and then random ones, which branch prediction cannot learn.
 */
#include <unistd.h>

#include "base/file.h"
#include "batch.h"
#include "cases.h"
#include "core/keys.h"
#include "core/step.h"
#include "dice.h"
#include "maps.h"
#include "samples.h"
#include "sections.h"
#include "subject.h"
#include "support/usage.h"

enum {
    ROUNDS = 5,
    TICKS_A_ROUND = 2000000,
    RANDOM_TICKS = 200000,
};

static struct tape random_keys(void)
{
    static const uint8_t directions[] = {HELD_RIGHT, HELD_RIGHT, HELD_RIGHT, HELD_LEFT, HELD_DOWN};
    struct dice dice = {1, 0};
    struct tape tape = {0};
    while (tape.ticks < RANDOM_TICKS) {
        const uint8_t direction = directions[dice_roll(&dice, 0, COUNT_OF(directions) - 1)];
        const uint8_t jump = dice_roll(&dice, 0, 1) ? HELD_JUMP : 0;
        if (!tape_append(&tape, direction | jump, (uint32_t)dice_roll(&dice, 2, 20)))
            report_failure("out of memory");
    }
    return tape;
}

static void time_keys(const char *name, const struct level *level, struct tape tape)
{
    struct samples rates = {0};
    for (int round = 0; round < ROUNDS; round++) {
        const struct usage before = usage_of(getpid());
        double ticks = 0;
        while (ticks < TICKS_A_ROUND) {
            struct state state;
            step_begin(level, &state);
            tape_play(&tape, level, &state);
            ticks += state.progress.ticks;
        }
        samples_add(&rates, ticks / 1000 / (usage_of(getpid()).cpu_ms - before.cpu_ms));
    }
    report_figure(name, samples_median(&rates), "million/s", at_least(20));
    tape_free(&tape);
}

static void time_level(const char *path)
{
    struct level *level = batch_load_level(path);
    batch_solve(path, "hold");
    time_keys("along a winning route", level, batch_load_route(path));
    time_keys("with random keys", level, random_keys());
    level_free(level);
}

static void measure(size_t unused)
{
    (void)unused;
    report_case("3,000 columns of slopes, steps, pits and shafts");
    map_save(map_hills(1, 3000, ENDING_OPEN), "hills.level");
    time_level("hills.level");
}

static void measure_movers(size_t unused)
{
    (void)unused;
    glob_t levels = subject_level_paths();
    const char *busiest = levels.gl_pathv[0];
    size_t most = 0;
    for (size_t i = 0; i < levels.gl_pathc; i++) {
        struct level *level = batch_load_level(levels.gl_pathv[i]);
        if (level->movers.count > most) {
            most = level->movers.count;
            busiest = levels.gl_pathv[i];
        }
        level_free(level);
    }
    report_case("the shipped level with most movers: %s, with %zu", file_base_name(busiest), most);
    time_level(busiest);
    globfree(&levels);
}

void bench_core(void)
{
    cases_in_turn(measure, 1);
    cases_in_turn(measure_movers, 1);
}
