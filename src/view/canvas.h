/* A picture of the whole screen. Everything is composed here, then display.c shows it. */
#ifndef WALLKICK_VIEW_CANVAS_H
#define WALLKICK_VIEW_CANVAS_H

#include "core/level.h"

enum colour {
    COLOUR_PLAIN,
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_YELLOW,
    COLOUR_MAGENTA,
    COLOUR_CYAN,
    COLOUR_COUNT
};

/* A style is an enum colour plus any of these. */
enum {
    STYLE_COLOUR_MASK = 7,
    STYLE_BOLD = 8,
    STYLE_REVERSE = 16,
    STYLE_DIM = 32,
};

/* A glyph is a character and a style. The right half of a wide character has character 0. */
enum {
    GLYPH_STYLE_SHIFT = 24,
    GLYPH_CHARACTER_MASK = (1 << GLYPH_STYLE_SHIFT) - 1,
    GLYPH_BLANK = ' ',
};

struct canvas {
    int32_t columns, rows;
    uint32_t *glyphs;
    struct cell origin; /* of the map that fills all but the first and last rows, if one does */
};

static inline uint32_t glyph(char character, unsigned style)
{
    return character == ' ' ? GLYPH_BLANK : (uint32_t)character | style << GLYPH_STYLE_SHIFT;
}

static inline uint32_t *canvas_row(const struct canvas *canvas, int32_t row)
{
    return canvas->glyphs + (size_t)row * (size_t)canvas->columns;
}

/* False, leaving it as it was, if memory ran out. */
bool canvas_resize(struct canvas *canvas, int32_t columns, int32_t rows);

void canvas_clear(struct canvas *canvas);

/* Writes a row of the canvas as it would be with the origin moved by so much. */
void canvas_slid_row(const struct canvas *canvas, int32_t row, struct cell by, uint32_t *out);

/*
 * Writes UTF-8 text in at most width cells, ending with "..." if it is cut, and with '?' for what
 * the locale cannot show. Returns the cells used.
 */
int32_t canvas_text(struct canvas *canvas, struct cell at, int32_t width, const char *text,
                    unsigned style);

void canvas_centre(struct canvas *canvas, int32_t row, const char *text, unsigned style);

int32_t canvas_text_width(const char *text);

/* The bytes that fit in width cells, up to the end of a word if that wastes less than half. */
size_t canvas_text_fit(const char *text, int32_t width);

#endif
