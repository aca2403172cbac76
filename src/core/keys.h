/* The held keys that the core sees, and the codes that name keys on a keyboard. */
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

/* A key's code is its Unicode character, with ASCII letters in lower case, or one of these. */
enum {
    CODE_NONE = 0,
    CODE_TAB = '\t',
    CODE_ENTER = '\r',
    CODE_ESCAPE = 0x1b,
    CODE_BACKSPACE = 0x7f,
    CODE_UP = 0x110000,
    CODE_DOWN,
    CODE_RIGHT,
    CODE_LEFT,
    CODE_HOME,
    CODE_END,
    CODE_PAGE_UP,
    CODE_PAGE_DOWN,
    CODE_F5,
    CODE_CTRL = 0x200000, /* added to a letter */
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
