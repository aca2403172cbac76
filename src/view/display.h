/* Turns one canvas after another into a terminal's bytes, which the caller forwards or stores. */
#ifndef WALLKICK_VIEW_DISPLAY_H
#define WALLKICK_VIEW_DISPLAY_H

#include "view/pen.h"

/* A remote client chooses the size, so it is bounded. */
enum {
    DISPLAY_MOST_COLUMNS = 1000,
    DISPLAY_MOST_ROWS = 300,
};

struct display {
    struct pen pen;
    struct canvas next, shown;
    struct canvas_memory memory;
    struct simplified {
        uint64_t drawn, simple;
    } simplified[256]; /* recent answers of pen_simplify, by the top byte of a hash */
    bool must_redraw;
    bool window_is_wider; /* than the canvas */
    const char *bytes;
    char greeting[256], farewell[256]; /* enter and leave the game's screen */
};

/*
 * NULL, or why it cannot. The type is a value of TERM, or NULL, and no terminal need be attached.
 * Only one display may be open at a time. It starts at 80x24.
 */
const char *display_open(struct display *display, const char *type, bool want_colour);

/* The next frame is then a whole one. */
void display_resize(struct display *display, int32_t columns, int32_t rows);

/*
 * Puts in bytes what turns the shown canvas into the next one, and returns their count. The next
 * canvas keeps only as much of its styles as the terminal shows.
 */
size_t display_render(struct display *display);

void display_close(struct display *display);

#endif
