#include "solve/lenient.h"

#include "base/numbers.h"
#include "core/mechanic.h"

enum {
    MOVE_REACH = 3 * TILE /* farther than one move of the hold pilot goes */
};

void lenient_init(struct lenient *lenient, const struct level *level)
{
    *lenient = (struct lenient){.level = *level, .real = &level->movers};
    const struct mechanic **kept = lenient->level.mechanics;
    for (const struct mechanic *const *each = level->mechanics; *each; each++)
        if (*each != &mover_mechanic)
            *kept++ = *each;
    *kept = NULL;
}

static bool is_platform_within(const struct mover *mover, const struct player *player,
                               int32_t reach)
{
    return mover->carries &&
           box_overlaps(box_grown(player_box(player), reach, reach), mover->sweep);
}

void lenient_place(struct lenient *lenient, const struct player *player, bool with_platforms)
{
    const struct mover_list near = movers_near(lenient->real, player->x, player->y);
    size_t count = 0;
    for (size_t i = 0; with_platforms && i < near.count; i++) {
        const struct mover *mover = &lenient->real->all[near.numbers[i]];
        if (!is_platform_within(mover, player, TILE))
            continue;
        if (count == COUNT_OF(lenient->platforms.all)) {
            lenient->overflowed = true;
            break;
        }
        struct box box = mover->sweep;
        box.top = clamp32(player->y, box.top, box.bottom - (mover->home.bottom - mover->home.top));
        lenient->platforms.all[count++] = mover_make(box, (struct track){.speed = 1}, true);
    }
    lenient->level.movers = movers_standing_still(&lenient->platforms, count);
}

bool lenient_is_near_platform(const struct lenient *lenient, const struct player *player)
{
    const struct mover_list near = movers_near(lenient->real, player->x, player->y);
    for (size_t i = 0; i < near.count; i++)
        if (is_platform_within(&lenient->real->all[near.numbers[i]], player, MOVE_REACH))
            return true;
    return false;
}
