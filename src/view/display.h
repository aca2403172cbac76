/*
 * Shows a canvas through ncurses. ncurses writes to a scratch file, never to the terminal, so it
 * cannot block; the caller forwards the bytes.
 */
#ifndef WALLKICK_VIEW_DISPLAY_H
#define WALLKICK_VIEW_DISPLAY_H

#include <stdio.h>

#include "view/canvas.h"

/* A remote client chooses the size, so it is bounded. */
enum {
    DISPLAY_MOST_COLUMNS = 1000,
    DISPLAY_MOST_ROWS = 300,
};

struct display {
    struct screen *curses; /* an ncurses SCREEN */
    FILE *scratch;
    bool has_colour, is_rich; /* the second means 256 colours */
    struct canvas next, shown;
    bool must_redraw;
    bool window_is_wider; /* than the canvas */
    char *bytes;
    size_t room;
    char greeting[256], farewell[256]; /* enter and leave the game's screen */
};

/* NULL, or why it cannot. */
const char *display_open(struct display *display, bool want_colour);

/* The next frame is then a whole one. */
void display_resize(struct display *display, int32_t columns, int32_t rows);

/* Puts in bytes what turns the shown canvas into the next one, and returns their count. */
size_t display_render(struct display *display);

void display_close(struct display *display);

#endif
