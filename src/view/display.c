#include "view/display.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/numbers.h"

enum {
    CURSOR_MOVE_BYTES = 5,
    MOST_STROKES = 256,
};

const char *display_open(struct display *display, const char *type, bool want_colour)
{
    *display = (struct display){0};
    const char *problem = pen_open(&display->pen, type, want_colour);
    if (problem)
        return problem;
    pen_greetings(&display->pen, display->greeting, display->farewell, sizeof display->farewell);
    display_resize(display, 80, 24);
    return display->next.glyphs ? NULL : "out of memory";
}

void display_resize(struct display *display, int32_t columns, int32_t rows)
{
    struct canvas next = {0};
    display->window_is_wider = columns > DISPLAY_MOST_COLUMNS;
    columns = min32(columns, DISPLAY_MOST_COLUMNS);
    rows = min32(rows, DISPLAY_MOST_ROWS);
    display->must_redraw = true;
    if ((columns == display->next.columns && rows == display->next.rows) ||
        !canvas_resize(&next, columns, rows) || !canvas_resize(&display->shown, columns, rows)) {
        free(next.glyphs);
        return;
    }
    free(display->next.glyphs);
    display->next = next;
    display->next.memory = &display->memory;
    display->pen.columns = columns;
    display->pen.rows = rows;
}

/*
 * Simplifies the first of some glyphs, and returns how many cells that took. Half of a wide
 * character, the other half of which has been drawn over, becomes a space.
 */
static int32_t simplify_wide(const struct pen *pen, uint64_t *glyphs, int32_t count)
{
    const uint32_t character = glyph_character(*glyphs);
    const bool is_half = character == 0 || wcwidth((wchar_t)character) == 2;
    const bool is_whole = is_half && character != 0 && count > 1 && glyph_character(glyphs[1]) == 0;
    *glyphs = pen_simplify(pen, is_half && !is_whole ? glyph(' ', glyph_style(*glyphs)) : *glyphs);
    if (is_whole)
        glyphs[1] = glyph(0, glyph_style(*glyphs));
    return is_whole ? 2 : 1;
}

static void simplify_row(struct display *display, uint64_t *glyphs, int32_t columns)
{
    for (int32_t i = 0; i < columns;) {
        const uint64_t drawn = glyphs[i];
        /* One multiplication, as all of hash_mix for every cell makes a frame slower. */
        struct simplified *known = &display->simplified[drawn * UINT64_C(0x9e3779b97f4a7c15) >> 56];
        if (glyph_character(drawn) == 0 || glyph_character(drawn) >= 0x80) {
            i += simplify_wide(&display->pen, glyphs + i, columns - i);
            continue;
        }
        if (known->drawn != drawn)
            *known = (struct simplified){drawn, pen_simplify(&display->pen, drawn)};
        glyphs[i++] = known->simple;
    }
}

static bool is_ascii(const uint64_t *glyphs, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (glyph_character(glyphs[i]) >= 0x80 && glyphs[i] != GLYPH_UNKNOWN)
            return false;
    return true;
}

static bool rows_equal(const uint64_t *a, const uint64_t *b, int32_t columns)
{
    return memcmp(a, b, (size_t)columns * sizeof *a) == 0;
}

/* Roughly the bytes that it takes to redraw one row as another. It stops counting past a limit. */
static int32_t redraw_cost(const uint64_t *from, const uint64_t *to, int32_t columns, int32_t limit)
{
    int32_t cost = 0;
    for (int32_t i = 0; i < columns; i++) {
        if (from[i] == to[i])
            continue;
        cost += i > 0 && from[i - 1] != to[i - 1] ? 1 : CURSOR_MOVE_BYTES;
        if (cost > limit)
            break;
    }
    return cost;
}

/* The blank that fills most of a column, if one does, by a majority vote in one pass. */
static uint64_t usual_blank(const struct display *display, int32_t column)
{
    uint64_t usual = pen_simplify(&display->pen, GLYPH_BLANK);
    for (int32_t row = 0, lead = 0; row < display->next.rows; row++) {
        const uint64_t cell = canvas_row(&display->next, row)[column];
        if (glyph_character(cell) != ' ')
            continue;
        usual = lead == 0 ? cell : usual;
        lead += cell == usual ? 1 : -1;
    }
    return usual;
}

static void slide_vertically(struct display *display, int32_t by, uint64_t blank)
{
    const struct canvas *shown = &display->shown;
    const int32_t last = shown->rows - 2;
    pen_scroll_up(&display->pen, 1, last, by, blank);
    for (int32_t i = 1; i <= last; i++) {
        const int32_t row = by > 0 ? i : last + 1 - i;
        canvas_slid_row(shown, row, (struct cell){0, by}, pen_erased(&display->pen, blank),
                        canvas_row(shown, row));
    }
}

static void slide_sideways(struct display *display, int32_t by, uint64_t blank)
{
    const int32_t columns = display->shown.columns;
    uint64_t slid[DISPLAY_MOST_COLUMNS];
    for (int32_t row = 1; row < display->shown.rows - 1; row++) {
        const uint64_t *wanted = canvas_row(&display->next, row);
        uint64_t *shown = canvas_row(&display->shown, row);
        if (rows_equal(shown, wanted, columns))
            continue;
        canvas_slid_row(&display->shown, row, (struct cell){by, 0},
                        pen_erased(&display->pen, blank), slid);
        const int32_t cost = redraw_cost(slid, wanted, columns, INT32_MAX) + CURSOR_MOVE_BYTES;
        if (redraw_cost(shown, wanted, columns, cost) > cost && is_ascii(shown, columns)) {
            pen_slide_left(&display->pen, row, by, blank);
            memcpy(shown, slid, (size_t)columns * sizeof *shown);
        }
    }
}

/*
 * Row sliding. When the camera moves one column, most cells on the screen change, and redrawing
 * them all would swamp a slow link. But the terminal already has nearly the right picture, one cell
 * off, and can shift a row for a few bytes. So before a frame is drawn, what is shown is moved by
 * as much as the camera moved: first up or down, then sideways in each row where that is cheaper
 * than a redraw. The usual comparison then finds only the new edge and the things that really
 * moved. The first and last rows hold the status, and never slide.
 */
static void follow_camera(struct display *display)
{
    const struct canvas *next = &display->next;
    const struct cell by = {next->origin.column - display->shown.origin.column,
                            next->origin.row - display->shown.origin.row};
    if (abs(by.column) > next->columns / 2 || abs(by.row) >= next->rows / 2)
        return;
    const uint64_t blank = usual_blank(display, by.column > 0 ? next->columns - 1 : 0);
    if (by.row != 0 && display->pen.can_scroll)
        slide_vertically(display, by.row, blank);
    /* In a wider window, cells pushed past the canvas's edge would stay on view. */
    if (by.column != 0 && display->pen.can_slide && !display->window_is_wider)
        slide_sideways(display, by.column, blank);
}

/* Cells of one row that can be written with no change of colour. */
struct stroke {
    struct cell at;
    int32_t length;
    unsigned look;
    uint64_t rank; /* its turn to be written */
};

/* It runs through a few unchanged cells, where that is cheaper than moving the cursor over them. */
static struct stroke stroke_from(const struct display *display, struct cell at)
{
    const uint64_t *wanted = canvas_row(&display->next, at.row) + at.column;
    const uint64_t *shown = canvas_row(&display->shown, at.row) + at.column;
    struct stroke stroke = {at, 1, glyph_style(*wanted), 0};
    const uint64_t blank = pen_blank(&display->pen, stroke.look);
    for (int32_t i = 1;
         at.column + i < display->next.columns && i - stroke.length < CURSOR_MOVE_BYTES; i++) {
        const unsigned look = glyph_style(wanted[i]);
        if (look != stroke.look && wanted[i] != blank)
            break;
        if (wanted[i] != shown[i] || glyph_character(wanted[i]) == 0)
            stroke.length = i + 1;
    }
    /*
     * Strokes are sorted by their flags, then the colour behind, then the colour on it, and then in
     * reading order. Those with the flags and background that the pen already has come first.
     */
    const unsigned change = stroke.look ^ (display->pen.look & ~style_ink(UINT8_MAX, 0));
    stroke.rank = (uint64_t)(change << 24 | change >> 8) << 32 |
                  (uint64_t)(at.row * DISPLAY_MOST_COLUMNS + at.column);
    return stroke;
}

static int compare_strokes(const void *a, const void *b)
{
    const uint64_t first = ((const struct stroke *)a)->rank;
    const uint64_t second = ((const struct stroke *)b)->rank;
    return first < second ? -1 : first > second;
}

/* A change of colour takes more bytes than a move of the cursor, so each look is set only once. */
static void paint_strokes(struct display *display, struct stroke *strokes, size_t count)
{
    qsort(strokes, count, sizeof *strokes, compare_strokes);
    for (const struct stroke *stroke = strokes; stroke < strokes + count; stroke++)
        pen_write(&display->pen, stroke->at,
                  canvas_row(&display->next, stroke->at.row) + stroke->at.column, stroke->length,
                  stroke->look);
}

static void paint_changes(struct display *display)
{
    const int32_t columns = display->next.columns;
    struct stroke strokes[MOST_STROKES];
    size_t count = 0;
    for (int32_t row = 0; row < display->next.rows; row++) {
        const uint64_t *wanted = canvas_row(&display->next, row);
        uint64_t *shown = canvas_row(&display->shown, row);
        if (rows_equal(shown, wanted, columns))
            continue;
        for (int32_t column = 0; column < columns; column++) {
            if (wanted[column] == shown[column])
                continue;
            strokes[count] = stroke_from(display, (struct cell){column, row});
            column += strokes[count++].length - 1;
            if (count == MOST_STROKES) {
                paint_strokes(display, strokes, count);
                count = 0;
            }
        }
        memcpy(shown, wanted, (size_t)columns * sizeof *shown);
    }
    paint_strokes(display, strokes, count);
}

size_t display_render(struct display *display)
{
    const struct canvas *next = &display->next;
    for (int32_t row = 0; row < next->rows; row++)
        simplify_row(display, canvas_row(next, row), next->columns);
    if (display->must_redraw) {
        const uint64_t blank = usual_blank(display, 0);
        pen_clear(&display->pen, blank);
        canvas_fill(&display->shown, (struct box){0, 0, next->columns, next->rows},
                    pen_erased(&display->pen, blank));
    } else {
        follow_camera(display);
    }
    display->shown.origin = next->origin;
    paint_changes(display);
    display->must_redraw = ferror(display->pen.out); /* memory ran out, and the frame is lost */
    const size_t length = pen_take(&display->pen);
    display->bytes = display->pen.bytes;
    return length;
}

void display_close(struct display *display)
{
    pen_close(&display->pen);
    free(display->next.glyphs);
    free(display->shown.glyphs);
    free(display->memory.map.glyphs);
    *display = (struct display){0};
}
