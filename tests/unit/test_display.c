/* The display's bytes, read back through libvterm. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#include "random_levels.h"
#include "support.h"
#include "view/display.h"
#include "view/landscape.h"

enum {
    COLUMNS = 44,
    ROWS = 16,
    FRAMES = 60,
};

static const struct kind {
    const char *type;
    int colours;
    bool has_bce;
} kinds[] = {
    {"xterm-256color", 256, true},
    {"tmux-256color", 256, false},
    {"screen-256color", 256, false},
    {"xterm", 8, true},
    {"linux", 8, true},
    {"screen", 8, false},
    {"xterm-256color", 0, true},
    {"vt100", 0, false},
};

static VTerm *open_emulator(void)
{
    VTerm *vterm = vterm_new(ROWS, COLUMNS);
    vterm_set_utf8(vterm, true);
    vterm_screen_reset(vterm_obtain_screen(vterm), true);
    return vterm;
}

/* libvterm always erases to the colour that is set, so this hides the colour from each erasure. */
static void feed_without_bce(VTerm *vterm, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length;) {
        size_t end = i + 1;
        if (bytes[i] == '\033')
            end += bytes[end] == '[' ? 2 + strspn(bytes + end + 1, "0123456789;?") : 1;
        const bool erases =
            bytes[i] == '\n' || (end > i + 1 && strchr("JKXP@LMST", bytes[end - 1]));
        VTermState *state = vterm_obtain_state(vterm);
        VTermValue behind;
        vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &behind);
        char restore[16] = "";
        if (erases && !VTERM_COLOR_IS_DEFAULT_BG(&behind.color)) {
            snprintf(restore, sizeof restore, "\033[48;5;%dm", behind.color.indexed.idx);
            vterm_input_write(vterm, "\033[49m", 5);
        }
        while (end < length && (bytes[end] & 0xc0) == 0x80)
            end++;
        vterm_input_write(vterm, bytes + i, end - i);
        vterm_input_write(vterm, restore, strlen(restore));
        i = end;
    }
}

static size_t render(struct display *display, VTerm *vterm, const struct kind *kind)
{
    const size_t length = display_render(display);
    if (kind->has_bce)
        vterm_input_write(vterm, display->bytes, length);
    else
        feed_without_bce(vterm, display->bytes, length);
    return length;
}

struct sight {
    uint32_t character;
    int on, behind, bold, reverse;
};

/* The default colours are -1. What a space cannot show is left out. */
static struct sight sight_at(VTerm *vterm, int row, int column)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(vterm), (VTermPos){row, column}, &cell);
    if (cell.chars[0] == UINT32_MAX) /* the right half of a wide character */
        return (struct sight){0};
    const uint32_t character = cell.chars[0] ? cell.chars[0] : ' ';
    const bool has_ink = character != ' ' || cell.attrs.reverse;
    return (struct sight){
        character, !has_ink || VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ? -1 : cell.fg.indexed.idx,
        VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ? -1 : cell.bg.indexed.idx, has_ink && cell.attrs.bold,
        cell.attrs.reverse};
}

static struct sight sight_of(uint64_t drawn, int colours)
{
    static const int ansi[COLOUR_COUNT] = {-1, 1, 2, 3, 5, 6, 7};
    const unsigned style = glyph_style(drawn);
    const unsigned colour = colours ? style & STYLE_COLOUR_MASK : COLOUR_PLAIN;
    const struct ink ink = style_resolve(style);
    struct sight sight = {glyph_character(drawn), ansi[colour], colour == COLOUR_ALARM ? 1 : -1,
                          (style & STYLE_BOLD) != 0, (style & STYLE_REVERSE) != 0};
    if (colours == 256)
        sight = (struct sight){sight.character, ink.on, ink.behind, sight.bold, false};
    if (sight.character == ' ' && !sight.reverse)
        sight = (struct sight){' ', -1, sight.behind, false, false};
    return sight.character ? sight : (struct sight){0};
}

/* Patches of wall in a sky, with specks in any style: far more than 256 pairs of colours. */
static uint64_t terrain(uint64_t seed, int32_t column, int32_t row)
{
    uint64_t patch = hash_mix(hash_mix(seed, (uint64_t)(column / 7)), (uint64_t)(row / 2));
    uint64_t dice = hash_mix(hash_mix(seed, (uint64_t)row), (uint64_t)column);
    if (random_below(&dice, 25) == 0) {
        const unsigned colour = (unsigned)random_below(&dice, COLOUR_COUNT);
        const unsigned flags = (unsigned)random_below(&dice, 8) * STYLE_BOLD;
        const uint8_t on = (uint8_t)(16 + random_below(&dice, 240));
        const uint8_t behind = (uint8_t)(16 + random_below(&dice, 240));
        return glyph("^* "[random_below(&dice, 3)], colour | flags | style_ink(on, behind));
    }
    return random_below(&patch, 3) == 0 ? glyph('#', style_ink(240, 235))
                                        : glyph(' ', STYLE_AIR | style_ink(0, 17));
}

static void draw(struct canvas *whole, uint64_t seed, struct cell origin, int frame)
{
    struct canvas stage = *whole;
    const int32_t across = seed & 1 ? 4 : 0;
    const int32_t down = seed & 2 ? 2 : 0;
    const struct box box = {across, down, COLUMNS - across, ROWS - down};
    canvas_clear(whole);
    canvas_outline(whole, box_grown(box, 2, 1), STYLE_DIM);
    canvas_crop(&stage, box);
    for (int32_t row = 1; row < stage.rows - 1; row++)
        for (int32_t column = 0; column < stage.columns; column++)
            canvas_row(&stage, row)[column] =
                terrain(seed, origin.column + column, origin.row + row);
    canvas_text(&stage, (struct cell){frame / 7 % 3, 0}, 20, "山の道 café", STYLE_BOLD);
    if (frame / 5 % 2)
        canvas_text(&stage, (struct cell){9 + frame / 3 % 2, 5}, 20,
                    frame / 10 % 2 ? " Kick off the wall " : "壁を蹴る", style_ink(255, 236));
    canvas_text(&stage, (struct cell){stage.columns - 4, stage.rows - 1}, 4,
                frame % 2 ? "help" : "keys", COLOUR_CYAN);
    whole->origin = origin;
}

TEST_EACH(each_scrolled_frame_equals_the_canvas_and_a_full_redraw, COUNT_OF(kinds))
{
    static uint64_t drawn[ROWS * COLUMNS];
    const struct kind *kind = &kinds[row];
    struct display display;
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    ck_assert_ptr_null(display_open(&display, kind->type, kind->colours > 0));
    display_resize(&display, COLUMNS, ROWS);
    size_t scrolled_bytes = 0;
    size_t whole_bytes = 0;
    for (uint64_t seed = 0; seed < seed_count(4); seed++) {
        VTerm *screens[] = {open_emulator(), open_emulator()};
        for (size_t pass = 0; pass < 2; pass++) {
            uint64_t dice = seed;
            struct cell origin = {500, 500};
            for (int frame = 0; frame < FRAMES; frame++) {
                origin.column += random_below(&dice, 5) - 2;
                origin.row += random_below(&dice, 2) ? random_below(&dice, 5) - 2 : 0;
                draw(&display.next, seed, origin, frame);
                memcpy(drawn, display.next.glyphs, sizeof drawn);
                display.must_redraw = pass == 1 || frame == 0;
                *(pass ? &whole_bytes : &scrolled_bytes) += render(&display, screens[pass], kind);
                for (int i = 0; i < ROWS * COLUMNS; i++) {
                    const struct sight seen = sight_at(screens[pass], i / COLUMNS, i % COLUMNS);
                    const struct sight meant = sight_of(drawn[i], kind->colours);
                    EXPECT(memcmp(&seen, &meant, sizeof seen) == 0,
                           "%s, seed %d, pass %zu, frame %d, cell %d,%d: %#x in %d on %d, not %#x "
                           "in %d on %d",
                           kind->type, (int)seed, pass, frame, i % COLUMNS, i / COLUMNS,
                           seen.character, seen.on, seen.behind, meant.character, meant.on,
                           meant.behind);
                }
            }
            vterm_free(screens[pass]);
        }
    }
    if (display.pen.can_slide)
        ck_assert_uint_lt(scrolled_bytes, whole_bytes);
    display_close(&display);
}

TEST(half_of_a_wide_character_shows_as_a_space_and_an_unchanged_frame_costs_nothing)
{
    struct display display;
    VTerm *vterm = open_emulator();
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    ck_assert_ptr_null(display_open(&display, kinds[0].type, true));
    display_resize(&display, COLUMNS, ROWS);
    canvas_clear(&display.next);
    canvas_text(&display.next, (struct cell){0, 0}, COLUMNS, "山道!", 0);
    render(&display, vterm, kinds);
    canvas_text(&display.next, (struct cell){1, 0}, COLUMNS, "ab", 0);
    render(&display, vterm, kinds);
    for (int column = 0; column < 5; column++)
        ck_assert_int_eq(sight_at(vterm, 0, column).character, " ab !"[column]);
    ck_assert_uint_eq(display_render(&display), 0);
    display_close(&display);
    vterm_free(vterm);
}

TEST(a_terminal_with_direct_colour_gets_red_green_and_blue)
{
    struct display display;
    ck_assert_ptr_null(display_open(&display, "xterm-direct", true));
    if (display.pen.colours > 256) { /* not every system has the entry */
        canvas_clear(&display.next);
        display.next.glyphs[1] = glyph('x', style_ink(209, 244));
        const int length = (int)display_render(&display);
        const char *bytes = printed("%.*s", length, display.bytes);
        ck_assert_ptr_nonnull(strstr(bytes, "38:2::255:135:95m\033[48:2::128:128:128m"));
        ck_assert_ptr_nonnull(strstr(bytes, "48:2::0:1:0m"));
    }
    display_close(&display);
}

/* A view one column wide has no cell before it to copy from. */
TEST(the_landscape_is_the_same_drawn_whole_or_a_column_at_a_time)
{
    static uint64_t whole[ROWS * COLUMNS];
    uint64_t strip[ROWS];
    const char *painted = "w: wall wood\n\n@ ., E\n###www####\n#####wwww#\n##########\n";
    for (uint64_t seed = 0; seed < seed_count(20); seed++) {
        const struct game game = game_from(
            seed == 0 ? painted : (seed % 2 ? random_hills(seed) : random_level(seed, false)));
        const int32_t top = game.level->rows - ROWS + 3;
        landscape_draw(&(struct canvas){COLUMNS, ROWS, whole, .stride = COLUMNS}, game.level,
                       &game.state, (struct cell){-1, top});
        for (int32_t column = 0; column < COLUMNS; column++) {
            landscape_draw(&(struct canvas){1, ROWS, strip, .stride = 1}, game.level, &game.state,
                           (struct cell){column - 1, top});
            for (int32_t i = 1; i < ROWS - 1; i++)
                EXPECT(strip[i] == whole[i * COLUMNS + column], "seed %d, cell %d,%d", (int)seed,
                       column, i);
        }
    }
}

/* The level changes now and then, as on a reload, and its tiles change as it is played. */
TEST(the_landscape_is_the_same_drawn_afresh_or_from_the_last_frame)
{
    static uint64_t fresh[ROWS * COLUMNS];
    static uint64_t reused[ROWS * COLUMNS];
    struct canvas_memory memory = {0};
    struct cell origin = {0, 0};
    for (uint64_t seed = 0; seed < seed_count(40); seed++) {
        struct game game = game_from(seed % 4 ? random_level(seed, false)
                                              : "w: wall wood\n\n@*., E   ~~\n#&&www####\n");
        uint64_t dice = seed;
        for (int frame = 0; frame < FRAMES; frame++) {
            const int32_t rows = ROWS - (frame / 20 == 1);
            step(game.level, &game.state,
                 (uint8_t)(HELD_RIGHT | random_below(&dice, 2) * HELD_JUMP));
            origin.column = clamp32(origin.column + random_below(&dice, 7) - 3, -9, 20);
            origin.row = clamp32(origin.row + random_below(&dice, 5) - 2, -9, 5);
            landscape_draw(&(struct canvas){COLUMNS, rows, fresh, .stride = COLUMNS}, game.level,
                           &game.state, origin);
            landscape_draw(&(struct canvas){COLUMNS, rows, reused, COLUMNS, .memory = &memory},
                           game.level, &game.state, origin);
            EXPECT(memcmp(fresh, reused, sizeof fresh) == 0, "seed %d, frame %d", (int)seed, frame);
        }
    }
    free(memory.map.glyphs);
}
