/*
 * Puts a few lines of text over the map, near the player but out of the way. The best place is the
 * inside of a wall, then the air behind the player. It stays on the same spot of the screen while
 * the map scrolls beneath, so that it can be read at a run.
 */
#ifndef WALLKICK_VIEW_CAPTION_H
#define WALLKICK_VIEW_CAPTION_H

#include "view/canvas.h"

/* All zero has no place yet. */
struct caption {
    bool is_placed;
    struct cell corner; /* on the canvas */
};

/* The player's cell is on the canvas too. False, with nothing drawn, if there is no good place. */
bool caption_draw(struct canvas *canvas, struct caption *caption, const char *words,
                  struct cell player, int32_t facing);

#endif
