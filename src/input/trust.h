/*
 * Which keys' releases can be believed. Some terminals report true releases for the arrows, but
 * follow every other key's press with a release at once. A slow link can bunch a true press and
 * release in the same way, so each key keeps a small score of how its releases have looked.
 */
#ifndef WALLKICK_INPUT_TRUST_H
#define WALLKICK_INPUT_TRUST_H

#include <stddef.h>

#include "input/input.h"

enum {
    TRUST_MAX_KEYS = 32
};

/* All zero believes every key that can have a release. */
struct trust {
    struct {
        uint32_t key;
        int32_t score;
    } keys[TRUST_MAX_KEYS];
    size_t next; /* the place that the next new key takes */
};

void trust_note_release(struct trust *trust, uint32_t key, bool looks_real);

/* True if a real release can be expected for this key. */
bool trust_believes(const struct trust *trust, const struct input *input);

#endif
