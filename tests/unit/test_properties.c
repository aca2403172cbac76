/* What holds on any map with any keys: rules 1, 9 and 10, and that neither side is favoured. */
#include <stdlib.h>
#include <string.h>

#include "core/platform.h"
#include "random_levels.h"
#include "support.h"

enum {
    SEEDS = 2500,
    TICKS = 600,
};

#define EXPECT_AT(condition, what)                                                                 \
    EXPECT(condition, "%s: seed %d, tick %d, at %d,%d in\n%s", what, (int)seed, tick,              \
           player_cell(&game.state.player).column, player_cell(&game.state.player).row, text)

TEST(no_tick_ends_inside_a_solid_or_leaps_a_tile)
{
    for (uint64_t seed = 0; seed < seed_count(SEEDS); seed++) {
        const char *text = random_level(seed, false);
        struct game game = game_from(text);
        const struct player *now = &game.state.player;
        uint64_t dice = seed;
        for (int tick = 0; tick < TICKS; tick++) {
            const struct player before = *now;
            const unsigned events = hold(&game, random_keys(&dice, before.keys), 1);
            const int32_t moved = max32(abs(now->x - before.x), abs(now->y - before.y));
            EXPECT_AT(!is_inside_solid(&game), "inside a solid");
            EXPECT_AT(moved < TILE || (events & EVENT_RESPAWN), "a leap");
        }
        free_test_memory();
    }
}

static bool lasts_one_tick(int before, int middle, int after)
{
    return middle != before && middle != after;
}

/*
 * Runs a tick, and says whether it may rightly cut a state short: by a kick, a return from death,
 * a spring, a platform, or a block that comes or goes.
 */
static bool tick_is_eventful(struct game *game, uint8_t keys)
{
    const struct world *world = &game->state.world;
    const uint8_t old_crumble_count = world->crumble_count;
    return (hold(game, keys, 1) & (EVENT_KICK | EVENT_RESPAWN | EVENT_SPRING)) ||
           platform_underfoot(game->level, &game->state.player, world->clock) ||
           world->crumble_count < old_crumble_count ||
           memchr(world->crumble_ages, CRUMBLE_HOLD_TICKS + 1, world->crumble_count);
}

TEST(with_keys_unchanged_neither_facing_nor_wall_state_lasts_just_one_tick)
{
    for (uint64_t seed = 0; seed < seed_count(SEEDS); seed++) {
        const char *text = random_level(seed, false);
        struct game game = game_from(text);
        const struct player *now = &game.state.player;
        struct player before = *now;
        int calm_ticks = 0;
        uint64_t dice = seed;
        for (int tick = 0; tick < TICKS; tick++) {
            const struct player middle = *now;
            const uint8_t keys = random_keys(&dice, middle.keys);
            calm_ticks = tick_is_eventful(&game, keys) || keys != middle.keys ? 0 : calm_ticks + 1;
            if (calm_ticks >= 2) {
                EXPECT_AT(!lasts_one_tick(before.facing, middle.facing, now->facing),
                          "facing flickers");
                EXPECT_AT(!lasts_one_tick(before.using_wall, middle.using_wall, now->using_wall),
                          "the wall state flickers");
            }
            before = middle;
        }
        free_test_memory();
    }
}

static bool is_mirror_image(const struct player *a, const struct player *b, int32_t columns)
{
    return a->x == columns * TILE - b->x && a->y == b->y && a->vx == -b->vx && a->vy == b->vy &&
           a->facing == -b->facing && step_state_name(a) == step_state_name(b);
}

TEST(a_mirrored_level_gives_mirrored_movement)
{
    for (uint64_t seed = 0; seed < seed_count(SEEDS); seed++) {
        const char *text = random_level(seed, false);
        struct game game = game_from(text);
        struct game image = game_from(random_level(seed, true));
        uint64_t dice = seed;
        image.state.player.facing = -1;
        for (int tick = 0; tick < TICKS; tick++) {
            const uint8_t keys = random_keys(&dice, game.state.player.keys);
            const uint8_t mirrored_keys =
                (uint8_t)((keys & (HELD_DOWN | HELD_JUMP)) | keys_toward(-keys_direction(keys)));
            EXPECT_AT(hold(&game, keys, 1) == hold(&image, mirrored_keys, 1), "other events");
            EXPECT_AT(is_mirror_image(&game.state.player, &image.state.player, game.level->columns),
                      "other movement");
        }
        free_test_memory();
    }
}

TEST(without_jump_the_player_is_grounded_on_every_tick_over_any_hills)
{
    for (uint64_t seed = 0; seed < seed_count(SEEDS); seed++) {
        const char *text = random_hills(seed);
        struct game game = game_from(text);
        const struct player *now = &game.state.player;
        uint64_t dice = seed;
        for (int tick = 0; tick < TICKS; tick++) {
            const struct player before = *now;
            const uint8_t keys = tick < 70 ? HELD_RIGHT : random_keys(&dice, before.keys);
            hold(&game, (uint8_t)(keys & ~HELD_JUMP), 1);
            EXPECT_AT(now->grounded && !is_inside_solid(&game), "off the ground");
            EXPECT_AT(abs(now->y - before.y) <= abs(now->x - before.x), "a hop or a dip");
            EXPECT_AT(tick != 69 || player_box(now).right == game.level->columns * TILE, "held up");
        }
        free_test_memory();
    }
}
