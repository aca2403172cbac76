#include "view/display.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <term.h>
#include <unistd.h>

#include "base/numbers.h"

/* term.h makes a macro of each capability's name, and this one is also a field here. */
#undef columns

enum {
    CURSOR_MOVE_BYTES = 5
};

static FILE *open_scratch(void)
{
#ifdef HAVE_MEMFD_CREATE
    const int fd = memfd_create("wallkick", MFD_CLOEXEC); /* needs no writable disk */
    return fd < 0 ? NULL : fdopen(fd, "w+");
#else
    return tmpfile();
#endif
}

/* Takes what ncurses has written since the last time. */
static size_t take_bytes(struct display *display)
{
    const int fd = fileno(display->scratch);
    const off_t end = lseek(fd, 0, SEEK_CUR);
    lseek(fd, 0, SEEK_SET);
    if (end > 0 && (size_t)end > display->room) {
        free(display->bytes);
        display->bytes = malloc(2 * (size_t)end);
        display->room = display->bytes ? 2 * (size_t)end : 0;
    }
    const ssize_t got = end > 0 && display->bytes ? pread(fd, display->bytes, (size_t)end, 0) : 0;
    display->must_redraw = got != end;
    return got == end ? (size_t)got : 0;
}

/* The length of the "ESC [ count b" that repeats the character before it, or 0 if none is here. */
static size_t repeat_at(const char *bytes, size_t length, size_t *count)
{
    if (length < 4 || bytes[0] != '\033' || bytes[1] != '[')
        return 0;
    size_t end = 2;
    for (*count = 0; end < length - 1 && bytes[end] >= '0' && bytes[end] <= '9'; end++)
        *count = *count * 10 + (size_t)(bytes[end] - '0');
    return bytes[end] == 'b' ? end + 1 : 0;
}

/*
 * Outside a UTF-8 locale ncurses shortens a run of one character with terminfo's "rep", and has no
 * switch against that. mosh and others claim to be xterm but ignore it, so runs are written out.
 */
static size_t spell_out_repeats(struct display *display, size_t length)
{
    const char *bytes = display->bytes;
    size_t copied = 0;
    for (size_t at = 1; at < length; at++) {
        size_t count;
        const size_t escape = repeat_at(bytes + at, length - at, &count);
        if (escape == 0)
            continue;
        fwrite(bytes + copied, 1, at - copied, display->scratch);
        for (; count > 0; count--)
            putc(bytes[at - 1], display->scratch);
        copied = at + escape;
    }
    if (copied == 0)
        return length;
    fwrite(bytes + copied, 1, length - copied, display->scratch);
    fflush(display->scratch);
    return take_bytes(display);
}

static void keep_bytes(struct display *display, char *out, size_t size, const char *then)
{
    const size_t length = take_bytes(display);
    snprintf(out, size, "%.*s%s", (int)length, length > 0 ? display->bytes : "", then);
}

static void set_up_colours(struct display *display)
{
    static const short colours[COLOUR_COUNT] = {
        -1, COLOR_RED, COLOR_GREEN, COLOR_YELLOW, COLOR_MAGENTA, COLOR_CYAN, COLOR_WHITE};
    /* The terminal's own background stays, be it light or dark. */
    display->has_colour = has_colors() && start_color() == OK && use_default_colors() == OK;
    display->is_rich = display->has_colour && COLORS >= 256;
    for (short pair = 1; display->has_colour && pair < COLOUR_COUNT; pair++)
        init_pair(pair, colours[pair], pair == COLOUR_ALARM ? COLOR_RED : -1);
}

/* Servers often lack the entry for a newer terminal, and all of those emulate xterm. */
static SCREEN *start_curses(FILE *scratch)
{
    const char *const types[] = {getenv("TERM"), "xterm", "vt100"};
    /* ncurses needs a size before the true one is known, and the Linux console's entry has none. */
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        int error;
        if (!types[i] || setupterm(types[i], fileno(scratch), &error) != OK)
            continue;
        const bool can_address = cursor_address != NULL;
        del_curterm(cur_term);
        return can_address ? newterm(types[i], scratch, stdin) : NULL;
    }
    return NULL;
}

/*
 * Has ncurses enter and leave its screen once, and keeps the bytes, so that a signal handler can
 * send them later. Both strings reset the scrolling region, which ncurses sets to a guessed size.
 */
static void learn_greeting_and_farewell(struct display *display)
{
    char leaving[sizeof display->farewell / 2];
    curs_set(0);
    refresh();
    keep_bytes(display, display->greeting, sizeof display->greeting, "\033[r");
    curs_set(1);
    endwin();
    keep_bytes(display, leaving, sizeof leaving, "");
    /* mosh has no second screen to leave, so the prompt would land on the game's last frame. */
    const char *wipe = exit_ca_mode ? "\033[H\033[J" : "";
    snprintf(display->farewell, sizeof display->farewell, "\033[m\033[r%s%s%s", wipe, leaving,
             exit_ca_mode ? "" : "\033[999;1H\r\n");
    refresh();
    take_bytes(display);
}

const char *display_open(struct display *display, bool want_colour)
{
    *display = (struct display){.scratch = open_scratch()};
    if (!display->scratch)
        return "cannot make a scratch file for the screen";
    display->curses = start_curses(display->scratch);
    if (!display->curses)
        return "this kind of terminal cannot move its cursor; try TERM=xterm";
    typeahead(-1);
    leaveok(stdscr, TRUE);
    if (want_colour)
        set_up_colours(display);
    learn_greeting_and_farewell(display);
    display_resize(display, COLS, LINES);
    return display->next.glyphs ? NULL : "out of memory";
}

void display_resize(struct display *display, int32_t columns, int32_t rows)
{
    struct canvas next = {0};
    /* Inserting would push cells past the canvas's edge, where they would stay on view. */
    display->window_is_wider = columns > DISPLAY_MOST_COLUMNS;
    idcok(stdscr, !display->window_is_wider);
    idlok(stdscr, rows <= DISPLAY_MOST_ROWS);
    columns = min32(columns, DISPLAY_MOST_COLUMNS);
    rows = min32(rows, DISPLAY_MOST_ROWS);
    display->must_redraw = true;
    if (!canvas_resize(&next, columns, rows) || !canvas_resize(&display->shown, columns, rows)) {
        free(next.glyphs);
        return;
    }
    free(display->next.glyphs);
    display->next = next;
    resize_term(rows, columns);
}

static attr_t attributes_of(const struct display *display, uint32_t style)
{
    if (display->is_rich) {
        const struct ink ink = style_resolve(style);
        return (attr_t)COLOR_PAIR(alloc_pair(ink.on, ink.behind)) |
               (style & STYLE_BOLD ? A_BOLD : 0);
    }
    return (display->has_colour ? (attr_t)COLOR_PAIR(style & STYLE_COLOUR_MASK) : 0) |
           (style & STYLE_BOLD ? A_BOLD : 0) | (style & STYLE_REVERSE ? A_REVERSE : 0) |
           (style & STYLE_DIM ? A_DIM : 0);
}

static void put_wide_row(const struct display *display, int32_t row, const uint64_t *glyphs)
{
    move(row, 0);
    clrtoeol();
    for (int32_t column = 0; column < display->next.columns; column++) {
        const wchar_t character = (wchar_t)glyph_character(glyphs[column]);
        attrset((int)attributes_of(display, glyph_style(glyphs[column])));
        if (character != 0)
            mvaddnwstr(row, column, &character, 1);
    }
    attrset(A_NORMAL);
}

static bool is_ascii(const uint64_t *glyphs, int32_t count)
{
    uint64_t all = 0;
    for (int32_t i = 0; i < count; i++)
        all |= glyphs[i];
    return glyph_character(all) < 0x80;
}

/* Hands ncurses only the cells that differ, which keeps a frame's cost to what moved. */
static bool put_row(struct display *display, int32_t row, const uint64_t *glyphs)
{
    const int32_t columns = display->shown.columns;
    uint64_t *shown = canvas_row(&display->shown, row);
    if (memcmp(glyphs, shown, (size_t)columns * sizeof *shown) == 0)
        return false;
    const bool is_plain = is_ascii(glyphs, columns) && is_ascii(shown, columns);
    if (!is_plain)
        put_wide_row(display, row, glyphs);
    for (int32_t column = 0; is_plain && column < columns; column++) {
        if (glyphs[column] == shown[column])
            continue;
        const chtype cell =
            glyph_character(glyphs[column]) | attributes_of(display, glyph_style(glyphs[column]));
        mvaddchnstr(row, column, &cell, 1);
    }
    memcpy(shown, glyphs, (size_t)columns * sizeof *shown);
    return true;
}

/* Roughly the bytes that it takes to redraw one row as another. */
static int32_t redraw_cost(const uint64_t *from, const uint64_t *to, int32_t columns)
{
    int32_t cost = from[0] != to[0] ? CURSOR_MOVE_BYTES : 0;
    for (int32_t i = 1; i < columns; i++)
        if (from[i] != to[i])
            cost += from[i - 1] != to[i - 1] ? 1 : CURSOR_MOVE_BYTES;
    return cost;
}

static FILE *capability_stream; /* tputs passes its function no context */

static int put_capability_byte(int byte)
{
    return putc_unlocked(byte, capability_stream);
}

static void put_capability(const struct display *display, const char *capability)
{
    capability_stream = display->scratch;
    tputs(capability, 1, put_capability_byte);
}

/*
 * ncurses seldom shifts a row to the right, and spends many bytes to shift one left. So we give it
 * the shifted rows, throw away what it writes for them, and write the terminal's own insert or
 * delete characters instead. The screen and the cursor end up just as ncurses believes them to be.
 */
static void slide_sideways(struct display *display, int32_t by)
{
    const struct canvas *shown = &display->shown;
    const char *capability = by > 0 ? parm_dch : parm_ich;
    uint64_t slid[DISPLAY_MOST_COLUMNS];
    int32_t rows[DISPLAY_MOST_ROWS];
    size_t count = 0;
    for (int32_t row = 1; capability && row < shown->rows - 1; row++) {
        const uint64_t *wanted = canvas_row(&display->next, row);
        const int32_t cost = redraw_cost(canvas_row(shown, row), wanted, shown->columns);
        if (cost == 0)
            continue;
        canvas_slid_row(shown, row, (struct cell){by, 0}, slid);
        if (redraw_cost(slid, wanted, shown->columns) + CURSOR_MOVE_BYTES < cost &&
            is_ascii(canvas_row(shown, row), shown->columns) && put_row(display, row, slid))
            rows[count++] = row;
    }
    if (count == 0)
        return;
    const off_t mark = lseek(fileno(display->scratch), 0, SEEK_CUR);
    leaveok(stdscr, FALSE);
    move(rows[count - 1], 0);
    refresh();
    leaveok(stdscr, TRUE);
    lseek(fileno(display->scratch), mark, SEEK_SET);

    char shift[32];
    snprintf(shift, sizeof shift, "%s", tiparm(capability, abs(by)));
    for (size_t i = 0; i < count; i++) {
        const bool is_next = i > 0 && rows[i] == rows[i - 1] + 1 && cursor_down;
        put_capability(display, is_next ? cursor_down : tiparm(cursor_address, rows[i], 0));
        put_capability(display, shift);
    }
    fflush(display->scratch);
}

/* ncurses finds a scroll by itself, but only among rows that have not also moved sideways. */
static void slide_vertically(struct display *display, int32_t by)
{
    const int32_t last = display->shown.rows - 2;
    uint64_t slid[DISPLAY_MOST_COLUMNS];
    for (int32_t i = 1; i <= last; i++) {
        const int32_t row = by > 0 ? i : last + 1 - i;
        canvas_slid_row(&display->shown, row, (struct cell){0, by}, slid);
        put_row(display, row, slid);
    }
    refresh();
}

/*
 * Row sliding. When the camera moves one column, most cells on the screen change, and redrawing
 * them all would swamp a slow link. But the terminal already has nearly the right picture, one cell
 * off, and can shift a row for a few bytes. So before a frame is drawn, what is shown is moved by
 * as much as the camera moved: first up or down, then sideways in each row where that is cheaper
 * than a redraw. The usual comparison then finds only the new edge and the things that really
 * moved. The first and last rows hold the status, and never slide.
 */
static void follow_camera(struct display *display)
{
    const struct canvas *next = &display->next;
    const struct cell by = {next->origin.column - display->shown.origin.column,
                            next->origin.row - display->shown.origin.row};
    display->shown.origin = next->origin;
    if (display->must_redraw || display->window_is_wider || by.column == 0 ||
        abs(by.column) > next->columns / 2 || abs(by.row) > next->rows / 2)
        return;
    if (by.row != 0)
        slide_vertically(display, by.row);
    slide_sideways(display, by.column);
}

size_t display_render(struct display *display)
{
    const struct canvas *next = &display->next;
    const size_t size = (size_t)next->columns * (size_t)next->rows * sizeof *next->glyphs;
    if (!display->must_redraw && memcmp(next->glyphs, display->shown.glyphs, size) == 0)
        return 0;
    follow_camera(display);
    for (int32_t row = 0; row < next->rows; row++)
        put_row(display, row, canvas_row(next, row));
    if (display->must_redraw)
        clearok(curscr, TRUE);
    refresh();
    return spell_out_repeats(display, take_bytes(display));
}

void display_close(struct display *display)
{
    if (display->curses) {
        endwin();
        delscreen(display->curses);
    }
    if (display->scratch)
        fclose(display->scratch);
    free(display->next.glyphs);
    free(display->shown.glyphs);
    free(display->bytes);
    *display = (struct display){0};
}
