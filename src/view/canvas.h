/* A picture of the whole screen. Everything is composed here, then display.c shows it. */
#ifndef WALLKICK_VIEW_CANVAS_H
#define WALLKICK_VIEW_CANVAS_H

#include "core/level.h"
#include "format/palette.h"

enum colour {
    COLOUR_PLAIN,
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_YELLOW,
    COLOUR_MAGENTA,
    COLOUR_CYAN,
    COLOUR_ALARM, /* white on red, which stands out on any terminal's own background */
    COLOUR_COUNT
};

/*
 * A style says how a cell looks on every kind of terminal. Its low byte is an enum colour and these
 * flags, which serve with 8 colours or none. With 256 the game paints its own background, and an
 * ink from style_ink() takes the place of the colour and of all flags but bold.
 */
enum {
    STYLE_COLOUR_MASK = 7,
    STYLE_BOLD = 8,
    STYLE_REVERSE = 16,
    STYLE_DIM = 32,
    STYLE_PLAIN_MASK = 0xff,
    /* These are never shown. They tell later drawing what it may cover. */
    STYLE_AIR = 1 << 24,  /* air or scenery */
    STYLE_DEEP = 1 << 25, /* the inside of a wall */
    STYLE_CAPTION = 1 << 26,

    PAGE_COLOUR = 16, /* behind everything that has no ink */
};

/* A glyph is a character and a style. The right half of a wide character has character 0. */
enum {
    GLYPH_STYLE_SHIFT = 32,
    GLYPH_BLANK = ' ',
};

struct canvas {
    int32_t columns, rows;
    uint64_t *glyphs;
    int32_t stride;     /* glyphs from one row to the next */
    struct cell corner; /* on the screen, of its top left cell */
    struct cell origin; /* of the map that fills all but the first and last rows, if one does */
    struct canvas_memory *memory; /* NULL, or its owner's */
};

/* The bare map as it was last drawn on a canvas, for landscape.c to use again. All zero is none. */
struct canvas_memory {
    struct canvas map;
    uint32_t level_serial;
};

/* Either may be 0, which leaves that half to the low byte. */
static inline unsigned style_ink(uint8_t on, uint8_t behind)
{
    return (unsigned)on << 8 | (unsigned)behind << 16;
}

static inline struct ink style_own_ink(unsigned style)
{
    return (struct ink){(uint8_t)(style >> 8), (uint8_t)(style >> 16)};
}

/* The two colours that a style has where there are 256. */
struct ink style_resolve(unsigned style);

static inline uint64_t glyph(char character, unsigned style)
{
    return (uint64_t)character | (uint64_t)style << GLYPH_STYLE_SHIFT;
}

static inline uint32_t glyph_character(uint64_t glyph)
{
    return (uint32_t)glyph;
}

static inline unsigned glyph_style(uint64_t glyph)
{
    return (unsigned)(glyph >> GLYPH_STYLE_SHIFT);
}

static inline uint64_t *canvas_row(const struct canvas *canvas, int32_t row)
{
    return canvas->glyphs + (size_t)row * (size_t)canvas->stride;
}

/* Narrows the canvas to a box inside it. The glyphs stay where they are. */
void canvas_crop(struct canvas *canvas, struct box box);

/* Fills the part of a box that is on the canvas. */
void canvas_fill(struct canvas *canvas, struct box box, uint64_t glyph);

/* The same for the box's edge, which becomes a line. */
void canvas_outline(struct canvas *canvas, struct box box, unsigned style);

/* False, leaving it as it was, if memory ran out. */
bool canvas_resize(struct canvas *canvas, int32_t columns, int32_t rows);

void canvas_clear(struct canvas *canvas);

/* Writes a row of the canvas as it would be with the origin moved by so much. */
void canvas_slid_row(const struct canvas *canvas, int32_t row, struct cell by, uint64_t vacant,
                     uint64_t *out);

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
