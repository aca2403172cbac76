/* Terminals of other kinds and sizes, and those that misbehave. */
#include <signal.h>
#include <sys/ioctl.h>

#include "files.h"
#include "game.h"
#include "usage.h"

#define COLOURFUL                                                                                  \
    "#^@ * E#\n"                                                                                   \
    "########\n"

static const char *const kinds[] = {
    "TERM=vt100",           "TERM=linux", "TERM=screen", "TERM=tmux-256color", "TERM=tmux",
    "TERM=not-in-terminfo", "TERM=",      "TERM",        "LC_ALL=C",
};

TEST_EACH(the_game_plays_on_any_kind_of_terminal, kinds)
{
    next_game.launch.environment = LIST(kinds[row]);
    PLAY(COLOURFUL);
    SEE("#^@'* E#\n"
        "########\n");
    WIN_BY(RIGHT);
    ASSERT_LACKS(pty_screen(game), "$<"); /* a delay in terminfo's notation */
}

TEST(a_terminal_that_cannot_move_its_cursor_is_refused)
{
    scratch_write("a.level", ROOM);
    next_game.launch.environment = LIST("TERM=dumb");
    START("a.level");
    SEE_EXIT(2);
    SEE("cannot move its cursor");
}

static const struct {
    const char *variable, *settings;
    bool coloured, painted;
} colour_choices[] = {
    {"NO_COLOR", "", true, true},
    {"NO_COLOR=", "", true, true},
    {"TERM=xterm", "", true, false},
    {"NO_COLOR=1", "", false, false},
    {"NO_COLOR", "colour: off\n", false, false},
    {"NO_COLOR=1", "colour: on\n", true, true},
};

TEST_EACH(colour_is_a_choice_and_the_background_is_painted_only_with_256, colour_choices)
{
    bool coloured = false;
    scratch_write(SETTINGS, colour_choices[row].settings);
    next_game.launch.environment = LIST(colour_choices[row].variable);
    PLAY(COLOURFUL);
    SEE("? help");
    for (VTermPos at = {0}; at.row < game->rows; at.row++)
        for (at.col = 0; at.col < game->columns; at.col++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(game->screen, at, &cell);
            coloured |= !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg);
            if (cell.chars[0] != '^' &&
                (bool)VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) == colour_choices[row].painted)
                ck_abort_msg("the wrong background at %d:%d", at.row, at.col);
        }
    ck_assert_int_eq(coloured, colour_choices[row].coloured);
}

/* A small level is framed in the middle 80x24 of a window that is much larger. */
static bool fills_the_window(struct pty *pty, const void *unused)
{
    const int top = pty->rows >= 28 ? (pty->rows - 24) / 2 : 0;
    const int bottom = top > 0 ? top + 23 : pty->rows - 1;
    const int right = pty->columns >= 86 ? (pty->columns + 80) / 2 + 2 : pty->columns - 1;
    return strstr(pty_row(pty, bottom), "? help") && strlen(pty_row(pty, top)) == (size_t)right &&
           game_shows(pty, "#@' E#") && game_shows_one_player(pty, unused);
}

TEST(the_screen_is_laid_out_again_for_each_size)
{
    static const struct pty_cell sizes[] = {{50, 200}, {12, 40}, {13, 120}, {60, 41}, {24, 80}};
    PLAY(CORRIDOR);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(game, sizes[i].row, sizes[i].column);
        WAIT_UNTIL(fills_the_window, NULL);
    }
    WIN_BY(RIGHT);
}

static const struct pty_cell too_small[] = {{11, 40}, {12, 39}};

TEST_EACH(a_window_too_small_says_so_and_pauses, too_small)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("@#");
    pty_resize(game, too_small[row].row, too_small[row].column);
    SEE("Window too small");
    SEE("40x12");
    pty_resize(game, 24, 80);
    SEE("p resume");
    TYPE("p" LEFT);
    SEE("#@");
}

static bool has_sent_more_than(struct pty *pty, const void *bytes)
{
    return pty->bytes_read > *(const size_t *)bytes;
}

/* Only the game is told, as libvterm cannot be this small. */
TEST(absurd_sizes_are_survived)
{
    static const struct winsize sizes[] = {{.ws_row = 1, .ws_col = 1},
                                           {0},
                                           {.ws_row = 2, .ws_col = 500},
                                           {.ws_row = 65535, .ws_col = 65535}};
    PLAY(CORRIDOR);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const size_t before = game->bytes_read;
        ck_assert_int_eq(ioctl(game->master, TIOCSWINSZ, &sizes[i]), 0);
        WAIT_UNTIL(has_sent_more_than, &before);
    }
    pty_resize(game, 20, 70);
    WAIT_UNTIL(fills_the_window, NULL);
}

TEST(ctrl_l_repairs_the_screen)
{
    static const char vandalism[] = "\033[2J\033[5;5HBroadcast message";
    PLAY(CORRIDOR);
    WAIT_UNTIL(fills_the_window, NULL);
    pty_show(game, vandalism, strlen(vandalism));
    TYPE(CTRL_L);
    SEE_NO("Broadcast message");
    WAIT_UNTIL(fills_the_window, NULL);
}

TEST(a_terminal_that_stops_answering_pauses_the_game_once_and_still_gets_frames)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("@#");
    game->never_answers = true;
    SEE("Paused");
    TYPE("p" LEFT);
    SEE_NO("Paused");
    SEE("#@");
    game->never_answers = false;
}

TEST(a_game_that_was_stopped_goes_on_paused)
{
    PLAY(ROOM);
    TYPE(RIGHT);
    SEE("@#");
    ck_assert_int_eq(kill(game->process.pid, SIGSTOP), 0);
    ck_assert_int_eq(kill(game->process.pid, SIGCONT), 0);
    SEE("Paused");
    TYPE("p" LEFT);
    SEE("#@");
}

#define LONG_FLOOR "############################################################\n"

TEST(no_repeat_escape_is_sent_outside_a_utf8_locale_since_mosh_drops_it)
{
    next_game.launch.environment = LIST("LC_ALL=C");
    PLAY("@E\n" LONG_FLOOR);
    SEE(LONG_FLOOR);
    for (const char *at = game->transcript.bytes; (at = strstr(at, "\033[")); at++)
        ck_assert_int_ne(at[2 + strspn(at + 2, "0123456789")], 'b');
}

enum {
    RIDGE_COLUMNS = 1400,
    RIDGE_START = 800,
    RIDGE_RUN = 20,
    MOST_COLUMNS_DRAWN = 1000,
};

/* No stretch of the ridge is like another, so a row of the screen shows where the view is. */
static char ridge[RIDGE_COLUMNS + 1];

static void write_ridge(struct buffer *map)
{
    uint32_t noise = 1;
    for (size_t i = 0; i < RIDGE_COLUMNS; i++) {
        noise = noise * 1664525 + 1013904223;
        ridge[i] = noise >> 31 ? '#' : ' ';
    }
    buffer_repeat(map, "E", 1);
    buffer_repeat(map, " ", RIDGE_START - RIDGE_RUN - 1);
    buffer_repeat(map, "#", 1);
    buffer_repeat(map, " ", RIDGE_RUN);
    buffer_repeat(map, "@", 1);
    buffer_repeat(map, " ", RIDGE_RUN);
    buffer_repeat(map, "#\n", 1);
    buffer_repeat(map, "#", RIDGE_COLUMNS);
    buffer_repeat(map, "\n", 1);
    buffer_repeat(map, ridge, 1);
}

static bool shows_the_ridge_under(struct pty *pty, const void *player_column)
{
    struct pty_cell player;
    if (pty_find(pty, '@', &player) != 1)
        return false;
    const char *expected = ridge + *(const int *)player_column - player.column;
    size_t length = (size_t)min32(pty->columns, MOST_COLUMNS_DRAWN);
    while (expected[length - 1] == ' ')
        length--;
    const char *shown = pty_row(pty, player.row + 2);
    return strlen(shown) == length && memcmp(shown, expected, length) == 0;
}

static const int scrolling_widths[] = {80, MOST_COLUMNS_DRAWN + 40};

TEST_EACH(scrolling_either_way_shows_the_map_and_nothing_else, scrolling_widths)
{
    struct buffer map = {0};
    write_ridge(&map);
    next_game.columns = scrolling_widths[row];
    next_game.rows = 12;
    PLAY(map.bytes);
    buffer_free(&map);
    TYPE(LEFT);
    WAIT_UNTIL(shows_the_ridge_under, &(int){RIDGE_START - RIDGE_RUN + 1});
    TYPE(RIGHT);
    WAIT_UNTIL(shows_the_ridge_under, &(int){RIDGE_START + RIDGE_RUN + 1});
}

static bool has_set_a_record(struct pty *pty, const void *unused)
{
    (void)pty;
    (void)unused;
    return count_files(RECORDS "*.replay") > 0;
}

/* The record on disk shows that the game was won while its output stood still. */
static void win_unseen_then_read_again(void)
{
    TYPE(RIGHT);
    ck_assert(game_wait_unread(has_set_a_record, NULL));
    ck_assert_int_eq(tcflow(game->slave, TCOON), 0);
    SEE("Level complete!");
    SEE("You win!");
    WAIT_UNTIL(game_shows_one_player, NULL);
}

TEST(play_goes_on_while_the_terminal_is_full)
{
    next_game.never_answers = true; /* so that the silence does not pause the game */
    PLAY(CORRIDOR);
    game_fill_terminal();
    win_unseen_then_read_again();
}

TEST(play_goes_on_while_output_is_stopped)
{
    next_game.never_answers = true;
    PLAY(CORRIDOR);
    ck_assert_int_eq(tcflow(game->slave, TCOOFF), 0);
    win_unseen_then_read_again();
}

static const struct {
    const char *opening, *piece, *closing;
} pastes[] = {
    {"\033[200~", "qy" CTRL_C "?", "\033[201~"}, /* marked, so none of it counts as keys */
    {"", "wasd", ""},
    {"\033[", "1;23", "~"},
    {"", "\xff\xe4\xb8\xad", ""},
};

TEST_EACH(a_pasted_megabyte_neither_hangs_nor_grows_the_game, pastes)
{
    struct buffer paste = {0};
    buffer_repeat(&paste, pastes[row].opening, 1);
    buffer_repeat(&paste, pastes[row].piece, (1 << 20) / strlen(pastes[row].piece));
    buffer_repeat(&paste, pastes[row].closing, 1);
    PLAY(WALLED_OFF);
    const long before = usage_resident_kib(game->process.pid);
    ck_assert(pty_send(game, paste.bytes, paste.length));
    buffer_free(&paste);
    CATCH_UP();
    if (!UNDER_SANITIZER)
        ck_assert_int_lt(usage_resident_kib(game->process.pid), before + 512);
}
