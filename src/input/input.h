/* One thing that the terminal reported. */
#ifndef WALLKICK_INPUT_INPUT_H
#define WALLKICK_INPUT_INPUT_H

#include <stdbool.h>
#include <stdint.h>

enum input_kind {
    INPUT_KEY,
    INPUT_MODIFIER,   /* Shift, Ctrl, a lock key and the like, on its own */
    INPUT_NOT_ESCAPE, /* the Esc just reported was the slow start of a sequence */
    INPUT_MOUSE,
    INPUT_FOCUS_GAINED,
    INPUT_FOCUS_LOST,
    INPUT_STATUS_REPLY,
    INPUT_ATTRIBUTES_REPLY,
};

enum motion {
    MOTION_PRESS,
    MOTION_REPEAT,
    MOTION_RELEASE,
};

/* How a key was spelt, which says whether its release can follow. */
enum form {
    FORM_SEQUENCE,  /* an arrow or the like, the same with or without the kitty protocol */
    FORM_CHARACTER, /* plain text, which never has a release */
    FORM_PROTOCOL,  /* a spelling that only a protocol with releases uses */
};

struct input {
    enum input_kind kind;
    enum motion motion;
    enum form form;
    uint32_t code; /* what the key means, as in input/codes.h; CODE_NONE if nothing */
    uint32_t key;  /* which key it is: the same whatever modifiers come and go */
    bool shift;
    bool is_capital;     /* a letter that came as plain text, in upper case */
    bool click;          /* the mouse's first button went down */
    int32_t column, row; /* the mouse's place on the screen, from 0 */
};

typedef void input_sink(void *context, const struct input *input);

#endif
