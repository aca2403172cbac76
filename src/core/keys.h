/* The held keys that the core sees. */
#ifndef WALLKICK_CORE_KEYS_H
#define WALLKICK_CORE_KEYS_H

#include <stdint.h>

enum {
    HELD_LEFT = 1,
    HELD_RIGHT = 2,
    HELD_DOWN = 4,
    HELD_JUMP = 8,
    HELD_SIDEWAYS = HELD_LEFT | HELD_RIGHT,
};

/* -1 for Left, 1 for Right, 0 for neither or both. */
static inline int32_t keys_direction(uint8_t keys)
{
    return ((keys & HELD_RIGHT) != 0) - ((keys & HELD_LEFT) != 0);
}

static inline uint8_t keys_toward(int32_t direction)
{
    if (direction == 0)
        return 0;
    return direction < 0 ? HELD_LEFT : HELD_RIGHT;
}

#endif
