#include "core/crumble.h"

int32_t crumble_age(const struct level *level, const struct world *world, int32_t column,
                    int32_t row)
{
    if (world->crumble_count == 0)
        return -1;
    const uint16_t group = level_mark(level, column, row);
    for (int32_t slot = 0; slot < world->crumble_count; slot++)
        if (world->crumble_groups[slot] == group)
            return world->crumble_ages[slot];
    return -1;
}

static bool group_overlaps(const struct level *level, uint16_t group, struct box body)
{
    for (int32_t row = tile_of(body.top); row <= tile_of(body.bottom - 1); row++)
        for (int32_t column = tile_of(body.left); column <= tile_of(body.right - 1); column++)
            if (level_tile(level, column, row) == TILE_CRUMBLE &&
                level_mark(level, column, row) == group)
                return true;
    return false;
}

static bool try_to_restore(const struct level *level, struct world *world, int32_t slot,
                           struct box body)
{
    if (group_overlaps(level, world->crumble_groups[slot], body))
        return false;
    world->crumble_count--;
    for (int32_t i = slot; i < world->crumble_count; i++) {
        world->crumble_groups[i] = world->crumble_groups[i + 1];
        world->crumble_ages[i] = world->crumble_ages[i + 1];
    }
    return true;
}

static void start_group(const struct level *level, struct world *world, uint16_t group,
                        struct box body)
{
    /* The body overlaps two groups at most, so one of the oldest three can make way. */
    for (int32_t slot = 0; world->crumble_count == WORLD_MAX_CRUMBLES; slot++)
        try_to_restore(level, world, slot, body);
    world->crumble_groups[world->crumble_count] = group;
    world->crumble_ages[world->crumble_count++] = 0;
}

void crumble_touch(const struct level *level, struct world *world, struct box contact,
                   struct box body)
{
    for (int32_t row = tile_of(contact.top); row <= tile_of(contact.bottom - 1); row++)
        for (int32_t column = tile_of(contact.left); column <= tile_of(contact.right - 1); column++)
            if (level_tile(level, column, row) == TILE_CRUMBLE &&
                crumble_age(level, world, column, row) < 0)
                start_group(level, world, level_mark(level, column, row), body);
}

void crumble_advance(const struct level *level, struct world *world, struct box body)
{
    for (int32_t slot = world->crumble_count - 1; slot >= 0; slot--) {
        if (world->crumble_ages[slot] < CRUMBLE_RETURN_TICKS)
            world->crumble_ages[slot]++;
        if (world->crumble_ages[slot] == CRUMBLE_RETURN_TICKS)
            try_to_restore(level, world, slot, body);
    }
}
