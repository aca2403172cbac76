#include "view/logo.h"

#include "base/numbers.h"

/* clang-format off */
static const char *const letters[] = {
    "##   ##  /###\\  ##    ##    ##  ## ##  /#### ##  ##",
    "##   ## ##   ## ##    ##    ## ##  ## ##     ## ## ",
    "## # ## ####### ##    ##    ####   ## ##     ####  ",
    "####### ##   ## ##    ##    ## ##  ## ##     ## ## ",
    " ## ##  ##   ## ##### ##### ##  ## ##  ##### ##  ##",
};
/* clang-format on */

int32_t logo_draw(struct canvas *canvas)
{
    const int32_t height = (int32_t)COUNT_OF(letters);
    if (canvas->rows < 22 || canvas->columns < canvas_text_width(letters[0])) {
        canvas_centre(canvas, 0, "wallkick", STYLE_BOLD);
        return 1;
    }
    const int32_t left = (canvas->columns - canvas_text_width(letters[0])) / 2;
    const struct material *earth = &materials[MATERIAL_EARTH];
    for (int32_t row = 0; row < height; row++)
        for (int32_t column = 0; letters[row][column]; column++) {
            const bool is_top = row == 0;
            const struct ink ink = is_top ? earth->top : earth->side;
            if (letters[row][column] != ' ')
                canvas_row(canvas, row + 1)[left + column] =
                    glyph(letters[row][column],
                          (is_top ? COLOUR_GREEN : COLOUR_PLAIN) | style_ink(ink.on, ink.behind));
        }
    canvas_centre(canvas, height + 1, "wallkick: stick to walls, and kick off them", 0);
    return height + 3;
}
