/* What holds on any map with any keys: rules 1, 9 and 10, and that neither side is favoured. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/collide.h"
#include "core/transfer.h"
#include "random_levels.h"
#include "solve/grain.h"
#include "support.h"
#include "view/sprite.h"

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

TEST_EACH(a_row_of_the_tile_table_is_complete, TILE_COUNT)
{
    const struct tile_kind *kind = &tile_kinds[row];
    const struct mechanic *mechanic = kind->mechanic;
    EXPECT(kind->glyph && (kind->legend || row == TILE_AIR), "tile %d needs a glyph and a legend",
           row);
    for (int other = 0; other < row; other++)
        EXPECT(tile_kinds[other].glyph != kind->glyph, "two tiles are '%c'", kind->glyph);
    EXPECT(!kind->spent_glyph == !(mechanic && mechanic->is_spent),
           "'%c' needs both a spent_glyph and is_spent, or neither", kind->glyph);
    EXPECT((kind->effect == EFFECT_KILL) == (kind->role == ROLE_DEADLY),
           "'%c' must look deadly just if it kills", kind->glyph);
    EXPECT(kind->shape || kind->effect || mechanic || strchr(" @?", kind->glyph),
           "'%c' needs a shape, an effect or a mechanic", kind->glyph);
    EXPECT(!mechanic || mechanic->name, "the mechanic of '%c' needs a name", kind->glyph);
}

static bool is_owned(const struct level *level, size_t byte)
{
    for (const struct mechanic *const *each = level->mechanics; *each; each++)
        if (byte >= (*each)->state_start && byte < (*each)->state_end)
            return true;
    return byte < sizeof(uint32_t); /* the clock runs on a level without movers too */
}

static uint64_t looks_of(const struct level *level, const struct state *state, int32_t rows)
{
    return sprite_hash_tiles(level, state, (struct box){0, 0, level->columns, rows});
}

/* A tile may be spent from the start, so the comparison is with an untouched world. */
static bool has_a_changed_tile(const struct game *game)
{
    const struct terrain terrain = {game->level, &game->state.world};
    for (int32_t row = 0; row < game->level->rows; row++)
        for (int32_t column = 0; column < game->level->columns; column++)
            if (terrain_kind(terrain, column, row) !=
                terrain_kind((struct terrain){game->level, &(struct world){0}}, column, row))
                return true;
    return false;
}

static void expect_state_accounted_for(const struct game *game, const struct level *edited,
                                       const char *name)
{
    const struct level *level = game->level;
    const struct grain *grain = &grains[GRAIN_COUNT - 1];
    for (size_t byte = 0; byte < sizeof(struct world); byte++)
        EXPECT(((const uint8_t *)&game->state.world)[byte] == 0 || is_owned(level, byte),
               "%s: byte %zu of struct world is in no WORLD_PART", name, byte);

    const uint64_t key = grain_key(grain, level, &game->state);
    struct state other = game->state;
    other.world = (struct world){.clock = game->state.world.clock};
    EXPECT(!has_a_changed_tile(game) || grain_key(grain, level, &other) != key,
           "%s: the search key misses a spent tile", name);

    other = game->state;
    transfer_state(level, edited, (struct cell){0, 0}, &other);
    other.player = game->state.player;
    EXPECT(looks_of(edited, &other, level->rows) == looks_of(level, &game->state, level->rows) &&
               grain_key(grain, edited, &other) == key,
           "%s: a reload loses state; see the carry hook", name);
}

/* The tile takes the place of some others in random levels, so a new one is tried at once. */
TEST_EACH(a_mechanic_declares_its_state_and_keeps_it_in_a_search_and_a_reload, TILE_COUNT)
{
    const struct tile_kind *kind = &tile_kinds[row];
    for (uint64_t seed = 1; kind->mechanic && seed < seed_count(120); seed += 2) {
        char text[1024];
        snprintf(text, sizeof text, "%s", random_level(seed, false));
        for (char *at = text; !kind->named && (at = strpbrk(at, "=Z")); at++)
            *at = kind->glyph;
        struct game game = game_from(text);
        const struct level *edited = level_from(printed("%s%%\n", text));
        uint64_t dice = seed;
        for (int tick = 0; tick < TICKS; tick++) {
            hold(&game, random_keys(&dice, game.state.player.keys), 1);
            if (tick % 10 == 0)
                expect_state_accounted_for(&game, edited, kind->mechanic->name);
        }
        free_test_memory();
    }
}
