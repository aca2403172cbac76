#include "view/camera.h"

#include "base/numbers.h"

enum {
    BEHIND_PERCENT = 40, /* of the view's width */
    TURN_COLUMNS = 10,   /* more than a shaft is wide, so that kicks do not swing the view */
    MOST_COLUMNS_A_TICK = 2,
    STRIDE_COLUMNS = 5,
    TICKS_PER_EASED_ROW = 4,
    SKY_ROWS = 6,
    CLIMB_ABOVE_PERCENT = 55, /* of the view's height */
};

/* A map that fits stays in the middle, apart from following the player into the sky. */
static void keep_on_map(struct camera *camera, const struct level *level, struct cell target)
{
    const int32_t spare_columns = camera->columns - level->columns;
    const int32_t spare_rows = camera->rows - level->rows;
    const int32_t sky = target.row < 0 ? target.row - 1 : 0;
    /* A tall map shows some sky above its top, and more of it if there is scenery to see. */
    const int32_t headroom = min32(sky, min32(level->dressing.top, -2));
    struct cell *origin = &camera->origin;
    origin->column =
        spare_columns >= 0 ? -spare_columns / 2 : clamp32(origin->column, 0, -spare_columns);
    if (spare_rows >= 0)
        origin->row = min32(
            sky, -max32(spare_rows / 2, min32(spare_rows, max32(SKY_ROWS, -level->dressing.top))));
    else
        origin->row = clamp32(origin->row, headroom, -spare_rows);
}

static int32_t leading_origin(const struct camera *camera, struct cell target)
{
    const int32_t behind = camera->columns * BEHIND_PERCENT / 100;
    return target.column - (camera->heading > 0 ? behind : camera->columns - 1 - behind);
}

/* The nearest origin that puts the row between two heights, in percent from the top. */
static int32_t origin_for_band(const struct camera *camera, int32_t row, int32_t top,
                               int32_t bottom)
{
    return clamp32(camera->origin.row, row - camera->rows * bottom / 100,
                   row - camera->rows * top / 100);
}

void camera_snap(struct camera *camera, const struct level *level, struct cell target)
{
    camera->heading = 2 * target.column < level->columns ? 1 : -1;
    camera->farthest = target.column;
    camera->last_column = target.column;
    camera->origin =
        (struct cell){leading_origin(camera, target), target.row - camera->rows * 60 / 100};
    keep_on_map(camera, level, target);
}

void camera_reveal(struct camera *camera, const struct level *level, struct cell target)
{
    const int32_t margin = camera->columns / 8;
    camera->origin.column =
        clamp32(camera->origin.column, target.column + margin + 1 - camera->columns,
                target.column - margin);
    camera->origin.row = origin_for_band(camera, target.row, 10, 85);
    keep_on_map(camera, level, target);
}

/* The view moves only when the player does, so it adds no frames and never drifts on its own. */
static void follow_sideways(struct camera *camera, struct cell target)
{
    const int32_t moved = target.column - camera->last_column;
    const int32_t back = (camera->farthest - target.column) * camera->heading;
    const bool turns = back >= min32(TURN_COLUMNS, camera->columns / 6);
    camera->last_column = target.column;
    if (turns)
        camera->heading = -camera->heading;
    if (turns || back < 0)
        camera->farthest = target.column;
    const int32_t lag = (leading_origin(camera, target) - camera->origin.column) * camera->heading;
    const int32_t least = camera->is_thrifty ? STRIDE_COLUMNS : 1;
    if (moved * camera->heading > 0 && lag >= least)
        camera->origin.column += camera->heading * min32(lag, max32(least, MOST_COLUMNS_A_TICK));
}

void camera_follow(struct camera *camera, const struct level *level, struct cell target,
                   const struct player *player, unsigned events)
{
    follow_sideways(camera, target);
    /* The band is tall enough for a jump. Once the player has a foothold, the view eases over. */
    camera->origin.row = origin_for_band(camera, target.row, 20, 68);
    /* In a climb the next kick is above, so the view runs ahead and leaves most of itself there. */
    camera->climbing = !player->grounded && (camera->climbing || player->using_wall ||
                                             player->sprung || (events & EVENT_KICK));
    if (camera->climbing && player->vy < 0)
        camera->origin.row = approach32(
            camera->origin.row, origin_for_band(camera, target.row, CLIMB_ABOVE_PERCENT, 68), 1);
    camera_reveal(camera, level, target);
    if (player_has_foothold(player) && ++camera->ease_ticks % TICKS_PER_EASED_ROW == 0) {
        camera->origin.row =
            approach32(camera->origin.row, origin_for_band(camera, target.row, 45, 68), 1);
        keep_on_map(camera, level, target);
    }
}
