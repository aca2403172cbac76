/* Tells auto-repeats from presses by their timing, and notices when a stream of them stops. */
#ifndef WALLKICK_INPUT_REPEATS_H
#define WALLKICK_INPUT_REPEATS_H

#include <stdbool.h>
#include <stdint.h>

enum stroke {
    STROKE_PRESS,
    STROKE_IN_DOUBT, /* a second press or the first repeat: only what follows can tell */
    STROKE_REPEAT,
};

enum {
    SHORTEST_REPEAT_DELAY_MS = 150,
    LONGEST_REPEAT_DELAY_MS = 1100,
    /* Intervals go up to about 85 ms, and OpenSSH moves keys by up to 20 more. */
    LONGEST_REPEAT_INTERVAL_MS = 110,
    /* No finger is this quick. Some terminals send a release straight after every press. */
    FALSE_RELEASE_MS = 25,
};

/* All zero is ready to use. */
struct repeats {
    uint32_t key;
    enum stroke last;
    uint64_t first_ms, last_ms;
    uint32_t interval_ms;
};

enum stroke repeats_note(struct repeats *repeats, uint32_t key, bool known_repeat, uint64_t now_ms);

/*
 * Returns, once, the stroke that a silence has settled: STROKE_REPEAT if the key was let go, and
 * STROKE_IN_DOUBT if that was a press after all. Otherwise STROKE_PRESS.
 */
enum stroke repeats_settle(struct repeats *repeats, uint64_t now_ms);

#endif
