#include "view/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

bool canvas_resize(struct canvas *canvas, int32_t columns, int32_t rows)
{
    uint64_t *glyphs = calloc((size_t)columns * (size_t)rows, sizeof *glyphs);
    if (!glyphs)
        return false;
    free(canvas->glyphs);
    *canvas = (struct canvas){columns, rows, glyphs, .stride = columns};
    return true;
}

struct ink style_resolve(unsigned style)
{
    static const uint8_t colours[COLOUR_COUNT] = {252, 210, 120, 222, 213, 116, 231};
    const struct ink ink = style_own_ink(style);
    const unsigned colour = style & STYLE_COLOUR_MASK;
    const uint8_t behind = ink.behind ? ink.behind : (colour == COLOUR_ALARM ? 124 : PAGE_COLOUR);
    if (ink.on)
        return (struct ink){ink.on, behind};
    const uint8_t on = style & STYLE_DIM ? 244 : colours[colour];
    return style & STYLE_REVERSE ? (struct ink){behind, on} : (struct ink){on, behind};
}

void canvas_crop(struct canvas *canvas, struct box box)
{
    canvas->glyphs = canvas_row(canvas, box.top) + box.left;
    canvas->columns = box.right - box.left;
    canvas->rows = box.bottom - box.top;
    canvas->corner.column += box.left;
    canvas->corner.row += box.top;
}

void canvas_fill(struct canvas *canvas, struct box box, uint64_t glyph)
{
    const int32_t left = max32(box.left, 0);
    const int32_t width = min32(box.right, canvas->columns) - left;
    const int32_t top = max32(box.top, 0);
    const int32_t bottom = min32(box.bottom, canvas->rows);
    if (width <= 0 || top >= bottom)
        return;
    uint64_t *first = canvas_row(canvas, top) + left;
    for (int32_t i = 0; i < width; i++)
        first[i] = glyph;
    for (int32_t row = top + 1; row < bottom; row++)
        memcpy(canvas_row(canvas, row) + left, first, (size_t)width * sizeof *first);
}

void canvas_outline(struct canvas *canvas, struct box box, unsigned style)
{
    const int32_t rows[] = {box.top, box.bottom - 1};
    const int32_t columns[] = {box.left, box.right - 1};
    for (size_t i = 0; i < 2; i++) {
        canvas_fill(canvas, (struct box){box.left, rows[i], box.right, rows[i] + 1},
                    glyph('-', style));
        canvas_fill(canvas, (struct box){columns[i], box.top, columns[i] + 1, box.bottom},
                    glyph('|', style));
    }
    for (size_t i = 0; i < 4; i++)
        canvas_fill(canvas, box_moved((struct box){0, 0, 1, 1}, columns[i % 2], rows[i / 2]),
                    glyph('+', style));
}

void canvas_clear(struct canvas *canvas)
{
    canvas_fill(canvas, (struct box){0, 0, canvas->columns, canvas->rows}, GLYPH_BLANK);
}

void canvas_slid_row(const struct canvas *canvas, int32_t row, struct cell by, uint64_t vacant,
                     uint64_t *out)
{
    const bool was_on_map = row + by.row >= 1 && row + by.row < canvas->rows - 1;
    const int32_t kept = was_on_map ? canvas->columns - abs(by.column) : 0;
    const int32_t first = max32(-by.column, 0);
    for (int32_t column = 0; column < first; column++)
        out[column] = vacant;
    if (kept > 0)
        memcpy(out + first, canvas_row(canvas, row + by.row) + first + by.column,
               (size_t)kept * sizeof *out);
    for (int32_t column = first + kept; column < canvas->columns; column++)
        out[column] = vacant;
}

/* Moves past one character and returns its width. No control character gets through. */
static int32_t take_character(const char **text, wchar_t *character)
{
    if (**text >= ' ' && **text <= '~') { /* nearly all that is drawn, many times a second */
        *character = (unsigned char)*(*text)++;
        return 1;
    }
    const int length = text_decode(*text, strnlen(*text, 4), character);
    const int width = length > 0 ? wcwidth(*character) : -1;
    *text += max32(length, 1);
    if (width < 0)
        *character = '?';
    return width < 0 ? 1 : width;
}

int32_t canvas_text_width(const char *text)
{
    wchar_t character;
    int32_t width = 0;
    while (*text)
        width += take_character(&text, &character);
    return width;
}

size_t canvas_text_fit(const char *text, int32_t width)
{
    wchar_t character;
    size_t words = 0;
    for (const char *next = text; *next;) {
        const size_t before = (size_t)(next - text);
        if (*next == ' ')
            words = before;
        width -= take_character(&next, &character);
        if (width < 0)
            return 2 * words > before ? words : before;
    }
    return strlen(text);
}

int32_t canvas_text(struct canvas *canvas, struct cell at, int32_t width, const char *text,
                    unsigned style)
{
    if (at.row < 0 || at.row >= canvas->rows || at.column < 0 || at.column >= canvas->columns)
        return 0;
    width = min32(width, canvas->columns - at.column);
    const int32_t dots = canvas_text_width(text) > width ? clamp32(width, 0, 3) : 0;
    uint64_t *out = canvas_row(canvas, at.row) + at.column;
    int32_t used = 0;
    while (*text) {
        wchar_t character;
        const int32_t cells = take_character(&text, &character);
        if (used + cells > width - dots)
            break;
        for (int32_t i = 0; i < cells; i++)
            out[used++] = (i == 0 ? (uint32_t)character : 0) | (uint64_t)style << GLYPH_STYLE_SHIFT;
    }
    for (int32_t i = 0; i < dots; i++)
        out[used++] = glyph('.', style);
    return used;
}

void canvas_centre(struct canvas *canvas, int32_t row, const char *text, unsigned style)
{
    const int32_t column = max32((canvas->columns - canvas_text_width(text)) / 2, 0);
    canvas_text(canvas, (struct cell){column, row}, canvas->columns, text, style);
}
