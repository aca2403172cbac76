/* Rule 7: a search over the keys of every tick after a kick finds no way back up to its height. */
#include "solve/frontier.h"
#include "support.h"

enum {
    NEVER_RETURNS = INT32_MAX,
    DEEPEST_LOSS = 3 * TILE, /* a fall that has lost this much is not followed further */
};

struct inquiry {
    uint8_t always_held;
    uint8_t free_keys;                   /* each tick tries every mix of these */
    int32_t position_grain, speed_grain; /* states closer than this count as one */
};

static uint64_t key_of(const struct inquiry *inquiry, const struct player *player)
{
    const int32_t facts[] = {player->x / inquiry->position_grain,
                             player->y / inquiry->position_grain,
                             player->vx / inquiry->speed_grain,
                             player->vy / inquiry->speed_grain,
                             player->touching_wall,
                             player->let_go};
    uint64_t key = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        key = hash_mix(key, (uint32_t)facts[i]);
    return key;
}

/* The least height lost between the kick just made, from kick_y, and any later use of a wall. */
static int32_t least_loss(struct game game, int32_t kick_y, const struct inquiry *inquiry)
{
    struct player *player = &game.state.player;
    struct frontier frontier = {0};
    struct node from = {.player = *player};
    int32_t least = NEVER_RETURNS;
    do {
        for (unsigned keys = 0; keys <= inquiry->free_keys; keys++) {
            if (keys & ~(unsigned)inquiry->free_keys)
                continue;
            *player = from.player;
            const unsigned events = hold(&game, (uint8_t)(keys | inquiry->always_held), 1);
            if (player->using_wall || (events & EVENT_KICK))
                least = min32(least, player->y - kick_y);
            else if (player->y - kick_y < DEEPEST_LOSS &&
                     frontier_claim(&frontier, key_of(inquiry, player)))
                frontier_push(&frontier, &(struct node){.player = *player, .ticks = from.ticks + 1},
                              from.ticks);
        }
    } while (frontier_pop(&frontier, &from));
    ck_assert(!frontier.out_of_memory);
    frontier_free(&frontier);
    return least;
}

/* A kick at contact and a kick from a grip start at different points of a tick, so try both. */
static int32_t least_loss_beside(const char *map_row, bool at_contact,
                                 const struct inquiry *inquiry)
{
    const char *wall = repeated(map_row, 12);
    struct game game = game_from(printed("%s#@\n%s", wall, wall));
    hold_until(&game, at_contact ? HELD_LEFT | HELD_JUMP : HELD_LEFT, EVENT_STICK | EVENT_KICK);
    const int32_t kick_y = game.state.player.y;
    if (!at_contact)
        hold_until(&game, HELD_JUMP, EVENT_KICK);
    ck_assert_int_eq(game.state.player.vy, -JUMP_SPEED);
    return least_loss(game, kick_y, inquiry);
}

static const char lone_wall[] = "#                              %\n";
static const struct inquiry all_keys = {0, HELD_LEFT | HELD_RIGHT | HELD_DOWN | HELD_JUMP, TILE / 4,
                                        AIR_ACCELERATION};

TEST_EACH(no_steering_at_full_lift_returns_as_high_as_the_kick, 2)
{
    const struct inquiry fine = {HELD_JUMP, HELD_LEFT | HELD_RIGHT, TILE / 16, 1};
    const int32_t loss = least_loss_beside(lone_wall, row, &fine);
    ck_assert_int_gt(loss, TILE / 2);
    ck_assert_int_ne(loss, NEVER_RETURNS);
}

TEST_EACH(no_mix_of_all_four_keys_returns_as_high_as_the_kick, 2)
{
    ck_assert_int_gt(least_loss_beside(lone_wall, row, &all_keys), TILE / 2);
}

TEST(the_same_search_climbs_a_wall_that_has_a_slick_one_near_it)
{
    ck_assert_int_lt(least_loss_beside("#  %\n", false, &all_keys), -TILE);
}
