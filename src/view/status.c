#include "view/status.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"

/* Writes each '@' as "(at)", so that the player stays the only '@' on the screen. */
static void spell_out_at_signs(char *out, size_t size, const char *text)
{
    static const char spelt[] = "(at)";
    size_t length = 0;
    for (; *text && length + sizeof spelt < size; text++) {
        const size_t count = *text == '@' ? sizeof spelt - 1 : 1;
        memcpy(out + length, *text == '@' ? spelt : text, count);
        length += count;
    }
    out[length] = '\0';
}

/* The last column stays empty: writing to the screen's last cell can scroll it. */
static int32_t row_width(const struct canvas *canvas)
{
    return canvas->columns - 1;
}

void status_draw_top(struct canvas *canvas, const char *title, const char *figures)
{
    char text[STATUS_TEXT_SIZE];
    const int32_t left = max32(row_width(canvas) - canvas_text_width(figures), 0);
    spell_out_at_signs(text, sizeof text, title);
    canvas_text(canvas, (struct cell){0, 0}, left - 1, text, STYLE_BOLD);
    canvas_text(canvas, (struct cell){left, 0}, row_width(canvas) - left, figures, 0);
}

static char *last_gap(char *text, const char *end)
{
    char *gap = NULL;
    for (char *at = strstr(text, "  "); at && at < end; at = strstr(at + 2, "  "))
        gap = at;
    return gap;
}

void status_draw_hints(struct canvas *canvas, const char *hints)
{
    char text[STATUS_TEXT_SIZE];
    spell_out_at_signs(text, sizeof text, hints);
    while (canvas_text_width(text) > row_width(canvas)) {
        const char *last = last_gap(text, text + strlen(text));
        char *dropped = last ? last_gap(text, last) : NULL;
        if (!dropped)
            break;
        memmove(dropped, last, strlen(last) + 1);
    }
    canvas_text(canvas, (struct cell){0, canvas->rows - 1}, row_width(canvas), text, 0);
}

void status_draw_message(struct canvas *canvas, const char *message, unsigned style)
{
    char text[STATUS_TEXT_SIZE];
    char *rest = text;
    spell_out_at_signs(text, sizeof text, message);
    const size_t fit = canvas_text_fit(text, row_width(canvas));
    if (text[fit] != '\0') {
        const char cut = text[fit];
        text[fit] = '\0';
        for (int32_t column = 0; column < canvas->columns; column++)
            canvas->glyphs[column] = GLYPH_BLANK;
        canvas_text(canvas, (struct cell){0, 0}, row_width(canvas), text, style);
        text[fit] = cut;
        rest += fit + (cut == ' ');
    }
    canvas_text(canvas, (struct cell){0, canvas->rows - 1}, row_width(canvas), rest, style);
}

static void draw_frame(struct canvas *canvas, struct box box)
{
    for (int32_t row = box.top; row < box.bottom; row++)
        for (int32_t column = box.left; column < box.right; column++) {
            const int edges = (row == box.top || row == box.bottom - 1) +
                              2 * (column == box.left || column == box.right - 1);
            canvas_row(canvas, row)[column] = glyph(" -|+"[edges], 0);
        }
}

void status_draw_panel(struct canvas *canvas, const struct panel *panel, struct cell keep_clear)
{
    int32_t width = 0;
    for (int32_t i = 0; i < panel->count; i++)
        width = max32(width, canvas_text_width(panel->lines[i]) + 6);
    const struct box size = {0, 0, width, panel->count + 2};
    const struct cell last = {canvas->columns - width, canvas->rows - 1 - size.bottom};
    const struct cell middle = {last.column / 2, (last.row + 1) / 2};
    const struct cell places[] = {middle,
                                  {middle.column, 1},
                                  {middle.column, last.row},
                                  {0, middle.row},
                                  {last.column, middle.row}};
    const struct box clear =
        box_moved((struct box){-1, 0, 2, 1}, keep_clear.column, keep_clear.row);
    for (size_t i = 0; last.column >= 0 && last.row >= 1 && i < COUNT_OF(places); i++) {
        const struct box box = box_moved(size, places[i].column, places[i].row);
        if (box_overlaps(box, clear))
            continue;
        draw_frame(canvas, box);
        for (int32_t line = 0; line < panel->count; line++)
            canvas_text(canvas, (struct cell){box.left + 3, box.top + 1 + line}, width - 6,
                        panel->lines[line], line == 0 ? STYLE_BOLD : 0);
        return;
    }
}
