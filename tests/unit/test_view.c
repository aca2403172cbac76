/* What the player sees, on a canvas: the sprite's cell, the cues and the camera. */
#include <stdlib.h>
#include <string.h>

#include "core/terrain.h"
#include "play/actor.h"
#include "random_levels.h"
#include "support.h"

struct watched {
    const struct level *level;
    struct actor actor;
    struct canvas canvas;
};

static void draw(struct watched *game)
{
    const struct scene scene = actor_scene(&game->actor, game->level, &game->canvas);
    canvas_clear(&game->canvas);
    playfield_draw(&game->canvas, &scene);
}

static void watch(struct watched *game, const char *text)
{
    static uint64_t glyphs[80 * 24];
    *game = (struct watched){level_from(text), .canvas = {80, 24, glyphs, .stride = 80}};
    step_begin(game->level, &game->actor.state);
    actor_arrive(&game->actor, game->level);
    draw(game);
}

static unsigned advance(struct watched *game, uint8_t keys, int ticks)
{
    unsigned events = 0;
    while (ticks-- > 0)
        events |= actor_step(&game->actor, game->level, keys);
    return events;
}

/* The player's cell and its two neighbours. */
static const char *around_player(struct watched *game)
{
    draw(game);
    const struct cell at = playfield_to_screen(&game->actor.camera, game->actor.cell);
    const uint64_t *cell = canvas_row(&game->canvas, at.row) + at.column;
    return printed("%c%c%c", (char)cell[-1], (char)cell[0], (char)cell[1]);
}

static enum shape shape_under(const struct watched *game, int32_t rows)
{
    return terrain_shape((struct terrain){game->level, &game->actor.state.world},
                         game->actor.cell.column, game->actor.cell.row + rows);
}

TEST(cues_tell_facing_running_gripping_and_sliding_apart_without_colour)
{
    struct watched game;
    watch(&game, "       #\n"
                 "       #\n"
                 "       #\n"
                 "       #\n"
                 "       #\n"
                 "   @   #\n"
                 "########\n");
    ck_assert_str_eq(around_player(&game), " @'");
    advance(&game, HELD_LEFT, 1);
    ck_assert_str_eq(around_player(&game), "'@~");
    advance(&game, HELD_RIGHT, 30);
    advance(&game, HELD_RIGHT | HELD_JUMP, 25);
    ck_assert_str_eq(around_player(&game), "{@#");
    advance(&game, 0, GRIP_TICKS);
    ck_assert_str_eq(around_player(&game), "(@#");
}

TEST(on_any_hill_the_player_is_drawn_on_the_ground_and_a_jump_shows_on_its_first_tick)
{
    for (uint64_t seed = 0; seed < seed_count(40); seed++) {
        struct watched game;
        uint64_t dice = seed;
        uint8_t keys = 0;
        watch(&game, random_hills(seed));
        for (int tick = 0; tick < 600; tick++) {
            keys = random_keys(&dice, keys) & (HELD_LEFT | HELD_RIGHT);
            advance(&game, keys, 1);
            EXPECT(shape_under(&game, 0) == SHAPE_NONE && shape_under(&game, 1) != SHAPE_NONE,
                   "seed %d, tick %d: afloat or buried", (int)seed, tick);
            struct watched jumper = game;
            advance(&jumper, keys | HELD_JUMP, 1);
            EXPECT(jumper.actor.cell.row < game.actor.cell.row, "seed %d, tick %d: no jump shown",
                   (int)seed, tick);
        }
    }
}

static int count_at_signs(const struct canvas *canvas)
{
    int count = 0;
    for (int32_t i = 0; i < canvas->columns * canvas->rows; i++)
        count += glyph_character(canvas->glyphs[i]) == '@';
    return count;
}

/* The loop sleeps while the looks stay the same, so they must cover all that is drawn. */
TEST(there_is_always_one_player_outside_the_walls_and_the_looks_change_with_the_picture)
{
    static uint64_t before[80 * 24];
    for (uint64_t seed = 0; seed < seed_count(60); seed++) {
        struct watched game;
        uint64_t dice = seed;
        uint8_t keys = 0;
        watch(&game, random_level(seed, false));
        for (int tick = 0; tick < 600 && !game.actor.state.player.won; tick++) {
            const struct looks looks = actor_looks(&game.actor, game.level);
            memcpy(before, game.canvas.glyphs, sizeof before);
            keys = random_keys(&dice, keys);
            const unsigned events = advance(&game, keys, 1);
            const struct looks now = actor_looks(&game.actor, game.level);
            draw(&game);
            EXPECT(count_at_signs(&game.canvas) == 1, "seed %d, tick %d: no player", (int)seed,
                   tick);
            EXPECT(shape_under(&game, 0) < SHAPE_BLOCK, "seed %d, tick %d: buried", (int)seed,
                   tick);
            EXPECT(events || looks.player != now.player || looks.surroundings != now.surroundings ||
                       memcmp(before, game.canvas.glyphs, sizeof before) == 0,
                   "seed %d, tick %d: a change went unnoticed", (int)seed, tick);
        }
    }
}

TEST_EACH(the_camera_glides_and_shows_more_ahead_than_behind, 2)
{
    const int32_t direction = row == 0 ? 1 : -1;
    struct watched game;
    watch(&game, printed("%s@\n%s\n", repeated(" ", 200), repeated("#", 400)));
    for (int tick = 0; tick < 300; tick++) {
        const int32_t before = game.actor.camera.origin.column;
        advance(&game, keys_toward(direction), 1);
        ck_assert_int_le(abs(game.actor.camera.origin.column - before), 2);
    }
    const int32_t column = playfield_to_screen(&game.actor.camera, game.actor.cell).column;
    ck_assert_int_le(direction > 0 ? column : 79 - column, 32);
}

TEST(a_level_that_fits_scrolls_only_to_follow_the_player_into_the_sky)
{
    struct watched game;
    watch(&game, printed("@\n%s", repeated("############\n", 21)));
    advance(&game, HELD_RIGHT, 20);
    ASSERT_CELL(game.actor.camera.origin, -34, 0);
    advance(&game, HELD_JUMP, 20);
    ck_assert_int_lt(game.actor.camera.origin.row, game.actor.cell.row);
    advance(&game, 0, 40);
    ASSERT_CELL(game.actor.camera.origin, -34, 0);
}

TEST(the_surroundings_change_just_when_a_tile_in_view_looks_different)
{
    struct watched game;
    watch(&game, "@\n"
                 "&\n"
                 "#\n");
    int changes = 0;
    for (int tick = 0; tick < CRUMBLE_HOLD_TICKS; tick++) {
        const uint64_t before = actor_looks(&game.actor, game.level).surroundings;
        advance(&game, 0, 1);
        changes += actor_looks(&game.actor, game.level).surroundings != before;
    }
    ck_assert_int_eq(changes, 3); /* cracked, nearly gone, gone */
}
