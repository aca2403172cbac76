#include "view/status.h"

#include <string.h>

#include "base/numbers.h"

/* Writes each '@' as "(at)", so that the player stays the only '@' on the screen. */
void status_spell_out_at_signs(char *out, size_t size, const char *text)
{
    static const char spelt[] = "(at)";
    size_t length = 0;
    for (; *text && length + sizeof spelt < size; text++)
        if (*text == '@')
            length = (size_t)(stpcpy(out + length, spelt) - out);
        else
            out[length++] = *text;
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
    status_spell_out_at_signs(text, sizeof text, title);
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
    status_spell_out_at_signs(text, sizeof text, hints);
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
    status_spell_out_at_signs(text, sizeof text, message);
    const size_t fit = canvas_text_fit(text, row_width(canvas));
    if (text[fit] != '\0') {
        const char cut = text[fit];
        text[fit] = '\0';
        canvas_fill(canvas, (struct box){0, 0, canvas->columns, 1}, GLYPH_BLANK);
        canvas_text(canvas, (struct cell){0, 0}, row_width(canvas), text, style);
        text[fit] = cut;
        rest += fit + (cut == ' ');
    }
    canvas_text(canvas, (struct cell){0, canvas->rows - 1}, row_width(canvas), rest, style);
}

void status_frame(struct canvas *canvas, int32_t columns, int32_t rows)
{
    /* A side is framed only if that leaves a margin worth having. */
    const int32_t spare_columns = canvas->columns - columns;
    const int32_t spare_rows = canvas->rows - rows;
    const int32_t across = spare_columns >= 6 ? spare_columns / 2 : 0;
    const int32_t down = spare_rows >= 4 ? spare_rows / 2 : 0;
    const struct box box = {across, down, across ? across + columns : canvas->columns,
                            down ? down + rows : canvas->rows};
    canvas_outline(canvas, box_grown(box, 2, 1), STYLE_DIM | style_ink(239, 0));
    canvas_crop(canvas, box);
}

static void draw_lines(struct canvas *canvas, const struct panel *panel, struct box box,
                       bool framed)
{
    const unsigned paper = style_ink(0, PANEL_COLOUR);
    canvas_fill(canvas, box, glyph(' ', paper));
    if (framed)
        canvas_outline(canvas, box, style_ink(245, PANEL_COLOUR));
    for (int32_t line = 0; line < panel->count && box.top + line < box.bottom; line++) {
        const struct cell at = {box.left + (framed ? 3 : 1), box.top + framed + line};
        const int32_t width = box.right - at.column;
        const int32_t used = canvas_text(canvas, at, width, panel->lines[line],
                                         paper | (line == 0 ? STYLE_BOLD : 0));
        if (line == panel->badge_line && panel->badge)
            canvas_text(canvas, (struct cell){at.column + used + 2, at.row}, width - used - 2,
                        panel->badge, panel->badge_style);
    }
}

static bool try_panel(struct canvas *canvas, const struct panel *panel, struct cell size,
                      bool framed, struct cell keep_clear)
{
    const struct cell last = {canvas->columns - size.column, canvas->rows - 1 - size.row};
    const struct cell middle = {last.column / 2, (last.row + 1) / 2};
    const struct cell places[] = {middle,
                                  {middle.column, 1},
                                  {middle.column, last.row},
                                  {0, middle.row},
                                  {last.column, middle.row}};
    const struct box clear =
        box_moved(framed ? (struct box){-4, -2, 5, 2} : (struct box){-1, 0, 2, 1},
                  keep_clear.column, keep_clear.row);
    for (size_t i = 0; last.column >= 0 && last.row >= 1 && i < COUNT_OF(places); i++) {
        const struct box box =
            box_moved((struct box){0, 0, size.column, size.row}, places[i].column, places[i].row);
        if (!box_overlaps(box, clear)) {
            draw_lines(canvas, panel, box, framed);
            return true;
        }
    }
    return false;
}

void status_draw_panel(struct canvas *canvas, const struct panel *panel, struct cell keep_clear)
{
    int32_t width = 0;
    for (int32_t i = 0; i < panel->count; i++) {
        const bool has_badge = i == panel->badge_line && panel->badge;
        width = max32(width, canvas_text_width(panel->lines[i]) +
                                 (has_badge ? 2 + canvas_text_width(panel->badge) : 0));
    }
    if (try_panel(canvas, panel, (struct cell){width + 6, panel->count + 2}, true, keep_clear))
        return;
    struct cell size = {min32(width + 2, canvas->columns), panel->count};
    while (size.row > 0 && !try_panel(canvas, panel, size, false, keep_clear))
        size.row--;
}
