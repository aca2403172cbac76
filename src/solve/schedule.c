#include "solve/schedule.h"

#include <stdlib.h>

#include "base/numbers.h"

enum {
    SPEED_RANKS = 256
};

static size_t index_near(const struct level *level, struct cell cell)
{
    cell.row = clamp32(cell.row, -level->sky_rows, level->rows - 1);
    cell.column = clamp32(cell.column, 0, level->columns - 1);
    return level_chart_index(level, cell);
}

bool schedule_build(struct schedule *schedule, const struct level *level, const struct state *first,
                    const struct tape *route, struct leeway leeway)
{
    *schedule = (struct schedule){level, calloc(level_chart_size(level), sizeof(uint32_t)),
                                  route->ticks, false};
    if (!schedule->deadlines)
        return false;
    struct state state = *first;
    struct playback playback = {.tape = *route};
    uint32_t deadline = leeway.ticks;
    do {
        const struct cell at = player_cell(&state.player);
        deadline += deadline < route->ticks;
        for (int32_t down = -leeway.tiles; down <= leeway.tiles; down++)
            for (int32_t right = -leeway.tiles; right <= leeway.tiles; right++)
                schedule->deadlines[index_near(
                    level, (struct cell){at.column + right, at.row + down})] = deadline;
        schedule->may_die |= state.player.dead_ticks > 0;
    } while (playback_step(&playback, level, &state));
    return true;
}

bool schedule_allows(const struct schedule *schedule, const struct player *player, uint32_t ticks)
{
    return ticks < schedule->deadlines[index_near(schedule->level, player_cell(player))];
}

uint32_t schedule_priority(const struct node *node)
{
    const struct player *player = &node->player;
    const int32_t within_tile = (player->vx < 0 ? player->x : -player->x) % TILE;
    const int32_t behind = (within_tile + TILE) % TILE + 4 * (RUN_SPEED - abs(player->vx));
    return node->ticks * SPEED_RANKS +
           (uint32_t)(behind * SPEED_RANKS / (TILE + 4 * RUN_SPEED + 1));
}
