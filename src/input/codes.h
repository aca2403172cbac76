/* The codes that name keys on a keyboard. */
#ifndef WALLKICK_INPUT_CODES_H
#define WALLKICK_INPUT_CODES_H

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

#endif
