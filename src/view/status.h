/* The first and last rows, and the panel that may lie over the map. */
#ifndef WALLKICK_VIEW_STATUS_H
#define WALLKICK_VIEW_STATUS_H

#include "view/canvas.h"

enum {
    STATUS_TEXT_SIZE = 640,
    PANEL_MAX_LINES = 6,
    PANEL_LINE_SIZE = 80,
};

/* The figures are at the right, and the title gets what room they leave. */
void status_draw_top(struct canvas *canvas, const char *title, const char *figures);

/* Hints are split by two spaces. Those that do not fit are left out, but never the last. */
void status_draw_hints(struct canvas *canvas, const char *hints);

/* Draws it on the last row. If it is too long, it starts on the first row and ends on the last. */
void status_draw_message(struct canvas *canvas, const char *message, unsigned style);

struct panel {
    char lines[PANEL_MAX_LINES][PANEL_LINE_SIZE]; /* the first is the heading */
    int32_t count;
};

/* Draws it in the middle or at a side, wherever it leaves keep_clear in view, or not at all. */
void status_draw_panel(struct canvas *canvas, const struct panel *panel, struct cell keep_clear);

#endif
