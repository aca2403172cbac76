#include "core/collide.h"

#include <stdlib.h>

#include "base/numbers.h"

bool terrain_is_spent(const struct level *level, const struct world *world,
                      const struct tile_kind *kind, struct cell cell)
{
    const struct mechanic *mechanic = kind->mechanic;
    return mechanic && mechanic->is_spent && mechanic->is_spent(level, world, cell);
}

/* The highest point of a tile's shape between the body's two bottom corners. */
static int32_t surface(enum shape shape, int32_t column, int32_t row, struct box body)
{
    const int32_t top = row * TILE;
    if (shape == SHAPE_RISES_RIGHT)
        return top + max32((column + 1) * TILE - body.right, 0);
    if (shape == SHAPE_RISES_LEFT)
        return top + max32(body.left - column * TILE, 0);
    return top;
}

static enum shape uphill(int32_t direction)
{
    return direction > 0 ? SHAPE_RISES_RIGHT : SHAPE_RISES_LEFT;
}

/* How much of the distance the box can rise. Every underside is flat. */
static int32_t headroom(struct terrain terrain, struct box body, int32_t distance)
{
    const int32_t row = tile_of(body.top - distance);
    if (row == tile_of(body.top))
        return distance;
    if (terrain_shape(terrain, tile_of(body.left), row) >= SHAPE_BLOCK ||
        terrain_shape(terrain, tile_of(body.right - 1), row) >= SHAPE_BLOCK)
        return body.top - (row + 1) * TILE;
    return distance;
}

/* Moves while the leading edge stays in one column. False if a slope met a ceiling. */
static inline bool advance(struct terrain terrain, struct player *player, int32_t column,
                           int32_t direction, int32_t distance)
{
    const int32_t row = tile_of(player->y - 1);
    player->x += direction * distance;
    if (terrain_shape(terrain, column, row) != uphill(direction))
        return true;
    struct box swept = player_box(player);
    const int32_t lift = max32(player->y - surface(uphill(direction), column, row, swept), 0);
    if (direction > 0)
        swept.left -= distance;
    else
        swept.right += distance;
    const int32_t room = headroom(terrain, swept, lift);
    player->y -= room;
    player->x -= direction * (lift - room);
    return room == lift;
}

static enum bump side_of_column(struct terrain terrain, const struct player *player, int32_t column,
                                int32_t direction)
{
    const int32_t feet_row = tile_of(player->y - 1);
    enum bump bump = BUMP_NONE;
    for (int32_t row = tile_of(player->y - BODY_HEIGHT); row <= feet_row; row++) {
        const struct tile_kind *kind = terrain_kind(terrain, column, row);
        if (kind->sticky)
            return BUMP_STICKY;
        if (kind->shape >= SHAPE_BLOCK && !(row == feet_row && kind->shape == uphill(direction)))
            bump = BUMP_SLICK;
    }
    return bump;
}

/*
 * The move is split where the leading edge crosses into the next column, so that the body meets
 * that column at the height to which a slope has raised it by then.
 */
enum bump collide_sideways(struct terrain terrain, struct player *player, int32_t dx)
{
    if (dx == 0)
        return BUMP_NONE;
    const int32_t direction = dx > 0 ? 1 : -1;
    const struct box body = player_box(player);
    const int32_t column = tile_of(dx > 0 ? body.right - 1 : body.left);
    const int32_t gap = dx > 0 ? (column + 1) * TILE - body.right : body.left - column * TILE;
    const int32_t distance = abs(dx);

    if (!advance(terrain, player, column, direction, min32(distance, gap)))
        return BUMP_SLICK;
    if (distance <= gap)
        return BUMP_NONE;
    const enum bump bump = side_of_column(terrain, player, column + direction, direction);
    if (bump != BUMP_NONE)
        return bump;
    return advance(terrain, player, column + direction, direction, distance - gap) ? BUMP_NONE
                                                                                   : BUMP_SLICK;
}

bool collide_upward(struct terrain terrain, struct player *player, int32_t distance)
{
    const int32_t room = headroom(terrain, player_box(player), distance);
    player->y -= room;
    return room < distance;
}

/* The top of a tile, if it is ground that lies between the feet and the lowest point. */
static inline int32_t ground_in(struct terrain terrain, struct cell cell, enum shape least,
                                struct box body, int32_t lowest)
{
    const enum shape shape = terrain_shape(terrain, cell.column, cell.row);
    const int32_t top = surface(shape, cell.column, cell.row, body);
    return shape >= least && top >= body.bottom && top <= lowest ? top : COLLIDE_NO_GROUND;
}

int32_t collide_ground(struct terrain terrain, const struct player *player, int32_t distance,
                       bool on_platforms)
{
    const struct box body = player_box(player);
    const enum shape least = on_platforms ? SHAPE_ONE_WAY : SHAPE_BLOCK;
    const int32_t lowest = body.bottom + distance;
    const int32_t left = tile_of(body.left);
    const int32_t right = tile_of(body.right - 1);
    for (int32_t row = tile_of(body.bottom); row * TILE <= lowest; row++) {
        int32_t ground = ground_in(terrain, (struct cell){left, row}, least, body, lowest);
        if (ground == row * TILE)
            return ground; /* nothing in this row can be higher */
        ground = min32(ground, ground_in(terrain, (struct cell){right, row}, least, body, lowest));
        if (ground != COLLIDE_NO_GROUND)
            return ground;
    }
    return COLLIDE_NO_GROUND;
}

bool collide_probe(struct terrain terrain, struct box body, int32_t side)
{
    const struct box probe = box_moved(body, side * PROBE_TOLERANCE, 0);
    const int32_t column = tile_of(side > 0 ? probe.right - 1 : probe.left);
    return terrain_kind(terrain, column, tile_of(probe.top))->sticky ||
           terrain_kind(terrain, column, tile_of(probe.bottom - 1))->sticky;
}

bool collide_inside_solid(struct terrain terrain, struct box body)
{
    for (int32_t row = tile_of(body.top); row <= tile_of(body.bottom - 1); row++)
        for (int32_t column = tile_of(body.left); column <= tile_of(body.right - 1); column++) {
            const enum shape shape = terrain_shape(terrain, column, row);
            if (shape >= SHAPE_BLOCK && surface(shape, column, row, body) < body.bottom)
                return true;
        }
    return false;
}
