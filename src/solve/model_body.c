#include "solve/model_body.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "solve/grain.h"

void body_press(struct body *body, enum press press)
{
    static const enum action actions[PRESS_COUNT] = {
        ACTION_JUMP, ACTION_LEFT, ACTION_RIGHT, ACTION_DOWN, ACTION_STEP_LEFT, ACTION_STEP_RIGHT};
    if (press != PRESS_NONE)
        tap_press(&body->tap, actions[press]);
}

unsigned body_tick(struct body *body, const struct level *level)
{
    const unsigned events = step(level, &body->state, tap_keys(&body->tap, &body->state.player));
    tap_observe(&body->tap, &body->state.player, events);
    return events;
}

int32_t body_coast(struct body *body, const struct level *level, int32_t ticks)
{
    int32_t passed = 0;
    for (; passed < ticks && !body_is_over(body); passed++)
        body_tick(body, level);
    return passed;
}

bool body_may_press(const struct body *body, enum press press)
{
    if (press == PRESS_LEFT || press == PRESS_RIGHT)
        return body->tap.run != (press == PRESS_LEFT ? -1 : 1);
    if (press == PRESS_STEP_LEFT || press == PRESS_STEP_RIGHT)
        return body->state.player.grounded && body->tap.run == 0;
    return true;
}

static inline uint64_t mix_bytes(uint64_t key, const void *bytes, size_t start, size_t end)
{
    const uint8_t *next = (const uint8_t *)bytes + start;
    size_t left = end - start;
    for (uint32_t word; left >= sizeof word; left -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        key = hash_mix(key, word);
    }
    while (left > 0)
        key = hash_mix(key, next[--left]);
    return key;
}

static uint64_t pair(int32_t high, int32_t low)
{
    return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

uint64_t body_key(const struct body *body, const struct level *level, struct coarseness coarseness)
{
    const int32_t fineness = coarseness.per_tile;
    const struct player *player = &body->state.player;
    const bool flags[] = {
        player->grounded,
        player->using_wall,
        player->using_wall && player->facing > 0,
        player->using_wall && player->grip_ticks > GRIP_TICKS / 2,
        player->touching_wall && player->let_go,
        player->vy < 0 && (body->tap.lifting || player->sprung),
        !player->grounded && player->late_grace_ticks > 1,
        player->rest_ticks >= DROP_REST_TICKS,
        abs(player->vx) == RUN_SPEED,
        body->tap.run != 0,
        body->tap.run == 1,
    };
    uint64_t key =
        speed_class(player->vx, 1 + fineness) << 8 | speed_class(player->vy, 1 + fineness);
#pragma GCC unroll 16
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        key = key << 1 | flags[i];
    key = hash_mix(hash_mix(0, key), pair((int32_t)((int64_t)player->x * fineness / TILE),
                                          tile_of((player->y - 1) * fineness)));
    return grain_mix_world(key, level, &body->state, (uint32_t)coarseness.phase_ticks, false);
}

uint64_t body_exact_key(const struct body *body, const struct level *level)
{
    const struct state *state = &body->state;
    uint64_t key =
        hash_mix(0, pair(state->progress.checkpoint.column, state->progress.checkpoint.row));
    key = mix_bytes(key, &state->player, 0, offsetof(struct player, won) + 1);
    key = mix_bytes(key, &body->tap, 0, sizeof body->tap);
    for (const struct mechanic *const *each = level->mechanics; *each; each++)
        key = mix_bytes(key, &state->world, (*each)->state_start, (*each)->state_end);
    return key;
}
