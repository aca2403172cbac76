#include "solve/grain.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "core/keys.h"

const struct grain grains[GRAIN_COUNT] = {
    {.move_ticks = 4, .per_tile = 2, .per_run_speed = 2, .phase_ticks = 8},
    {.move_ticks = 2, .per_tile = 3, .per_run_speed = 5, .phase_ticks = 4, .thorough = true},
    {.move_ticks = 1, .per_tile = 8, .per_run_speed = 12, .phase_ticks = 2, .thorough = true},
};

static uint64_t speed_class(const struct grain *grain, int32_t speed)
{
    const int32_t scaled = speed * grain->per_run_speed;
    return (uint8_t)((scaled + (speed < 0 ? -RUN_SPEED : RUN_SPEED) / 2) / RUN_SPEED);
}

static uint64_t position_class(const struct grain *grain, int32_t units)
{
    return (uint64_t)((int64_t)units * grain->per_tile / TILE) & 0xfffff;
}

static uint64_t player_key(const struct grain *grain, const struct player *player)
{
    const bool lifted = player->vy < 0 && ((player->keys & HELD_JUMP) || player->sprung);
    const bool may_jump_late = !player->grounded && player->late_grace_ticks > 1;
    /* Long jumps need every bit of speed, and a slower state would take their place. */
    const bool at_full_speed = abs(player->vx) == RUN_SPEED;
    const unsigned flags = (unsigned)at_full_speed << 6 | (unsigned)player->grounded |
                           (unsigned)player->using_wall << 1 | (unsigned)lifted << 2 |
                           (unsigned)may_jump_late << 3 |
                           (unsigned)(player->rest_ticks >= DROP_REST_TICKS) << 4 |
                           (unsigned)(player->using_wall && player->facing > 0) << 5;
    return position_class(grain, player->x) << 44 | position_class(grain, player->y) << 24 |
           speed_class(grain, player->vx) << 16 | speed_class(grain, player->vy) << 8 | flags;
}

static int32_t distance_to(struct box box, const struct player *player)
{
    return max32(max32(box.left - player->x, player->x - box.right),
                 max32(box.top - player->y, player->y - box.bottom));
}

/*
 * Time matters only near a mover: from farther away the player can come closer and wait. Movers
 * with unlike periods multiply the states, so a coarse search heeds the nearest alone.
 */
static uint64_t mix_movers(uint64_t key, const struct grain *grain, const struct level *level,
                           const struct state *state)
{
    const struct player *player = &state->player;
    const struct mover_list near = movers_near(&level->movers, player->x, player->y);
    const struct mover *nearest = NULL;
    int32_t least = MOVER_NEAR_TILES * TILE;
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        const int32_t distance = distance_to(mover->sweep, player);
        if (distance >= least)
            continue;
        if (grain->thorough) {
            key = hash_mix(key, mover_phase(mover, state->world.clock) / grain->phase_ticks);
        } else {
            nearest = mover;
            least = distance;
        }
    }
    return nearest ? hash_mix(key, mover_phase(nearest, state->world.clock) / grain->phase_ticks)
                   : key;
}

/* Only the latest groups count: the player has left the older ones behind. */
static uint64_t mix_crumbles(uint64_t key, const struct grain *grain, const struct world *world)
{
    const int32_t heeded = grain->thorough ? 2 : 1;
    for (int32_t slot = max32(world->crumble_count - heeded, 0); slot < world->crumble_count;
         slot++) {
        const uint32_t age = world->crumble_ages[slot];
        const uint64_t stage = age < CRUMBLE_HOLD_TICKS ? age / grain->phase_ticks : UINT8_MAX;
        key = hash_mix(key, stage << 16 | world->crumble_groups[slot]);
    }
    return key;
}

uint64_t grain_key(const struct grain *grain, const struct level *level, const struct state *state)
{
    uint64_t key =
        hash_mix(hash_mix(0, player_key(grain, &state->player)), state->world.open_gates);
    if (level->movers.count > 0)
        key = mix_movers(key, grain, level, state);
    return mix_crumbles(key, grain, &state->world);
}
