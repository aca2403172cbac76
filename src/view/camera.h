/* Which part of the map is in view. */
#ifndef WALLKICK_VIEW_CAMERA_H
#define WALLKICK_VIEW_CAMERA_H

#include "core/state.h"

struct camera {
    int32_t columns, rows; /* of the view */
    struct cell origin;    /* the map's cell at its top left */
    struct cell corner;    /* on the screen, of the first status row */
    int32_t heading;       /* the side on which it shows more */
    int32_t farthest;      /* column reached in that direction */
    int32_t last_column;
    int32_t ease_ticks;
    bool is_thrifty; /* scrolls in strides, which leaves a slow link room for more frames */
    bool climbing;   /* by kicks or a spring, since the player last stood */
};

/* Jumps straight to a good view of the target. */
void camera_snap(struct camera *camera, const struct level *level, struct cell target);

/* One tick of following the player's cell. */
void camera_follow(struct camera *camera, const struct level *level, struct cell target,
                   const struct player *player, unsigned events);

/* Moves no more than it must to keep a cursor in view. */
void camera_reveal(struct camera *camera, const struct level *level, struct cell target);

/* The view as a box in tiles. */
static inline struct box camera_box(const struct camera *camera)
{
    return box_moved((struct box){0, 0, camera->columns, camera->rows}, camera->origin.column,
                     camera->origin.row);
}

#endif
