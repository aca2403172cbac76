#include "view/caption.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "view/status.h"

enum {
    MOST_LINES = 3,
    LINE_COLUMNS = 44,
    /* What covering one cell costs. A place is good enough while the mean stays under the limit. */
    COST_OF_AIR = 1,
    COST_OF_TILE = 12,
    COST_OF_WAY_AHEAD = 40,
    COST_LIMIT = 2,
    /* The space in which a jump is about to be made. */
    AHEAD_COLUMNS = 22,
    BEHIND_COLUMNS = 4,
    ABOVE_ROWS = 5,
    BELOW_ROWS = 2,
};

struct layout {
    const struct canvas *canvas;
    struct cell size, player;
    struct box way_ahead;
};

/* INT32_MAX if the place is not good enough. */
static int32_t cost_at(const struct layout *layout, struct cell corner, int32_t limit)
{
    const struct canvas *canvas = layout->canvas;
    const struct box box = box_moved((struct box){0, 0, layout->size.column, layout->size.row},
                                     corner.column, corner.row);
    const struct box player =
        box_moved((struct box){-3, -1, 4, 2}, layout->player.column, layout->player.row);
    const int32_t most = limit * layout->size.column * layout->size.row;
    int32_t cost = 0;
    if (box.right > canvas->columns || box.bottom >= canvas->rows || box_overlaps(box, player))
        return INT32_MAX;
    for (int32_t row = box.top; row < box.bottom && cost <= most; row++)
        for (int32_t column = box.left; column < box.right; column++) {
            const uint64_t glyph = canvas_row(canvas, row)[column];
            const unsigned style = glyph_style(glyph);
            const bool is_off_the_map = glyph == ((uint64_t)STYLE_AIR << GLYPH_STYLE_SHIFT | ' ');
            /* What kills, what is worth having and other captions are never covered. */
            if (style & (STYLE_BOLD | STYLE_REVERSE | STYLE_CAPTION))
                return INT32_MAX;
            if ((style & STYLE_DEEP) || is_off_the_map)
                continue;
            if (box_overlaps(layout->way_ahead, (struct box){column, row, column + 1, row + 1}))
                cost += COST_OF_WAY_AHEAD;
            else
                cost += style & STYLE_AIR ? COST_OF_AIR : COST_OF_TILE;
        }
    return cost <= most ? cost : INT32_MAX;
}

static void find_place(const struct layout *layout, struct caption *caption)
{
    const struct cell size = layout->size;
    int32_t least = INT32_MAX;
    for (int32_t row = max32(layout->player.row - 15, 1); row <= layout->player.row + 15; row++)
        for (int32_t step = -6; step <= 6; step++) {
            const struct cell corner = {clamp32(layout->player.column - size.column / 2 + 6 * step,
                                                0, layout->canvas->columns - size.column),
                                        row};
            const int32_t cost = cost_at(layout, corner, COST_LIMIT);
            const int32_t distance = abs(corner.column + size.column / 2 - layout->player.column) +
                                     8 * abs(row + size.row / 2 - layout->player.row);
            if (cost < INT32_MAX && cost + distance * size.row < least) {
                least = cost + distance * size.row;
                caption->corner = corner;
            }
        }
    caption->is_placed = least < INT32_MAX;
}

bool caption_draw(struct canvas *canvas, struct caption *caption, const char *words,
                  struct cell player, int32_t facing)
{
    char text[STATUS_TEXT_SIZE];
    char lines[MOST_LINES][4 * LINE_COLUMNS + 1];
    const char *rest = text;
    const struct box reach = {facing > 0 ? -BEHIND_COLUMNS : -AHEAD_COLUMNS, -ABOVE_ROWS,
                              facing > 0 ? AHEAD_COLUMNS : BEHIND_COLUMNS, BELOW_ROWS};
    struct layout layout = {canvas, {0, 0}, player, box_moved(reach, player.column, player.row)};
    status_spell_out_at_signs(text, sizeof text, words);
    for (; *rest && layout.size.row < MOST_LINES; layout.size.row++) {
        const size_t fit = canvas_text_fit(rest, min32(LINE_COLUMNS, canvas->columns - 2));
        char *line = lines[layout.size.row];
        snprintf(line, sizeof lines[0], "%.*s", (int)fit, rest);
        layout.size.column = max32(layout.size.column, canvas_text_width(line) + 2);
        rest += fit + strspn(rest + fit, " ");
    }
    if (*rest)
        return false;
    /* Text that jumps about cannot be read, so a place is kept until it is clearly a bad one. */
    if (!caption->is_placed || cost_at(&layout, caption->corner, 4 * COST_LIMIT) == INT32_MAX)
        find_place(&layout, caption);
    const unsigned style = STYLE_REVERSE | STYLE_CAPTION | style_ink(230, 238);
    for (int32_t i = 0; caption->is_placed && i < layout.size.row; i++) {
        const struct cell at = {caption->corner.column, caption->corner.row + i};
        canvas_fill(canvas, box_moved((struct box){0, 0, layout.size.column, 1}, at.column, at.row),
                    glyph(' ', style));
        canvas_text(canvas, (struct cell){at.column + 1, at.row}, layout.size.column, lines[i],
                    style);
    }
    return caption->is_placed;
}
