#include "solve/grain.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "core/keys.h"
#include "core/mechanic.h"

const struct grain grains[GRAIN_COUNT] = {
    {.move_ticks = 4, .per_tile = 2, .per_run_speed = 2, .phase_ticks = 8},
    {.move_ticks = 2, .per_tile = 3, .per_run_speed = 5, .phase_ticks = 4, .thorough = true},
    {.move_ticks = 1, .per_tile = 8, .per_run_speed = 12, .phase_ticks = 2, .thorough = true},
};

static uint64_t position_class(const struct grain *grain, int32_t units)
{
    return (uint64_t)((int64_t)units * grain->per_tile / TILE) & 0xfffff;
}

static uint64_t player_key(const struct grain *grain, const struct player *player)
{
    const bool lifted = player->vy < 0 && ((player->keys & HELD_JUMP) || player->sprung);
    const bool may_jump_late = !player->grounded && player->late_grace_ticks > 1;
    /* Full speed is a class of its own, or a slightly slower state could hide a long jump. */
    const bool at_full_speed = abs(player->vx) == RUN_SPEED;
    const unsigned flags = (unsigned)(player->dead_ticks > 0) << 7 | (unsigned)at_full_speed << 6 |
                           (unsigned)player->grounded | (unsigned)player->using_wall << 1 |
                           (unsigned)lifted << 2 | (unsigned)may_jump_late << 3 |
                           (unsigned)(player->rest_ticks >= DROP_REST_TICKS) << 4 |
                           (unsigned)(player->using_wall && player->facing > 0) << 5;
    return position_class(grain, player->x) << 44 | position_class(grain, player->y) << 24 |
           speed_class(player->vx, grain->per_run_speed) << 16 |
           speed_class(player->vy, grain->per_run_speed) << 8 | flags;
}

/* A mechanic with no key of its own counts in full. That may be slow, but it loses no route. */
uint64_t grain_mix_mechanic(uint64_t key, const struct mechanic *mechanic,
                            const struct level *level, const struct state *state,
                            uint32_t phase_ticks, bool thorough)
{
    if (mechanic->key)
        return hash_mix(key, mechanic->key(level, state, phase_ticks, thorough));
    for (size_t i = mechanic->state_start; i < mechanic->state_end; i++)
        key = hash_mix(key, ((const uint8_t *)&state->world)[i]);
    return key;
}

uint64_t grain_mix_world(uint64_t key, const struct level *level, const struct state *state,
                         uint32_t phase_ticks, bool thorough)
{
    for (const struct mechanic *const *each = level->mechanics; *each; each++)
        key = grain_mix_mechanic(key, *each, level, state, phase_ticks, thorough);
    return key;
}

uint64_t grain_key(const struct grain *grain, const struct level *level, const struct state *state)
{
    return grain_mix_world(hash_mix(0, player_key(grain, &state->player)), level, state,
                           grain->phase_ticks, grain->thorough);
}
