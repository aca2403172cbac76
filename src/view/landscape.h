/*
 * Draws the map in its theme. Brightness follows importance: what kills, then prizes and surfaces,
 * then the inside of walls, then scenery. Each role also differs from the others without colour.
 */
#ifndef WALLKICK_VIEW_LANDSCAPE_H
#define WALLKICK_VIEW_LANDSCAPE_H

#include "core/state.h"
#include "view/canvas.h"

/* Fills the rows between the status rows with the part of the map that begins at the origin. */
void landscape_draw(struct canvas *canvas, const struct level *level, const struct state *state,
                    struct cell origin);

/* Where it has no colour behind it, the theme's backdrop shows. */
unsigned landscape_role_style(enum role role);

/* The level with its scenery, as a box in tiles. */
struct box landscape_extent(const struct level *level);

#endif
