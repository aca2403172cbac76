/* Text that comes from files and names: it shows as meant, and cannot disturb the terminal. */
#include <stdio.h>

#include "command.h"
#include "files.h"
#include "game.h"

#define SETS_WINDOW_TITLE "\033]0;x\a"
#define EIGHT_BIT_CSI "\xc2\x9b"
#define WRITES_BACKWARDS "\xe2\x80\xae\xe2\x80\xac" /* an override, and its end */

static const struct {
    const char *locale, *title;
} locales[] = {{"LC_ALL=C.UTF-8", "Café Über"}, {"LC_ALL=C", "Caf? ?ber"}};

TEST_EACH(a_file_from_windows_plays_as_a_clean_one_does, locales)
{
    next_game.launch.environment = LIST(locales[row].locale);
    PLAY("\xef\xbb\xbf TITLE : Café Über \r\n"
         "\r\n"
         "#@  E# \t\r\n"
         "######");
    SEE(locales[row].title);
    WIN_BY(RIGHT);
    QUIT();
    scratch_write("a.level", "title: Café Über\n" CORRIDOR);
    START(".");
    SEE("won 1/1");
}

static const struct {
    const char *piece;
    size_t times;
} awkward[] = {
    {SETS_WINDOW_TITLE, 1}, {EIGHT_BIT_CSI "2J\x7f\b" WRITES_BACKWARDS, 1},
    {"壁蹴り", 5000},       {"e\xcc\x81", 5000},
    {"long ", 5000},        {"@", 3},
};

static const char *awkward_text(int row, size_t most_times)
{
    static struct buffer text;
    buffer_keep(&text, 0);
    buffer_repeat(&text, awkward[row].piece,
                  awkward[row].times < most_times ? awkward[row].times : most_times);
    return text.bytes;
}

static void assert_harmless(const char *sent)
{
    static const char *const harmful[] = {"\033]", "\a", "\x7f", EIGHT_BIT_CSI, WRITES_BACKWARDS};
    for (size_t i = 0; i < COUNT_OF(harmful); i++)
        ck_assert_msg(!strstr(sent, harmful[i]), "harmful sequence %zu got through", i);
}

static void write_level_full_of(const char *text)
{
    FILE *file = fopen("a.level", "w");
    ck_assert_ptr_nonnull(file);
    fprintf(file, "title: T%s\nworld: W%s\na: sign Says %s\n#@         a#\n#############\n", text,
            text, text);
    ck_assert_int_eq(fclose(file), 0);
}

/* Nothing has spilt into the playfield, which holds the map's two rows alone. */
static bool is_tidy(struct pty *pty, const void *unused)
{
    int filled = 0;
    for (int row = 1; row < pty->rows - 1; row++)
        filled += pty_row(pty, row)[0] != '\0';
    return filled == 2 && game_shows_one_player(pty, unused);
}

TEST_EACH(titles_and_signs_keep_to_their_rows, awkward)
{
    write_level_full_of(awkward_text(row, SIZE_MAX));
    START(".");
    SEE(">  1 T");
    SEE("won 0/1");
    TYPE(ENTER);
    SEE("? help");
    SEE("deaths 0");
    WAIT_UNTIL(is_tidy, NULL);
    TYPE(RIGHT);
    SEE("Says");
    WAIT_UNTIL(game_shows_one_player, NULL);
    assert_harmless(game->transcript.bytes);
}

TEST_EACH(file_names_keep_to_their_rows, awkward)
{
    char name[NAME_MAX];
    snprintf(name, sizeof name, "F%s.level", awkward_text(row, 25));
    scratch_write(name, ROOM);
    START(name);
    SEE("deaths 0");
    WAIT_UNTIL(is_tidy, NULL);
    scratch_write(name, BROKEN_AT_2_4);
    TYPE(CTRL_R);
    SEE("2:4");
    WAIT_UNTIL(is_tidy, NULL);
    assert_harmless(game->transcript.bytes);
}

static const char *const printing_names[][2] = {
    {"check", "F" SETS_WINDOW_TITLE},      {"solve", "F" SETS_WINDOW_TITLE},
    {"new", "F" SETS_WINDOW_TITLE},        {"--player", "F" SETS_WINDOW_TITLE},
    {"--controls", "F" SETS_WINDOW_TITLE}, {"F" SETS_WINDOW_TITLE, "a.level"},
};

TEST_EACH(messages_repeat_no_control_bytes, printing_names)
{
    scratch_write("F" SETS_WINDOW_TITLE, "key" SETS_WINDOW_TITLE ": x\n#@" SETS_WINDOW_TITLE "\n");
    ASSERT_REFUSED("F?]0;x?", printing_names[row][0], printing_names[row][1]);
    assert_harmless(errors);
    assert_harmless(output);
}
