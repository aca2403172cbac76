/* What the level reader accepts, and what it makes of it. The tests run in the C locale. */
#include "format/level_file.h"
#include "support.h"

static const char clean[] = "title: Café Noël\n"
                            "x: hazard left 2\n"
                            "\n"
                            "#     E\n"
                            "\n"
                            "# @ x\n"
                            "#######\n";

static const char *const same_level[] = {
    "title: Café Noël\r\nx: hazard left 2\r\n\r\n#     E\r\n\r\n# @ x\r\n#######\r\n",
    "\xef\xbb\xbftitle: Café Noël\nx: hazard left 2\n\n#     E\n\n# @ x\n#######\n",
    "title: Café Noël \t\nx: hazard left 2 \n \t\n#     E    \n\t\n# @ x\t \n#######  \n",
    "title: Café Noël\nx: hazard left 2\n\n#     E\n\n# @ x\n#######",
    "title: Café Noël\nx: hazard left 2\n#     E\n\n# @ x\n#######\n\n  \n\r\n",
    " TiTLE  :Café Noël\n\tX :  Hazard  LEFT 2  Speed 6\n#     E\n\n# @ x\n#######\n",
    "\n; a: b\nx: hazard left 2\n  ; @\ntitle: Café Noël\n#     E\n\n# @ x\n#######\n",
};

TEST_EACH(the_way_a_file_was_saved_or_typed_changes_nothing, COUNT_OF(same_level))
{
    const struct level *level = level_from(same_level[row]);
    ck_assert_uint_eq(level->fingerprint, level_from(clean)->fingerprint);
    ck_assert_str_eq(level->title, "Café Noël");
}

static const struct {
    const char *before, *space, *line_end, *after;
} journeys[] = {
    {"", "\u00a0", "\n", ""},
    {"", "\u202f", "\u2007\r\n", ""},
    {"\u200b", " \u200d\u2060", "\u200e\n\ufeff", ""},
    {"", " ", "\r", ""},
    {"", " ", "\r \r\n", ""},
    {"", " ", "\n\r", ""},
    {"```\n", " ", "\n", "```"},
    {"\r\n~~~ text\r\n", " ", "\r\n", " ~~~\r\n\r\n"},
    {"\ufeff```level\r", "\u00a0", "\r", "```\u200b\r"},
};

static struct level *load_clean(const char *text)
{
    struct diagnostics report = {0};
    struct level *level = level_load(scratch_file("a.level", text), &report);
    expect_report(&report, "");
    return level;
}

TEST_EACH(what_copying_does_to_a_file_unseen_changes_nothing, COUNT_OF(journeys))
{
    const char *text = journeys[row].before;
    for (const char *at = clean; *at; at++)
        text =
            *at == ' ' || *at == '\n'
                ? printed("%s%s", text, *at == ' ' ? journeys[row].space : journeys[row].line_end)
                : printed("%s%c", text, *at);
    struct level *level = load_clean(printed("%s%s", text, journeys[row].after));
    ck_assert_uint_eq(level->fingerprint, level_from(clean)->fingerprint);
    ck_assert_str_eq(level->title, "Café Noël");
    level_free(level);
}

TEST(joiners_that_spell_a_word_or_an_emoji_stay)
{
    static const char title[] = "\u0647\u200c\u0627 \u2764\ufe0f\u200d\U0001f525";
    struct level *level = load_clean(printed("title: %s\n@*\ufe0fE", title));
    ck_assert_str_eq(level->title, title);
    ck_assert_int_eq(level->columns, 3);
    level_free(level);
}

TEST(short_and_blank_lines_are_air_the_sides_are_slick_and_top_and_bottom_are_open)
{
    const struct level *level = level_from(clean);
    ck_assert(level->columns == 7 && level->rows == 4 && level->first_map_line == 4);
    ASSERT_CELL(level->start, 2, 2);
    ck_assert(level_tile(level, 0, 1) == TILE_AIR && level_tile(level, 6, 2) == TILE_AIR);
    ck_assert(level_tile(level, -1, -9) == TILE_SLICK && level_tile(level, 7, 0) == TILE_SLICK);
    ck_assert(level_tile(level, 0, -1) == TILE_AIR && level_tile(level, 0, 4) == TILE_AIR);
}

TEST(each_tile_is_drawn_as_the_character_that_placed_it)
{
    static const char map[] = "# %/\\=^v<>*!@EZ&";
    const struct level *level = level_from(map);
    for (int32_t column = 0; map[column]; column++)
        ck_assert_int_eq(tile_kinds[level_tile(level, column, 0)].glyph, map[column]);
}

TEST(a_first_row_of_letters_that_are_tiles_or_objects_is_not_taken_for_text)
{
    ck_assert_int_eq(level_from("a: gate\nb: gate\nc: gate\nvvvabcEZE\n@\n")->rows, 2);
}

TEST(the_header_gives_title_author_and_world)
{
    const struct level *level = level_from("title: Act 1: Go ; on\nauthor: 李\nworld: Caves\n@");
    ck_assert_str_eq(level->title, "Act 1: Go ; on");
    ck_assert_str_eq(level->author, "李");
    ck_assert_str_eq(level->world, "Caves");
}

static const struct {
    const char *text;
    uint32_t ticks;
} pars[] = {{"12", 720}, {"7.5", 450}, {"7.5 s", 450},
            {".5S", 30}, {"0.01", 1},  {"86400", 5184000}};

TEST_EACH(par_is_in_seconds, COUNT_OF(pars))
{
    ck_assert_uint_eq(level_from(printed("par: %s\n@", pars[row].text))->par_ticks,
                      pars[row].ticks);
}

TEST(a_row_of_letters_is_one_platform_but_as_many_hazards)
{
    const struct level *level = level_from("p: platform down 1 speed 2\n"
                                           "x: hazard right 1\n"
                                           "ppp xx @\n"
                                           "########\n");
    const struct mover *platform = &level->movers.all[0];
    ck_assert_uint_eq(level->movers.count, 3);
    ck_assert(platform->carries && platform->home.right == 3 * TILE);
    ck_assert(platform->track.down == TILE && platform->track.speed == 2 * TILES_PER_S);
}

TEST(control_characters_never_survive_into_titles_or_signs)
{
    static const char hostile[] = "a\033[2J\a\x7f\xc2\x9b\xe2\x80\xac\tb";
    const struct level *level = level_from(printed(
        "title: %s\nauthor: %s\nworld: %s\ns: sign %s\n@s", hostile, hostile, hostile, hostile));
    const char *const texts[] = {level->title, level->author, level->world,
                                 level->objects['s' - 'a'].text};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        ck_assert_str_eq(texts[i], "a?[2J???? b");
}

TEST(a_long_title_is_cut_between_characters)
{
    const struct level *level = level_from(printed("title: %s\n@", repeated("é", 5000)));
    ck_assert_str_eq(level->title, repeated("é", (LEVEL_TEXT_SIZE - 1) / 2));
}

static const struct {
    const char *name, *text, *title;
} titles[] = {
    {"cave.level", "@E", "cave"},
    {"CAVE.LEVEL", "@E", "CAVE"},
    {"cave.txt", "@E", "cave.txt"},
    {"a\033b.level", "@E", "a?b"},
    {"cave.level", "title: Deep\n@E", "Deep"},
};

TEST_EACH(a_level_without_a_title_takes_its_files_name, COUNT_OF(titles))
{
    struct diagnostics report = {0};
    struct level *level = level_load(scratch_file(titles[row].name, titles[row].text), &report);
    expect_report(&report, "");
    ck_assert_str_eq(level->title, titles[row].title);
    level_free(level);
}

TEST(the_fingerprint_changes_with_all_that_affects_play_and_nothing_else)
{
    static const char form[] = "%s\ns: switch %s\ng: gate\nh: gate\nx: %s\n%s\n#######\n";
    const char *const plain = printed(form, "a: sign A", "g", "hazard right 1", "@asghx");
    const char *const retold = printed(form, "a: sign B\npar: 3", "g", "hazard right 1", "@asghx");
    const char *const changed[] = {
        printed(form, "a: sign A", "h", "hazard right 1", "@asghx"),
        printed(form, "a: sign A", "g", "hazard left 1", "@asghx"),
        printed(form, "a: sign A", "g", "hazard right 1 speed 7", "@asghx"),
        printed(form, "a: sign A", "g", "platform right 1", "@asghx"),
        printed(form, "a: sign A", "g", "hazard right 1", "@ashgx"),
        printed(form, "a: sign A", "g", "hazard right 1", "@asghx^"),
    };
    ck_assert_uint_eq(level_from(retold)->fingerprint, level_from(plain)->fingerprint);
    for (size_t i = 0; i < COUNT_OF(changed); i++)
        ck_assert_uint_ne(level_from(changed[i])->fingerprint, level_from(plain)->fingerprint);
}
