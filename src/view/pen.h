/*
 * Turns drawing into a terminal's own control sequences, as terminfo gives them. It remembers the
 * cursor and the colours, and sends only what differs. The bytes go to memory, so it cannot block.
 */
#ifndef WALLKICK_VIEW_PEN_H
#define WALLKICK_VIEW_PEN_H

#include <stdio.h>

#include "view/canvas.h"

/* What a cell holds if the terminal may have left it in any colour. No drawn glyph equals it. */
#define GLYPH_UNKNOWN UINT64_MAX

struct pen {
    struct term *terminfo;
    FILE *out;
    char *bytes;
    size_t length;
    int colours; /* 0 if they are off */
    bool can_slide, can_scroll, has_standard_address;
    int32_t columns, rows;
    struct cell at; /* negative where it is not known */
    unsigned look;  /* a style, cut down to what this terminal shows of it */
    struct expansion {
        const char *capability;
        int first, second;
        char text[32];
    } expansions[1024]; /* capabilities with their numbers filled in */
};

/* NULL, or why it cannot. The pen must then stay where it is in memory. */
const char *pen_open(struct pen *pen, const char *type, bool want_colour);
void pen_close(struct pen *pen);

/* Ends the output, which is then in bytes until more is written. Returns its length. */
size_t pen_take(struct pen *pen);

/* What enters the game's screen and what leaves it, for a signal handler to send. */
void pen_greetings(struct pen *pen, char *greeting, char *farewell, size_t size);

/* Gives the glyph a look for a style, so that glyphs that appear the same are equal. */
uint64_t pen_simplify(const struct pen *pen, uint64_t drawn);

/* A space in this look, simplified. Many looks share one. */
uint64_t pen_blank(const struct pen *pen, unsigned look);

/* What erasing leaves in a cell, if the pen is asked for this blank. */
uint64_t pen_erased(const struct pen *pen, uint64_t blank);

/* Each of these leaves pen_erased() in the cells that it empties. The first assumes nothing. */
void pen_clear(struct pen *pen, uint64_t blank);
void pen_slide_left(struct pen *pen, int32_t row, int32_t by, uint64_t blank);
void pen_scroll_up(struct pen *pen, int32_t first_row, int32_t last_row, int32_t by,
                   uint64_t blank);

/* Writes simplified glyphs, each of which has the look or is its blank. */
void pen_write(struct pen *pen, struct cell at, const uint64_t *glyphs, int32_t count,
               unsigned look);

#endif
