/* Belts: floors that carry a standing player along, and walls that carry one who holds on. */
#include "base/numbers.h"
#include "core/collide.h"

static int32_t pull_of(enum tile tile)
{
    return (tile == TILE_BELT_RIGHT) - (tile == TILE_BELT_LEFT);
}

/* Either foot on a belt is enough. With a foot on each of two opposed belts, nothing moves. */
static void ride_floor(struct terrain terrain, struct player *player)
{
    const struct box body = player_box(player);
    const int32_t row = tile_of(body.bottom);
    const int32_t pull = pull_of(level_tile(terrain.level, tile_of(body.left), row)) +
                         pull_of(level_tile(terrain.level, tile_of(body.right - 1), row));
    if (pull == 0 || body.bottom != row * TILE)
        return;
    collide_sideways(terrain, player, clamp32(pull, -1, 1) * FLOOR_BELT_SPEED);
    player->rest_ticks = 0; /* someone who is being carried is not at rest */
}

static void drag_down(struct terrain terrain, struct player *player)
{
    const int32_t old_y = player->y;
    player->y =
        min32(collide_ground(terrain, player, DOWN_BELT_SPEED, true), old_y + DOWN_BELT_SPEED);
    player->grip_ticks = 0;
    platform_catch(terrain, player, old_y, 0);
}

/* An upward belt gives real speed, so that its top throws the player just clear of the wall. */
static void ride_wall(struct terrain terrain, struct player *player)
{
    const struct box probe =
        box_moved(player_box(player), player->touching_wall * PROBE_TOLERANCE, 0);
    const int32_t column = tile_of(player->touching_wall > 0 ? probe.right - 1 : probe.left);
    const enum tile by_head = level_tile(terrain.level, column, tile_of(probe.top));
    const enum tile by_feet = level_tile(terrain.level, column, tile_of(probe.bottom - 1));
    const int32_t lift = (by_head == TILE_BELT_UP || by_feet == TILE_BELT_UP) -
                         (by_head == TILE_BELT_DOWN || by_feet == TILE_BELT_DOWN);
    if (lift > 0)
        player->vy = min32(player->vy, -UP_BELT_SPEED);
    else if (lift < 0)
        drag_down(terrain, player);
}

static unsigned tick(const struct level *level, struct state *state, unsigned events)
{
    const struct terrain terrain = {level, &state->world};
    (void)events;
    if (state->player.grounded)
        ride_floor(terrain, &state->player);
    else if (state->player.using_wall)
        ride_wall(terrain, &state->player);
    return 0;
}

const struct mechanic belt_mechanic = {"belts", .tick = tick};
