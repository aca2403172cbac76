/* The help screen, made from the keys in force and the table of tiles. */
#include "ui/screens.h"

#include "base/numbers.h"

enum {
    KEY_COLUMNS = 14,
    COLUMN_WIDTH = 40,
};

struct help {
    struct ui *ui;
    int32_t top;
};

/* Lays lines down a column, leaving out those that are scrolled away. */
struct page {
    struct canvas *canvas;
    int32_t left, line, top;
};

static void add(struct page *page, int32_t indent, const char *text, unsigned style)
{
    const int32_t row = 1 + page->line - page->top;
    if (row >= 1 && row < page->canvas->rows - 1)
        canvas_text(page->canvas, (struct cell){page->left + indent, row},
                    COLUMN_WIDTH - 1 - indent, text, style);
}

static void add_keys(const struct ui *ui, struct page *page)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (ui->is_guest && action_has((enum action)action, ACTION_FOR_AUTHORS))
            continue;
        char keys[4 * KEY_NAME_SIZE + 8] = "";
        keymap_name_keys(&ui->settings.keymap, (enum action)action, keys, sizeof keys);
        add(page, 0, keys, STYLE_BOLD);
        add(page, max32(KEY_COLUMNS, canvas_text_width(keys)), action_kinds[action].meaning, 0);
        page->line++;
    }
}

static void add_look(struct page *page, const char *look, unsigned style, const char *legend)
{
    add(page, 0, look, style);
    add(page, 4, legend, 0);
    page->line++;
}

static void add_tiles(struct page *page)
{
    for (size_t tile = 0; tile < TILE_COUNT; tile++) {
        const struct tile_kind *kind = &tile_kinds[tile];
        if (kind->legend)
            add_look(page, (char[]){kind->glyph, '\0'},
                     glyph_style(playfield_plain_look((enum tile)tile)), kind->legend);
    }
    add_look(page, "X", glyph_style(playfield_look(FIGURE_HAZARD)), "patrolling hazard");
    add_look(page, "[-]", glyph_style(playfield_look(FIGURE_PLATFORM)), "moving platform");
    add_look(page, "a", glyph_style(playfield_look(FIGURE_OTHER_PLAYER)), "another player");
    add_look(page, "a", glyph_style(playfield_look(FIGURE_GHOST)), "ghost of your best run");
}

static void add_terminals(struct page *page)
{
    static const char *const lines[] = {
        "Hold controls: kitty, foot, Alacritty",
        "or Windows Terminal, outside tmux.",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++, page->line++)
        add(page, 0, lines[i], 0);
}

/* Returns the number of lines. */
static int32_t lay_out(const struct ui *ui, struct canvas *canvas, int32_t top)
{
    struct page page = {canvas, 0, 0, top};
    if (!controls_are_hold(&ui->controls))
        add_terminals(&page);
    add_keys(ui, &page);
    const int32_t key_lines = page.line;
    if (canvas->columns >= 2 * COLUMN_WIDTH)
        page = (struct page){canvas, COLUMN_WIDTH, 0, top};
    else
        page.line++;
    add_tiles(&page);
    return max32(key_lines, page.line);
}

static void draw(void *state, struct canvas *canvas)
{
    struct help *help = state;
    const struct ui *ui = help->ui;
    const struct hud hud = ui_hud(ui);
    status_frame(canvas, 2 * COLUMN_WIDTH, 36);
    const int32_t hidden = lay_out(ui, canvas, INT16_MAX) - (canvas->rows - STATUS_ROWS);
    help->top = clamp32(help->top, 0, hidden);
    lay_out(ui, canvas, help->top);
    status_draw_top(canvas, "Help",
                    controls_are_hold(&ui->controls) ? "hold controls: keys act while held"
                                                     : "tap controls: tap to run");
    hud_draw_hints(&hud, canvas, hidden > 0 ? "Up/Down scroll  Esc closes" : "Esc closes");
}

static void press(void *state, const struct input *input, enum action action)
{
    struct help *help = state;
    const int32_t down = (action == ACTION_DOWN) - (action == ACTION_JUMP && input->code != ' ');
    if (down != 0)
        help->top += down;
    else
        ui_pop(help->ui);
}

void help_open(struct ui *ui)
{
    static const struct screen_kind kind = {.press = press, .draw = draw};
    static struct help help;
    help = (struct help){ui, 0};
    ui_cover(ui, &kind, &help);
}
