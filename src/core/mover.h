/* Patrolling hazards and moving platforms. Where one is depends on the clock alone. */
#ifndef WALLKICK_CORE_MOVER_H
#define WALLKICK_CORE_MOVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/box.h"

enum {
    MOVER_MAX_TILES = 200, /* of travel, and of a platform's width */
    MOVER_NEAR_TILES = 12, /* about as far as a jump goes */
};

/* The way from home to the far end, along one axis, in units and units a tick. */
struct track {
    int32_t right, down, speed;
};

struct mover {
    struct box home;
    struct track track;
    bool carries;      /* a platform; otherwise a hazard */
    struct box sweep;  /* all the space that it ever covers */
    int32_t leg_ticks; /* one way, with the pause at its end */
    int32_t followers; /* like hazards in a row to its right; -1 if it is one of another's */
};

/* A level's movers, with lists for each square chunk of the map of those that pass near it. */
struct movers {
    struct mover *all;
    size_t count;
    int32_t chunk_columns, chunk_rows;
    uint32_t *chunk_starts;
    uint16_t *chunk_members;
    int32_t chunk_shift; /* a chunk's side is 2 to this power, in tiles */
    bool has_platforms;
};

struct mover_list {
    const uint16_t *numbers;
    size_t count;
};

/* Room for a few platforms that stand in for a level's movers. */
struct still_platforms {
    struct mover all[32];
    uint16_t numbers[32];
    uint32_t list_starts[4];
};

struct mover mover_make(struct box home, struct track track, bool carries);

/* Lists the first count of them, as one chunk. The result borrows from the platforms. */
struct movers movers_standing_still(struct still_platforms *platforms, size_t count);

/* The ticks that it takes to go out and come home. */
static inline uint32_t mover_period(const struct mover *mover)
{
    return (uint32_t)(2 * mover->leg_ticks);
}

struct box mover_box(const struct mover *mover, uint32_t clock);

/* At least the movers whose sweep comes within MOVER_NEAR_TILES of a point. */
struct mover_list movers_near(const struct movers *movers, int32_t x, int32_t y);

#endif
