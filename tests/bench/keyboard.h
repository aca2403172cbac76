/* What terminals send for the movement keys, and a player who runs to and fro, jumping. */
#ifndef WALLKICK_BENCH_KEYBOARD_H
#define WALLKICK_BENCH_KEYBOARD_H

#include "probe.h"

enum key {
    KEY_RIGHT,
    KEY_LEFT,
    KEY_JUMP,
    KEY_DOWN,
    KEY_COUNT
};

struct keyboard {
    const char *name;
    const char *press[KEY_COUNT];
    const char *release[KEY_COUNT]; /* or else what has the same effect */
};

extern const struct keyboard tap_keyboard;
extern const struct keyboard kitty_keyboard;

struct runner {
    double next_ms;
    unsigned beat;
    unsigned beats_each_way;
};

enum {
    RUNNER_BEAT_MS = 400,
    RUNNER_LONG_LEG = 10, /* beats: enough to scroll a whole screen */
};

/* Taps the key that is due, if one is: a direction on each turn, then Jump every other beat. */
void runner_act(struct runner *runner, struct probe *probe);

void runner_play(struct probe *probe, unsigned beats_each_way, double duration_ms);

#endif
