#include "input/repeats.h"

#include "base/numbers.h"

enum {
    SHORTEST_SILENCE_MS = 90,
    JITTER_MS = 40,
};

enum stroke repeats_note(struct repeats *repeats, uint32_t key, bool known_repeat, uint64_t now_ms)
{
    const uint64_t gap = now_ms - repeats->last_ms;
    if (key != repeats->key || gap > LONGEST_REPEAT_DELAY_MS)
        *repeats = (struct repeats){.key = key, .first_ms = now_ms};
    else if (gap > LONGEST_REPEAT_INTERVAL_MS)
        repeats->last = STROKE_IN_DOUBT;
    else if (now_ms - repeats->first_ms >= SHORTEST_REPEAT_DELAY_MS)
        repeats->last = STROKE_REPEAT;

    if (known_repeat)
        repeats->last = STROKE_REPEAT;
    if (gap > LONGEST_REPEAT_INTERVAL_MS)
        repeats->interval_ms = LONGEST_REPEAT_INTERVAL_MS - JITTER_MS; /* not yet known */
    else
        repeats->interval_ms = (uint32_t)max32((int32_t)gap, (int32_t)repeats->interval_ms * 3 / 4);
    repeats->last_ms = now_ms;
    return repeats->last;
}

enum stroke repeats_settle(struct repeats *repeats, uint64_t now_ms)
{
    const enum stroke last = repeats->last;
    const int32_t silence = max32((int32_t)repeats->interval_ms + JITTER_MS, SHORTEST_SILENCE_MS);
    if (now_ms <= repeats->last_ms + (uint64_t)silence)
        return STROKE_PRESS;
    repeats->last = STROKE_PRESS;
    return last;
}
