#include "view/display.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <term.h>
#include <unistd.h>

#include "core/numbers.h"

/* term.h makes a macro of each capability's name, and this one is also a field here. */
#undef columns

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

static void keep_bytes(struct display *display, char *out, size_t size, const char *then)
{
    const size_t length = take_bytes(display);
    snprintf(out, size, "%.*s%s", (int)length, length > 0 ? display->bytes : "", then);
}

static void set_up_colours(struct display *display)
{
    static const short colours[COLOUR_COUNT] = {
        -1, COLOR_RED, COLOR_GREEN, COLOR_YELLOW, COLOR_BLUE, COLOR_MAGENTA, COLOR_CYAN};
    /* The terminal's own background stays, be it light or dark. */
    display->has_colour = has_colors() && start_color() == OK && use_default_colors() == OK;
    for (short pair = 1; display->has_colour && pair < COLOUR_COUNT; pair++)
        init_pair(pair, colours[pair], -1);
}

/* Servers often lack the entry for a newer terminal, and all of those emulate xterm. */
static SCREEN *start_curses(FILE *scratch)
{
    const char *const types[] = {getenv("TERM"), "xterm", "vt100"};
    use_env(FALSE);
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
 * A trial of leaving and entering gives the bytes for both, so that a signal handler can send them
 * later. The scrolling region is reset after each, as ncurses does not yet know the true size.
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
    snprintf(display->farewell, sizeof display->farewell, "\033[m\033[r%s%s", leaving,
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
    idlok(stdscr, TRUE);
    if (want_colour)
        set_up_colours(display);
    learn_greeting_and_farewell(display);
    display_resize(display, COLS, LINES);
    return display->next.glyphs ? NULL : "out of memory";
}

void display_resize(struct display *display, int32_t columns, int32_t rows)
{
    struct canvas next = {0};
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
    return (display->has_colour ? (attr_t)COLOR_PAIR(style & STYLE_COLOUR_MASK) : 0) |
           (style & STYLE_BOLD ? A_BOLD : 0) | (style & STYLE_REVERSE ? A_REVERSE : 0) |
           (style & STYLE_DIM ? A_DIM : 0);
}

static void put_wide_row(const struct display *display, int32_t row)
{
    const uint32_t *glyphs = canvas_row(&display->next, row);
    move(row, 0);
    clrtoeol();
    for (int32_t column = 0; column < display->next.columns; column++) {
        const wchar_t character = (wchar_t)(glyphs[column] & GLYPH_CHARACTER_MASK);
        attrset((int)attributes_of(display, glyphs[column] >> GLYPH_STYLE_SHIFT));
        if (character != 0)
            mvaddnwstr(row, column, &character, 1);
    }
    attrset(A_NORMAL);
}

static bool is_ascii(const uint32_t *glyphs, int32_t count)
{
    uint32_t all = 0;
    for (int32_t i = 0; i < count; i++)
        all |= glyphs[i];
    return (all & GLYPH_CHARACTER_MASK) < 0x80;
}

/* Hands ncurses only the cells that differ, which keeps a frame's cost to what moved. */
static void put_row(const struct display *display, int32_t row)
{
    const int32_t columns = display->next.columns;
    const uint32_t *next = canvas_row(&display->next, row);
    const uint32_t *shown = canvas_row(&display->shown, row);
    if (!is_ascii(next, columns) || !is_ascii(shown, columns)) {
        put_wide_row(display, row);
        return;
    }
    for (int32_t column = 0; column < columns; column++) {
        if (next[column] == shown[column])
            continue;
        const chtype cell = (next[column] & GLYPH_CHARACTER_MASK) |
                            attributes_of(display, next[column] >> GLYPH_STYLE_SHIFT);
        mvaddchnstr(row, column, &cell, 1);
    }
}

size_t display_render(struct display *display)
{
    const size_t row_size = (size_t)display->next.columns * sizeof *display->next.glyphs;
    bool changed = display->must_redraw;
    for (int32_t row = 0; row < display->next.rows; row++) {
        uint32_t *shown = canvas_row(&display->shown, row);
        if (memcmp(canvas_row(&display->next, row), shown, row_size) == 0)
            continue;
        put_row(display, row);
        memcpy(shown, canvas_row(&display->next, row), row_size);
        changed = true;
    }
    if (!changed)
        return 0;
    if (display->must_redraw)
        clearok(curscr, TRUE);
    refresh();
    return take_bytes(display);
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
