#include "core/platform.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "core/collide.h"

static bool spans(struct box platform, const struct player *player)
{
    const struct box body = player_box(player);
    return body.left < platform.right && platform.left < body.right;
}

static bool is_ahead_of(const struct mover *a, const struct mover *b, int32_t facing)
{
    return (a->home.left + a->home.right - b->home.left - b->home.right) * facing > 0;
}

const struct mover *platform_underfoot(const struct level *level, const struct player *player,
                                       uint32_t clock)
{
    const struct mover_list near = movers_near(&level->movers, player->x, player->y);
    const struct mover *underfoot = NULL;
    for (size_t i = 0; player->grounded && i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        if (!mover->carries || !spans(mover->sweep, player))
            continue;
        const struct box box = mover_box(mover, clock);
        if (box.top == player->y && spans(box, player) &&
            (!underfoot || is_ahead_of(mover, underfoot, player->facing)))
            underfoot = mover;
    }
    return underfoot;
}

int32_t platform_carry(struct terrain terrain, struct player *player)
{
    const uint32_t clock = terrain.world->clock;
    const struct mover *platform = platform_underfoot(terrain.level, player, clock - 1);
    if (!platform)
        return 0;
    const struct box before = mover_box(platform, clock - 1);
    const struct box now = mover_box(platform, clock);
    collide_sideways(terrain, player, now.left - before.left);
    return abs(now.left - before.left) + max32(now.top - before.top, 0);
}

bool platform_catch(struct terrain terrain, struct player *player, int32_t old_y, int32_t reach)
{
    const struct movers *movers = &terrain.level->movers;
    const uint32_t clock = terrain.world->clock;
    const struct mover_list near = movers_near(movers, player->x, player->y);
    int32_t top = COLLIDE_NO_GROUND;
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &movers->all[near.numbers[i]];
        if (!mover->carries || !spans(mover->sweep, player))
            continue;
        const struct box now = mover_box(mover, clock);
        if (now.top <= player->y + reach && spans(now, player) &&
            old_y <= mover_box(mover, clock - 1).top)
            top = min32(top, now.top);
    }
    if (top == COLLIDE_NO_GROUND)
        return false;
    if (top < player->y) {
        struct player lifted = *player;
        if (collide_upward(terrain, &lifted, player->y - top))
            return false;
    }
    player->y = top;
    return true;
}
