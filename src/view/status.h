/* The first and last rows, and the panel that may lie over the map. */
#ifndef WALLKICK_VIEW_STATUS_H
#define WALLKICK_VIEW_STATUS_H

#include "view/canvas.h"

enum {
    STATUS_TEXT_SIZE = 640,
    PANEL_MAX_LINES = 9,
    PANEL_LINE_SIZE = 80,
    PANEL_COLOUR = 234,
};

/* In a window that is larger than this, draws a frame in its middle and crops the canvas to that.
 */
void status_frame(struct canvas *canvas, int32_t columns, int32_t rows);

/* Copies a text with "(at)" for each '@', as the player is the only one on the screen. */
void status_spell_out_at_signs(char *out, size_t size, const char *text);

/* The figures are at the right, and the title gets what room they leave. */
void status_draw_top(struct canvas *canvas, const char *title, const char *figures);

/* Hints are split by two spaces. Those that do not fit are left out, but never the last. */
void status_draw_hints(struct canvas *canvas, const char *hints);

/* Draws it on the last row. If it is too long, it starts on the first row and ends on the last. */
void status_draw_message(struct canvas *canvas, const char *message, unsigned style);

struct panel {
    char lines[PANEL_MAX_LINES][PANEL_LINE_SIZE]; /* the first is the heading */
    int32_t count;
    const char *badge; /* NULL, or a word in a style of its own that follows one line */
    int32_t badge_line;
    unsigned badge_style;
};

/*
 * Draws it in the middle or at a side, wherever it leaves keep_clear in view. In a small window it
 * loses its frame, and then its last lines.
 */
void status_draw_panel(struct canvas *canvas, const struct panel *panel, struct cell keep_clear);

#endif
