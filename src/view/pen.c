#include "view/pen.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>

#include "base/numbers.h"
#include "base/text.h"

/* term.h makes a macro of each capability's name, and this one is also a field here. */
#undef columns

enum {
    FLAGS = STYLE_BOLD | STYLE_REVERSE | STYLE_DIM,
    RENDITION_SIZE = 128,
    PALETTE_COLOURS = 256,
    DIRECT_COLOURS = 1 << 24,
    NO_DIM_WITH_COLOUR = 16, /* a bit of terminfo's "ncv" */
    WORTH_ERASING = 12,      /* spaces */
    MOST_STEPS = 4,          /* of the cursor, in place of one longer move */
};

static FILE *stream; /* tputs passes its function no context */

static int put_byte(int byte)
{
    return putc_unlocked(byte, stream);
}

/* A capability that the terminal lacks is NULL, and writes nothing. */
static void put(const struct pen *pen, const char *capability)
{
    stream = pen->out;
    for (; capability && *capability && *capability != '$'; capability++)
        put_byte(*capability);
    if (capability && *capability) /* what is left may ask for a delay */
        tputs(capability, 1, put_byte);
}

/* tiparm is slow, and frames use the same few sequences again and again. Valid until the next. */
static const char *filled(struct pen *pen, const char *capability, int first, int second)
{
    const uint64_t hash = hash_mix((uintptr_t)capability, (uint64_t)first << 16 | (uint64_t)second);
    struct expansion *known = &pen->expansions[hash % COUNT_OF(pen->expansions)];
    if (known->capability == capability && known->first == first && known->second == second)
        return known->text;
    const char *text = tiparm(capability, first, second);
    if (!text || strlen(text) >= sizeof known->text)
        return text ? text : "";
    *known = (struct expansion){capability, first, second, ""};
    memcpy(known->text, text, strlen(text));
    /* In these standard sequences, a number that is 1 goes without saying. */
    if (strlen(text) == 4 && strncmp(text, "\033[1", 3) == 0)
        memcpy(known->text + 2, text + 3, 2);
    return known->text;
}

const char *pen_open(struct pen *pen, const char *type, bool want_colour)
{
    /* Servers often lack the entry for a newer terminal, and all of those emulate xterm. */
    const char *const types[] = {type, "xterm", "vt100"};
    int error;
    *pen = (struct pen){0};
    for (size_t i = 0; i < COUNT_OF(types) && !pen->terminfo; i++)
        if (types[i] && setupterm(types[i], -1, &error) == 0)
            pen->terminfo = cur_term;
    if (!pen->terminfo || !cursor_address || !clear_screen)
        return "this kind of terminal cannot move its cursor; try TERM=xterm";
    if (want_colour && set_a_foreground && set_a_background)
        pen->colours = max32(tigetnum("colors"), 0);
    pen->has_standard_address = strcmp(cursor_address, "\033[%i%p1%d;%p2%dH") == 0;
    pen->can_slide = parm_dch && parm_ich;
    pen->can_scroll = change_scroll_region && scroll_forward && scroll_reverse;
    pen->out = open_memstream(&pen->bytes, &pen->length);
    return pen->out ? NULL : "out of memory";
}

void pen_close(struct pen *pen)
{
    if (pen->terminfo)
        del_curterm(pen->terminfo);
    if (pen->out)
        fclose(pen->out);
    free(pen->bytes);
}

size_t pen_take(struct pen *pen)
{
    const size_t length = fflush(pen->out) == 0 && !ferror(pen->out) ? pen->length : 0;
    rewind(pen->out);
    return length;
}

void pen_greetings(struct pen *pen, char *greeting, char *farewell, size_t size)
{
    put(pen, enter_ca_mode);
    put(pen, cursor_invisible);
    int length = (int)pen_take(pen);
    snprintf(greeting, size, "%.*s", length, pen->bytes);
    put(pen, exit_ca_mode);
    put(pen, cursor_normal);
    length = (int)pen_take(pen);
    /* mosh has no second screen to leave, so the prompt would land on the game's last frame. */
    snprintf(farewell, size, "\033[m\033[r%s%.*s",
             exit_ca_mode ? "\033[H\033[J" : "\033[999;1H\r\n", length, pen->bytes);
}

uint64_t pen_blank(const struct pen *pen, unsigned look)
{
    if (pen->colours >= PALETTE_COLOURS)
        return glyph(' ', look & style_ink(0, UINT8_MAX));
    return glyph(' ',
                 look & STYLE_REVERSE || (look & STYLE_COLOUR_MASK) == COLOUR_ALARM ? look : 0);
}

uint64_t pen_simplify(const struct pen *pen, uint64_t drawn)
{
    unsigned look = glyph_style(drawn) & (pen->colours ? FLAGS | STYLE_COLOUR_MASK : FLAGS);
    if (pen->colours >= PALETTE_COLOURS) {
        const struct ink ink = style_resolve(glyph_style(drawn));
        look = style_ink(ink.on, ink.behind) | (look & STYLE_BOLD);
    } else if (!enter_dim_mode || (look & STYLE_COLOUR_MASK && no_color_video > 0 &&
                                   no_color_video & NO_DIM_WITH_COLOUR)) {
        look &= ~(unsigned)STYLE_DIM;
    }
    const uint32_t character = glyph_character(drawn);
    return character == ' ' ? pen_blank(pen, look) : character | glyph(0, look);
}

/* Only a terminal with "bce" erases to the colour that is set. */
uint64_t pen_erased(const struct pen *pen, uint64_t blank)
{
    if (pen->colours < PALETTE_COLOURS)
        return GLYPH_BLANK;
    return back_color_erase ? blank : GLYPH_UNKNOWN;
}

/* The palette is a cube of six levels from 16, and then greys. Direct colour takes 0xRRGGBB. */
static int colour_number(const struct pen *pen, int index)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (pen->colours < DIRECT_COLOURS)
        return index;
    const int cube = max32(index - LEAST_COLOUR, 0);
    const int rgb = cube >= 216
                        ? (8 + 10 * (cube - 216)) * 0x010101
                        : levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
    return rgb < 0x100 ? rgb | 0x100 : rgb; /* the lowest numbers still mean the palette */
}

/*
 * "ESC [ a m" and then "ESC [ b m" become the shorter "ESC [ a ; b m". Those with colons stay
 * apart, as xterm misreads them when they are joined.
 */
static void add_rendition(char all[static RENDITION_SIZE], const char *one)
{
    size_t length = strlen(all);
    if (!one || length + strlen(one) >= RENDITION_SIZE)
        return;
    if (length > 0 && all[length - 1] == 'm' && strncmp(one, "\033[", 2) == 0 &&
        !strchr(all, ':') && !strchr(one, ':')) {
        all[length - 1] = ';';
        one += 2;
    }
    memcpy(all + length, one, strlen(one) + 1);
}

static void set_look(struct pen *pen, unsigned look)
{
    static const int ansi[COLOUR_COUNT] = {0, 1, 2, 3, 5, 6, 7};
    const unsigned colour = look & STYLE_COLOUR_MASK;
    const unsigned old_colour = pen->look & STYLE_COLOUR_MASK;
    char all[RENDITION_SIZE] = "";
    /* Terminfo can turn things off only all at once. */
    if (pen->look & ~look & FLAGS ||
        (colour != old_colour && (colour == COLOUR_PLAIN || old_colour == COLOUR_ALARM))) {
        const char *reset = exit_attribute_mode; /* it may also reset the character set */
        add_rendition(all, reset && strstr(reset, "\033[m") ? "\033[m" : reset);
        pen->look = 0;
    }
    const unsigned changed = look ^ pen->look;
    if (changed & STYLE_BOLD)
        add_rendition(all, enter_bold_mode);
    if (changed & STYLE_DIM)
        add_rendition(all, enter_dim_mode);
    if (changed & STYLE_REVERSE)
        add_rendition(all, enter_reverse_mode);
    if (changed & STYLE_COLOUR_MASK)
        add_rendition(all, filled(pen, set_a_foreground, ansi[colour], 0));
    if (changed & STYLE_COLOUR_MASK && colour == COLOUR_ALARM)
        add_rendition(all, filled(pen, set_a_background, ansi[COLOUR_RED], 0));
    const struct ink ink = style_own_ink(look);
    const struct ink old = style_own_ink(pen->look);
    if (ink.on && ink.on != old.on)
        add_rendition(all, filled(pen, set_a_foreground, colour_number(pen, ink.on), 0));
    if (ink.behind != old.behind)
        add_rendition(all, filled(pen, set_a_background, colour_number(pen, ink.behind), 0));
    put(pen, all);
    pen->look = look | style_ink(ink.on ? 0 : old.on, 0);
}

static void set_blank(struct pen *pen, uint64_t blank)
{
    if (blank != GLYPH_UNKNOWN && pen_blank(pen, pen->look) != blank)
        set_look(pen, glyph_style(blank));
}

static void put_times(const struct pen *pen, const char *capability, int32_t times)
{
    for (int32_t i = 0; i < times; i++)
        put(pen, capability);
}

/* Moves up or down and then along the row, if that is shorter than naming the cell. */
static bool step_to(struct pen *pen, struct cell to)
{
    const int32_t down = to.row - pen->at.row;
    const int32_t right = to.column - pen->at.column;
    const bool is_known = pen->at.column >= 0;
    const char *vertical = down < 0 ? cursor_up : cursor_down;
    const char *sideways = NULL;
    int32_t times = 1;
    if (pen->at.row < 0 || down < -1 || down > MOST_STEPS || !vertical)
        return false;
    if (to.column == 0 && pen->at.column != 0) {
        sideways = carriage_return;
    } else if (is_known && right <= 0 && right >= -MOST_STEPS) {
        sideways = cursor_left;
        times = -right;
    } else if (is_known && right > 0 && parm_right_cursor) {
        sideways = filled(pen, parm_right_cursor, right, 0);
    } else if (column_address) {
        sideways = filled(pen, column_address, to.column, 0);
    }
    if (!sideways || strlen(sideways) * (size_t)times + strlen(vertical) * (size_t)abs(down) >=
                         strlen("\033[r;cH") + (to.row >= 9) + (to.column >= 9))
        return false;
    put_times(pen, sideways, times);
    put_times(pen, vertical, abs(down));
    return true;
}

/* There are too many cells to remember each one's address, so the usual kind is written here. */
static void put_address(struct pen *pen, struct cell to)
{
    char text[32] = "\033[";
    char *end = text_put_number(text + 2, (uint32_t)to.row + 1, 1);
    if (to.column > 0)
        end = text_put_number(stpcpy(end, ";"), (uint32_t)to.column + 1, 1);
    stpcpy(end, "H");
    put(pen, pen->has_standard_address ? text : filled(pen, cursor_address, to.row, to.column));
}

static void move_to(struct pen *pen, struct cell to)
{
    if (pen->at.row >= 0 && to.column == pen->at.column && row_address &&
        (to.row < pen->at.row - 1 || to.row > pen->at.row + MOST_STEPS))
        put(pen, filled(pen, row_address, to.row, 0));
    else if (!step_to(pen, to))
        put_address(pen, to);
    pen->at = to;
}

void pen_clear(struct pen *pen, uint64_t blank)
{
    put(pen, "\033[r"); /* terminfo has no way to say "scroll the whole window" */
    put(pen, exit_insert_mode);
    put(pen, exit_attribute_mode);
    pen->look = 0;
    set_blank(pen, pen_erased(pen, blank));
    put(pen, clear_screen);
    pen->at = (struct cell){0, 0};
}

void pen_slide_left(struct pen *pen, int32_t row, int32_t by, uint64_t blank)
{
    set_blank(pen, pen_erased(pen, blank));
    move_to(pen, (struct cell){0, row});
    put(pen, filled(pen, by > 0 ? parm_dch : parm_ich, abs(by), 0));
}

void pen_scroll_up(struct pen *pen, int32_t first_row, int32_t last_row, int32_t by, uint64_t blank)
{
    set_blank(pen, pen_erased(pen, blank));
    put(pen, filled(pen, change_scroll_region, first_row, last_row));
    put_address(pen, (struct cell){0, by > 0 ? last_row : first_row});
    put_times(pen, by > 0 ? scroll_forward : scroll_reverse, abs(by));
    put(pen, "\033[r");
    pen->at = (struct cell){-1, -1};
}

void pen_write(struct pen *pen, struct cell at, const uint64_t *glyphs, int32_t count,
               unsigned look)
{
    const uint64_t blank = pen_blank(pen, look);
    const bool wraps_at_once = auto_right_margin && !eat_newline_glitch;
    int32_t text = count;
    while (text > 0 && glyphs[text - 1] == blank)
        text--;
    if (text > 0)
        set_look(pen, look);
    set_blank(pen, blank);
    move_to(pen, at);
    const bool erases =
        count - text >= WORTH_ERASING && erase_chars && pen_erased(pen, blank) == blank;
    int32_t written = erases ? text : count;
    if (wraps_at_once && at.row == pen->rows - 1) /* the last cell would scroll the screen */
        written = min32(written, pen->columns - 1 - at.column);
    bool is_ascii = true;
    for (int32_t i = 0; i < written; i++) {
        const uint32_t character = glyph_character(glyphs[i]);
        is_ascii &= character < 0x80;
        if (character >= 0x80)
            fprintf(pen->out, "%lc", character);
        else if (character != 0)
            putc_unlocked((int)character, pen->out);
    }
    if (erases)
        put(pen, filled(pen, erase_chars, count - text, 0));
    /* Terminals disagree about the width of some characters, and about the right margin. */
    pen->at.column += written;
    if (!is_ascii || (pen->at.column == pen->columns && wraps_at_once))
        pen->at.row = -1;
    if (pen->at.column == pen->columns)
        pen->at.column = -1;
}
