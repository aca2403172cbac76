#include "input/hold.h"

#include "core/keys.h"

static const uint8_t holds[ACTION_COUNT] = {
    [ACTION_LEFT] = HELD_LEFT,
    [ACTION_RIGHT] = HELD_RIGHT,
    [ACTION_DOWN] = HELD_DOWN,
    [ACTION_JUMP] = HELD_JUMP,
};

/* The newer of Left and Right wins. */
static uint8_t add_newer(uint8_t keys, uint8_t newer)
{
    return (uint8_t)(((newer & HELD_SIDEWAYS) ? keys & ~HELD_SIDEWAYS : keys) | newer);
}

bool hold_press(struct hold *hold, uint32_t key, enum action action)
{
    for (size_t i = 0; i < hold->count; i++)
        if (hold->down[i].key == key)
            return false;
    if (hold->count == HOLD_MAX_KEYS)
        hold_release(hold, hold->down[0].key);
    hold->down[hold->count].key = key;
    hold->down[hold->count++].holds = holds[action];
    hold->unseen = add_newer(hold->unseen, holds[action]);
    return true;
}

bool hold_release(struct hold *hold, uint32_t key)
{
    const size_t before = hold->count;
    hold->count = 0;
    for (size_t i = 0; i < before; i++)
        if (hold->down[i].key != key)
            hold->down[hold->count++] = hold->down[i];
    return hold->count != before;
}

bool hold_take_back(struct hold *hold, enum action action)
{
    const bool is_unseen = (hold->unseen & holds[action]) != 0;
    hold->unseen &= (uint8_t)~holds[action];
    return is_unseen;
}

uint8_t hold_keys(struct hold *hold, const struct player *player)
{
    uint8_t keys = 0;
    for (size_t i = 0; i < hold->count; i++)
        keys = add_newer(keys, hold->down[i].holds);
    keys = add_newer(keys, hold->unseen);
    /* If the core saw Jump or Down last tick, delay the new press a tick so that it looks new. */
    hold->unseen &= player->keys & (HELD_JUMP | HELD_DOWN);
    return keys & (uint8_t)~hold->unseen;
}
