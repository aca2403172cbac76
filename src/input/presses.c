#include "input/presses.h"

uint64_t presses_due_ms(const struct presses *presses)
{
    return presses->is_keeping ? presses->repeats.last_ms + LONGEST_REPEAT_INTERVAL_MS + 1 : 0;
}

bool presses_settle(struct presses *presses, const struct input *next, uint64_t now_ms,
                    struct input *press)
{
    const bool is_other_key = next && next->motion != MOTION_RELEASE &&
                              (next->kind != INPUT_KEY || next->key != presses->kept.key);
    if (!presses->is_keeping || (!is_other_key && now_ms < presses_due_ms(presses)))
        return false;
    presses->is_keeping = false;
    *press = presses->kept;
    return true;
}

/*
 * An echo is a further press of a key that is still down. The first is really its release or its
 * first repeat, and those close behind are repeats. One that follows a gap is a new press, unless
 * the key was repeating and this terminal sends releases: then the link only delayed it.
 */
static bool is_echo(const struct presses *presses, uint32_t key, uint64_t now_ms)
{
    const uint64_t gap = now_ms - presses->heard_ms;
    if (key != presses->down_key || gap > LONGEST_REPEAT_DELAY_MS)
        return false;
    return presses->echoes == 0 || gap <= LONGEST_REPEAT_INTERVAL_MS ||
           (presses->echoes > 1 && presses->saw_release);
}

/* After a false release, the key's repeats can be told only by their timing. */
static void release(struct presses *presses, uint32_t key, uint64_t now_ms)
{
    const bool is_false = key == presses->down_key && now_ms - presses->down_ms < FALSE_RELEASE_MS;
    if (key == presses->down_key)
        presses->down_key = 0;
    if (key == presses->repeats.key && !is_false && !presses->is_keeping)
        presses->repeats = (struct repeats){0};
    presses->saw_release = true;
}

static bool press(struct presses *presses, const struct input *input, uint64_t now_ms)
{
    if (input->motion == MOTION_REPEAT || is_echo(presses, input->key, now_ms)) {
        presses->echoes++;
        presses->heard_ms = now_ms;
        presses->repeats = (struct repeats){0};
        return false;
    }
    if (input->form == FORM_PROTOCOL) {
        presses->down_key = input->key;
        presses->down_ms = presses->heard_ms = now_ms;
        presses->echoes = 0;
    }
    const enum stroke stroke = repeats_note(&presses->repeats, input->key, false, now_ms);
    presses->is_keeping = stroke == STROKE_IN_DOUBT;
    presses->kept = *input;
    return stroke == STROKE_PRESS;
}

bool presses_take(struct presses *presses, const struct input *input, bool may_repeat,
                  uint64_t now_ms)
{
    if (input->kind == INPUT_FOCUS_LOST)
        *presses = (struct presses){.saw_release = presses->saw_release};
    if (input->kind != INPUT_KEY)
        return false;
    if (input->motion == MOTION_RELEASE) {
        release(presses, input->key, now_ms);
        return false;
    }
    if (!may_repeat)
        return press(presses, input, now_ms);
    presses->repeats = (struct repeats){0};
    presses->is_keeping = false;
    return true;
}
