/* Themes and scenery: what they may change, and that everything stays legible. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "format/level_file.h"
#include "play/actor.h"
#include "random_levels.h"
#include "support.h"
#include "view/landscape.h"

#define DRESSING "t: scenery | brown\nw: wall wood\nl: label \"The Inn\" gold\n"

static struct canvas picture_of(struct actor *actor, const struct level *level, int32_t columns,
                                int32_t rows)
{
    static uint64_t glyphs[200 * 60];
    const struct canvas whole = {columns, rows, glyphs, .stride = columns};
    struct canvas canvas = whole;
    canvas_clear(&canvas);
    const struct scene scene = actor_scene(actor, level, &canvas);
    playfield_draw(&canvas, &scene);
    return whole;
}

static struct actor actor_on(const struct level *level)
{
    struct actor actor = {0};
    step_begin(level, &actor.state);
    actor_arrive(&actor, level);
    picture_of(&actor, level, 80, 24);
    return actor;
}

/* The first cell of the first row that has this text, which must be there. */
static const uint64_t *find(struct canvas canvas, const char *text)
{
    for (int32_t at = 0; at + (int32_t)strlen(text) <= canvas.columns * canvas.rows; at++) {
        size_t same = 0;
        while (text[same] &&
               glyph_character(canvas.glyphs[at + (int32_t)same]) == (uint32_t)text[same])
            same++;
        if (!text[same])
            return &canvas.glyphs[at];
    }
    ck_abort_msg("no \"%s\" on the canvas", text);
    return NULL;
}

TEST(scenery_anywhere_leaves_the_map_and_its_fingerprint_alone)
{
    const struct level *bare = level_from("#      E\n"
                                          "\n"
                                          "# @    #\n"
                                          "########\n");
    const struct level *dressed = level_from("theme: dusk\n" DRESSING "~~~~ .   '\n"
                                             "\n"
                                             "w l    E  ,,,,   l\n"
                                             "\"\"\n"
                                             "w @ t, #\n"
                                             "##www###\n"
                                             "~~~~~~~~~~~~\n");
    ck_assert_uint_eq(dressed->fingerprint, bare->fingerprint);
    ck_assert_int_eq(dressed->first_map_line, 7);
    struct actor actor = actor_on(dressed);
    const struct canvas canvas = picture_of(&actor, dressed, 80, 24);
    find(canvas, "~~~~ .   '");
    find(canvas, "# The IEn ,,,,   The Inn");
    find(canvas, "# @'|, #");
    find(canvas, "~~~~~~~~~~~~");
}

TEST(scenery_in_every_space_of_a_random_level_changes_no_fingerprint)
{
    uint64_t dice = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const char *bare = random_level(seed, false);
        char *dressed = strdup(bare);
        const char *header_end = strrchr(dressed, ':');
        for (char *at = header_end ? strchr(header_end, '\n') : dressed; *at; at++)
            if (*at == ' ')
                *at = (" " SCENERY_CHARACTERS)[random_below(&dice, 6)];
        EXPECT(level_from(dressed)->fingerprint == level_from(bare)->fingerprint, "%s", dressed);
        free(dressed);
    }
}

static const char *const mistakes[][2] = {
    {"theme: medow\n", "1:8: error: unknown theme 'medow'; did you mean 'meadow'?"},
    {"t: scenery @\n", "1:12: error: scenery and labels are drawn in plain ASCII"},
    {"t: scenery tree\n", "1:12: error: scenery is one character"},
    {"t: scenery | bown\n", "1:14: error: unknown colour 'bown'; did you mean 'brown'?"},
    {"t: scenery | 7\n", "1:14: error: a colour's number is from 16 to 255"},
    {"t: label\n", "1:9: error: a label has 1 to 200 characters"},
    {"t: label caf\xc3\xa9\n", "1:13: error: scenery and labels are drawn in plain ASCII"},
    {"t: wall would\n", "1:9: error: unknown material 'would'; did you mean 'wood'?"},
};

TEST_EACH(a_mistake_in_the_dressing_is_reported_with_its_place, COUNT_OF(mistakes))
{
    struct diagnostics report = {0};
    const char *text = printed("%s@ %sE\n####\n", mistakes[row][0], row > 0 ? "t" : "");
    ck_assert_ptr_null(level_parse(span_of(text), &report));
    expect_report(&report, mistakes[row][1]);
}

TEST(scenery_hides_no_platform_and_no_cue)
{
    const struct level *level = level_from("p: platform right 4 speed 4\n"
                                           "ppp~~~~~~\n"
                                           "~~~~~~~~~\n"
                                           ",,,,@,,,,,,E\n"
                                           "############\n");
    struct actor actor = actor_on(level);
    for (int tick = 0; tick < 45; tick++)
        actor_step(&actor, level, 0);
    find(picture_of(&actor, level, 80, 24), "[-]~~~");
    find(picture_of(&actor, level, 80, 24), ",,,,@',,,,,E");
}

/* By the formula of the Web Content Accessibility Guidelines, for xterm's palette. */
static double luminance(uint8_t colour)
{
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    static const int divisors[] = {36, 6, 1};
    double sum = 0;
    for (size_t i = 0; i < 3; i++) {
        const int step = (colour - 16) / divisors[i] % 6;
        const double value =
            (colour >= 232 ? 8 + 10 * (colour - 232) : (step ? 55 + 40 * step : 0)) / 255.0;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(uint64_t look)
{
    const struct ink ink = style_resolve(glyph_style(look));
    const double ratio = (luminance(ink.on) + 0.05) / (luminance(ink.behind) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

TEST_EACH(in_every_theme_what_matters_is_legible_and_looks_like_nothing_else, THEME_COUNT)
{
    const struct level *level =
        level_from(printed("theme: %s\nh: hazard up 1\n\n#\n#@ ^ v < > h * ! E Z & ,\n%s\n%s\n",
                           themes[row].name, repeated("#", 25), repeated("#", 25)));
    struct actor actor = actor_on(level);
    const struct canvas canvas = picture_of(&actor, level, 80, 24);
    for (const char *shown = "^v<>X*!EZ@"; *shown; shown++)
        ck_assert_msg(contrast(*find(canvas, printed("%c", *shown))) >= 4.5, "%c", *shown);
    const uint64_t special[] = {*find(canvas, "Z"), *find(canvas, "!"), *find(canvas, "E"),
                                *find(canvas, "@"), playfield_look(FIGURE_GHOST)};
    for (size_t i = 0; i < COUNT_OF(special); i++)
        for (size_t k = 0; k < i; k++) {
            const struct ink a = style_resolve(glyph_style(special[i]));
            const struct ink b = style_resolve(glyph_style(special[k]));
            ck_assert(a.behind != b.behind);
            ck_assert((glyph_style(special[i]) ^ glyph_style(special[k])) & STYLE_PLAIN_MASK);
        }
    const uint64_t *floor = find(canvas, repeated("#", 25)) + 4;
    const double lit = luminance(style_resolve(glyph_style(floor[0])).on);
    ck_assert(lit > 2 * luminance(style_resolve(glyph_style(floor[canvas.columns])).on));
    ck_assert(lit > luminance(style_resolve(glyph_style(*find(canvas, ","))).on));
    ck_assert(glyph_style(floor[canvas.columns]) & STYLE_DIM);
}

TEST(a_large_window_frames_the_level)
{
    const struct level *level = level_from("@ E\n###\n");
    struct actor actor = actor_on(level);
    const struct canvas canvas = picture_of(&actor, level, 200, 60);
    ck_assert_int_eq(find(canvas, "+---") - canvas.glyphs, 17 * 200 + 58);
    ASSERT_CELL(actor.camera.corner, 60, 18);
    ck_assert_int_eq(actor.camera.rows, 22);
}

TEST(in_a_fast_climb_half_the_view_is_above_the_player)
{
    const struct level *level =
        level_from(printed("%s# @  #\n######\n", repeated("#    #\n", 150)));
    struct actor actor = actor_on(level);
    for (int tick = 0; tick < 400; tick++) {
        const uint8_t jump =
            actor.state.player.keys & HELD_JUMP && actor.state.player.using_wall ? 0 : HELD_JUMP;
        actor_step(&actor, level, keys_toward(actor.state.player.facing) | jump);
        EXPECT(tick < 60 || actor.cell.row - actor.camera.origin.row >= 11, "tick %d", tick);
    }
    ck_assert_int_lt(actor.cell.row, 80);
}

TEST(on_a_slow_link_the_view_scrolls_in_strides_and_keeps_up)
{
    const struct level *level = level_from(printed("@\n%s\n", repeated("#", 400)));
    struct actor actor = actor_on(level);
    actor.camera.is_thrifty = true;
    for (int tick = 0; tick < 600; tick++) {
        actor_step(&actor, level, HELD_RIGHT);
        EXPECT(actor.camera.origin.column % 5 == 0 &&
                   actor.cell.column - actor.camera.origin.column < 40,
               "tick %d", tick);
    }
    ck_assert_int_gt(actor.camera.origin.column, 150);
}

TEST_EACH(a_win_has_a_flourish_that_ends_and_can_be_turned_off, 2)
{
    const struct level *level = level_from("@E\n##\n");
    struct actor actor = actor_on(level);
    actor.dust.no_flourishes = row;
    while (!actor.state.player.won)
        actor_step(&actor, level, HELD_RIGHT);
    ck_assert_int_eq(actor.dust.count == 0, row);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        actor_linger(&actor);
    ck_assert_uint_eq(actor.dust.count, 0);
}
