/* All that changes while a level is played: a plain value, free to copy. */
#ifndef WALLKICK_CORE_STATE_H
#define WALLKICK_CORE_STATE_H

#include "core/level.h"
#include "core/tuning.h"

struct player {
    int32_t x, y;   /* the middle of the body's bottom edge; y grows downward */
    int32_t vx, vy; /* units a tick */
    int8_t facing;  /* -1 or 1 */
    bool grounded;

    int8_t touching_wall; /* the side that the wall is on, or 0 */
    bool using_wall;
    bool let_go; /* of the wall being touched, with Down */
    uint8_t grip_ticks;

    bool jump_unspent;
    uint8_t early_grace_ticks;
    uint8_t late_grace_ticks;
    bool sprung; /* rising from a spring, which lifts without Jump */

    bool drop_armed; /* Down was pressed while standing still, and not in order to stop a run */
    uint8_t rest_ticks;

    uint8_t keys; /* held on the last tick */
    uint8_t dead_ticks;
    bool won;
};

/* The tally of a run. Only the checkpoint ever affects movement, and only after a death. */
struct progress {
    uint32_t ticks;
    uint32_t deaths;
    struct cell checkpoint;
    int32_t gem_count;
    uint8_t gems[LEVEL_MAX_GEMS / 8];
};

struct state {
    struct player player;
    struct world world;
    struct progress progress;
};

/* What happened during one tick. */
enum {
    EVENT_JUMP = 1 << 0,
    EVENT_KICK = 1 << 1,
    EVENT_LAND = 1 << 2,
    EVENT_STICK = 1 << 3,
    EVENT_SPRING = 1 << 4,
    EVENT_GEM = 1 << 5,
    EVENT_CHECKPOINT = 1 << 6,
    EVENT_SWITCH = 1 << 7,
    EVENT_DEATH = 1 << 8,
    EVENT_RESPAWN = 1 << 9,
    EVENT_WIN = 1 << 10,
};

static inline struct box cell_box(struct cell cell)
{
    return box_moved((struct box){0, 0, TILE, TILE}, cell.column * TILE, cell.row * TILE);
}

static inline struct box player_box(const struct player *player)
{
    return (struct box){player->x - BODY_HALF_WIDTH, player->y - BODY_HEIGHT,
                        player->x + BODY_HALF_WIDTH, player->y};
}

/* With "||", gcc reads both bytes in one load, which must wait for the step's stores to land. */
static inline bool player_has_foothold(const struct player *player)
{
    return player->grounded | player->using_wall;
}

/* The tile that holds the body's centre. */
static inline struct cell player_cell(const struct player *player)
{
    return (struct cell){tile_of(player->x), tile_of(player->y - BODY_HEIGHT / 2)};
}

static inline bool progress_has_gem(const struct progress *progress, uint16_t gem)
{
    return (progress->gems[gem / 8] >> (gem % 8) & 1) != 0;
}

#endif
