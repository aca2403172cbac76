/* Draws the map and everything on it, between the two status rows. */
#ifndef WALLKICK_VIEW_PLAYFIELD_H
#define WALLKICK_VIEW_PLAYFIELD_H

#include "view/camera.h"
#include "view/canvas.h"
#include "view/dust.h"

enum {
    PLAYFIELD_TOP = 1,
    STATUS_ROWS = 2,
};

/* From the top one down. */
enum overlay {
    OVERLAY_RATING,
    OVERLAY_TRAIL,
    OVERLAY_ROUTE,
    OVERLAY_REACH,
    OVERLAY_COUNT,
};

/* An overlay has a byte for each cell of a chart: 0, one of these, or a character to show. */
enum {
    OVERLAY_PASSED = 1,
    OVERLAY_ENDED = 2,
};

struct ghost_mark {
    struct cell cell;
    const char *name; /* or NULL */
    bool is_live;     /* another player, and not a recording */
};

struct scene {
    const struct level *level;
    const struct state *state;
    const struct camera *camera;
    const struct dust *dust;
    struct cell player;
    int32_t runs_on; /* the direction of a run that will go on by itself, or 0 */
    const struct ghost_mark *ghosts;
    size_t ghost_count;
    /* Each of these may be NULL. */
    const struct cell *cursor;
    const uint8_t *overlays[OVERLAY_COUNT];
};

void playfield_draw(struct canvas *canvas, const struct scene *scene);

/* The mover whose track passes through a cell, or NULL. */
const struct mover *playfield_mover_through(const struct level *level, struct cell cell);

/* A tile's glyph in its colour, as a legend shows it. */
uint64_t playfield_plain_look(enum tile tile);

/* The things that move. */
enum figure {
    FIGURE_PLAYER,
    FIGURE_GHOST,
    FIGURE_OTHER_PLAYER,
    FIGURE_HAZARD,
    FIGURE_PLATFORM,
};

uint64_t playfield_look(enum figure figure);

static inline struct cell playfield_to_screen(const struct camera *camera, struct cell cell)
{
    return (struct cell){cell.column - camera->origin.column,
                         cell.row - camera->origin.row + PLAYFIELD_TOP};
}

#endif
