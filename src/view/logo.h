/* The game's name, in walls. */
#ifndef WALLKICK_VIEW_LOGO_H
#define WALLKICK_VIEW_LOGO_H

#include "view/canvas.h"

/* Draws it from the first row, as one line in a small window. Returns the first row left free. */
int32_t logo_draw(struct canvas *canvas);

#endif
