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
    for (int32_t row = 0; row < height; row++)
        canvas_centre(canvas, row + 1, letters[row], row < 3 ? COLOUR_CYAN : COLOUR_PLAIN);
    canvas_centre(canvas, height + 1, "wallkick: stick to walls, and kick off them", 0);
    return height + 3;
}
