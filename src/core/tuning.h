/* Every number that decides how the game moves. Stored replays and records depend on them all. */
#ifndef WALLKICK_CORE_TUNING_H
#define WALLKICK_CORE_TUNING_H

#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60,

    /* Fixed-point units in a tile: a multiple of 60 * 60, so that each value below is exact. */
    TILE = 28800,
    TILES_PER_S = TILE / TICKS_PER_SECOND,
    TILES_PER_S2 = TILES_PER_S / TICKS_PER_SECOND,

    BODY_HALF_WIDTH = TILE * 3 / 8,
    BODY_HEIGHT = TILE * 7 / 8,
    PROBE_TOLERANCE = TILE / 4,
    LANTERN_REACH = TILE / 2, /* around the body */

    /* Each speed is less than the body's size per tick, which is why nothing tunnels. */
    RUN_SPEED = 20 * TILES_PER_S,
    JUMP_SPEED = 265 * TILES_PER_S / 10,
    SPRING_SPEED = 385 * TILES_PER_S / 10,
    FALL_LIMIT = 30 * TILES_PER_S,
    SLIDE_LIMIT = 4 * TILES_PER_S,
    MOVER_SPEED_LIMIT = 15 * TILES_PER_S,
    DROP_SPEED = MOVER_SPEED_LIMIT, /* so that no sinking platform catches the player again */

    FLOOR_BELT_SPEED = 10 * TILES_PER_S,
    UP_BELT_SPEED = 14 * TILES_PER_S,  /* before each tick's gravity */
    DOWN_BELT_SPEED = 8 * TILES_PER_S, /* on top of the slide */

    GROUND_ACCELERATION = 400 * TILES_PER_S2,
    AIR_ACCELERATION = 58 * TILES_PER_S2, /* much more would climb a lone wall */
    AIR_DRAG = AIR_ACCELERATION / 2,
    GRAVITY_LIFTED = 78 * TILES_PER_S2,
    GRAVITY_UNLIFTED = 156 * TILES_PER_S2, /* rising, with Jump let go or Down held */
    GRAVITY_FALLING = 108 * TILES_PER_S2,

    GRIP_TICKS = 12,
    EARLY_GRACE_TICKS = 8,
    LATE_GRACE_TICKS = 6,
    DROP_REST_TICKS = 15,
    DEAD_TICKS = 15,
    CRUMBLE_HOLD_TICKS = 30,
    CRUMBLE_RETURN_TICKS = 150, /* from the first touch */
    LANTERN_DARK_TICKS = 120,
    PLATFORM_PAUSE_TICKS = 30, /* at each end of its track */
};

/* The column or row that holds a coordinate. The bias makes the sky's rows round down too. */
static inline int32_t tile_of(int32_t units)
{
    enum {
        BIAS = 16384
    };
    return (int32_t)((uint32_t)(units + BIAS * TILE) / TILE) - BIAS;
}

#endif
