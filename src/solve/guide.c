#include "solve/guide.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum {
    /* A state's priority is a share of its ticks so far, plus these for each tile still to go... */
    TICKS_PER_TILE_LEFT = 8,
    NARROW_TICKS_PER_TILE_LEFT = 100,
    /* ...and these for each earlier visit to its tile, which steers away from dead ends. */
    TICKS_PER_AIR_VISIT = 32,
    TICKS_PER_FOOTHOLD_VISIT = 8,
    FREE_VISITS = 2,
    /* ...and these for each gate still shut, so that a pressed switch is followed up first. */
    TICKS_PER_SHUT_GATE = 1000,
    TICKS_SO_FAR_DIVISOR = 4,

    FEWEST_VISIT_SLOTS = 1 << 16,
    MOST_VISIT_SLOTS = 1 << 22,
};

/* Visits are counted by footing, so that jumps past a ledge do not count against waiting on it. */
enum footing {
    FOOTING_NONE,
    FOOTING_WALL,
    FOOTING_AT_REST,
    FOOTING_RUNNING,
    FOOTING_COUNT,
};

bool guide_init(struct guide *guide, const struct search_request *request)
{
    const struct level *level = request->level;
    const enum goal goal = request->goal;
    *guide = (struct guide){.ticks_per_tile_left = TICKS_PER_TILE_LEFT,
                            .columns = level->columns,
                            .visit_slots = FEWEST_VISIT_SLOTS,
                            .least_distance = UINT32_MAX,
                            .nearest = level->start};
    while (guide->visit_slots < MOST_VISIT_SLOTS &&
           guide->visit_slots < (uint32_t)(FOOTING_COUNT * level->columns * level->rows))
        guide->visit_slots *= 2;
    guide->visits = calloc(guide->visit_slots, sizeof *guide->visits);

    if ((goal == GOAL_EXIT || goal == GOAL_WAYPOINT_THEN_EXIT) &&
        !field_build(&guide->to_exit, level, NULL))
        return false;
    if ((goal == GOAL_WAYPOINT || goal == GOAL_WAYPOINT_THEN_EXIT) &&
        !field_build(&guide->to_waypoint, level, &request->waypoint))
        return false;
    if (goal == GOAL_WAYPOINT_THEN_EXIT)
        guide->waypoint_to_exit = field_distance(&guide->to_exit, request->waypoint);
    return guide->visits != NULL;
}

static uint32_t tiles_left(struct guide *guide, const struct node *node, struct cell cell)
{
    const struct distance_field *field =
        node->past_waypoint ? &guide->to_exit : &guide->to_waypoint;
    if (!field->distances)
        return 0;
    const uint32_t distance =
        field_distance(field, cell) + (node->past_waypoint ? 0 : guide->waypoint_to_exit);
    if (distance < guide->least_distance) {
        guide->least_distance = distance;
        guide->nearest = (struct cell){cell.column, clamp32(cell.row, 0, field->rows - 2)};
    }
    return distance < LEVEL_MAX_TILES ? distance : LEVEL_MAX_TILES;
}

static enum footing footing_of(const struct player *player)
{
    if (player->grounded)
        return player->vx == 0 ? FOOTING_AT_REST : FOOTING_RUNNING;
    return player->using_wall ? FOOTING_WALL : FOOTING_NONE;
}

/*
 * Counts a visit, and returns the penalty for earlier ones. The counts start afresh when a gate
 * opens or the waypoint is passed. They are hashed, so unrelated places may share one.
 */
static uint32_t crowding(struct guide *guide, const struct node *node, struct cell cell)
{
    const enum footing footing = footing_of(&node->player);
    const uint64_t stage = hash_mix(node->world.open_gates, (uint64_t)node->past_waypoint << 32);
    const uint32_t place = (uint32_t)(cell.row * guide->columns + cell.column);
    uint16_t *visits =
        &guide->visits[(stage + FOOTING_COUNT * place + footing) & (guide->visit_slots - 1)];
    guide->places_visited += *visits == 0;
    if (*visits < UINT16_MAX)
        ++*visits;
    return (uint32_t)max32(*visits - FREE_VISITS, 0) *
           (footing == FOOTING_NONE ? TICKS_PER_AIR_VISIT : TICKS_PER_FOOTHOLD_VISIT);
}

uint32_t guide_priority(struct guide *guide, const struct node *node)
{
    const struct cell cell = player_cell(&node->player);
    const int shut_gates = LEVEL_LETTERS - __builtin_popcount(node->world.open_gates);
    return node->ticks / TICKS_SO_FAR_DIVISOR + TICKS_PER_SHUT_GATE * (uint32_t)shut_gates +
           guide->ticks_per_tile_left * tiles_left(guide, node, cell) + crowding(guide, node, cell);
}

void guide_narrow(struct guide *guide)
{
    guide->ticks_per_tile_left = NARROW_TICKS_PER_TILE_LEFT;
}

void guide_forget(struct guide *guide)
{
    memset(guide->visits, 0, guide->visit_slots * sizeof *guide->visits);
}

size_t guide_bytes(const struct guide *guide)
{
    return field_bytes(&guide->to_exit) + field_bytes(&guide->to_waypoint) +
           guide->visit_slots * sizeof *guide->visits;
}

void guide_free(struct guide *guide)
{
    free(guide->to_exit.distances);
    free(guide->to_waypoint.distances);
    free(guide->visits);
}
