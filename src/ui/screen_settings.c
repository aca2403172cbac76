/*
 * Changes the controls, the colour and the keys. The screen itself goes by the arrows, Enter and
 * Esc whatever those are bound to, so that no choice can lock a player out of it.
 */
#include "ui/screens.h"

#include <errno.h>
#include <string.h>

#include "base/numbers.h"
#include "base/workers.h"
#include "input/codes.h"
#include "records/settings_file.h"

/* The rows after these are the actions, in order. */
enum {
    ROW_CONTROLS,
    ROW_COLOUR,
    ROW_FLOURISHES,
    FIRST_KEY_ROW,
    CHOICE_COUNT = 3,
    TABLE_COLUMNS = 50,
    VALUE_COLUMNS = 14,
};

struct settings_screen {
    struct ui *ui;
    int32_t chosen, top;
    bool awaits_key;
    bool is_changed;
    struct settings on_disk; /* as far as this game knows */

    /* While it is saving, the worker reads on_disk and being_saved, and writes the error. */
    bool is_saving;
    struct settings being_saved;
    int error;
    uv_work_t work;
};

static void save(uv_work_t *work)
{
    struct settings_screen *screen = work->data;
    screen->error = settings_file_change(screen->ui->settings_path.text, &screen->on_disk,
                                         &screen->being_saved);
}

static void start_saving(struct settings_screen *screen);

static void after_save(uv_work_t *work, int status)
{
    struct settings_screen *screen = work->data;
    char text[STATUS_TEXT_SIZE];
    (void)status;
    screen->is_saving = false;
    if (screen->error == 0) {
        screen->on_disk = screen->being_saved;
    } else {
        snprintf(text, sizeof text, "Settings not saved: %s",
                 screen->error == EINVAL ? "the file was edited meanwhile"
                                         : strerror(screen->error));
        ui_notify(screen->ui, text);
        console_draw(&screen->ui->console);
    }
    start_saving(screen);
}

static void start_saving(struct settings_screen *screen)
{
    if (screen->is_saving || !screen->is_changed || screen->ui->settings_path.text[0] == '\0')
        return;
    screen->is_changed = false;
    screen->is_saving = true;
    screen->being_saved = screen->ui->settings;
    workers_queue(&screen->ui->loop, &screen->work, save, after_save);
}

static void note_change(struct settings_screen *screen)
{
    screen->is_changed = true;
    ui_apply_settings(screen->ui);
    start_saving(screen);
}

static bool is_offered(const struct settings_screen *screen, int32_t row)
{
    return row < FIRST_KEY_ROW || !screen->ui->is_guest ||
           !action_has((enum action)(row - FIRST_KEY_ROW), ACTION_FOR_AUTHORS);
}

static void move_choice(struct settings_screen *screen, int32_t direction)
{
    for (int32_t row = screen->chosen + direction; row >= 0 && row < FIRST_KEY_ROW + ACTION_COUNT;
         row += direction)
        if (is_offered(screen, row)) {
            screen->chosen = row;
            return;
        }
}

static void cycle(struct settings_screen *screen, unsigned by)
{
    struct settings *settings = &screen->ui->settings;
    if (screen->chosen == ROW_CONTROLS)
        settings->controls = (enum controls_choice)((settings->controls + by) % CHOICE_COUNT);
    else if (screen->chosen == ROW_COLOUR)
        settings->colour = (enum colour_choice)((settings->colour + by) % CHOICE_COUNT);
    else
        settings->no_flourishes = !settings->no_flourishes;
    note_change(screen);
}

/* Enter is refused as the menu and results need it, and a nameless key as it cannot be saved. */
static void take_key(struct settings_screen *screen, uint32_t code)
{
    struct keymap *keymap = &screen->ui->settings.keymap;
    const enum action action = (enum action)(screen->chosen - FIRST_KEY_ROW);
    const enum action holder = keymap_action(keymap, code);
    char text[STATUS_TEXT_SIZE];
    if (code != CODE_NONE &&
        (code == CODE_ENTER || keymap_parse_key(span_of(keymap_name_key(code).text)) != code)) {
        ui_notify(screen->ui, "That key cannot be chosen.");
        return;
    }
    struct keymap changed = *keymap;
    keymap_choose(&changed, action, code);
    /* This screen must keep a key, since a guest cannot edit the file to get it back. */
    if (keymap_key(&changed, ACTION_SETTINGS, 0) == CODE_NONE) {
        ui_notify(screen->ui, "This screen would have no key.");
        return;
    }
    *keymap = changed;
    note_change(screen);
    if (holder != ACTION_NONE && is_offered(screen, FIRST_KEY_ROW + (int32_t)holder) &&
        keymap_key(keymap, holder, 0) == CODE_NONE) {
        snprintf(text, sizeof text, "Now '%s' has no key.", action_kinds[holder].meaning);
        ui_notify(screen->ui, text);
    }
}

static void press(void *state, const struct input *input, enum action action)
{
    struct settings_screen *screen = state;
    const uint32_t code = input->code;
    const bool awaited = screen->awaits_key;
    const bool is_choice = screen->chosen < FIRST_KEY_ROW;
    screen->awaits_key = false;
    ui_notify(screen->ui, "");
    if (awaited) {
        if (code != CODE_ESCAPE && code != CODE_NONE)
            take_key(screen, code);
    } else if (code == CODE_UP || code == CODE_DOWN) {
        move_choice(screen, code == CODE_UP ? -1 : 1);
    } else if (is_choice && (code == CODE_ENTER || code == CODE_RIGHT || code == CODE_LEFT)) {
        cycle(screen, code == CODE_LEFT ? CHOICE_COUNT - 1 : 1);
    } else if (code == CODE_ENTER) {
        screen->awaits_key = true;
    } else if (!is_choice && code == CODE_BACKSPACE) {
        take_key(screen, CODE_NONE);
    } else if (code == CODE_ESCAPE || action == ACTION_SETTINGS || action == ACTION_QUIT) {
        ui_pop(screen->ui);
    }
}

static void draw_row(const struct settings_screen *screen, struct canvas *canvas, int32_t index,
                     int32_t row)
{
    static const char *const labels[] = {"controls", "colour", "flourishes"};
    const struct settings *settings = &screen->ui->settings;
    const char *const values[] = {settings_controls_names[settings->controls],
                                  settings_colour_names[settings->colour],
                                  settings->no_flourishes ? "off" : "on"};
    const bool is_chosen = index == screen->chosen;
    const int32_t width = min32(canvas->columns - 1, TABLE_COLUMNS);
    const int32_t left = (canvas->columns - width) / 2;
    char text[STATUS_TEXT_SIZE];
    snprintf(text, sizeof text, "%c %s", is_chosen ? '>' : ' ',
             index < FIRST_KEY_ROW ? labels[index] : action_kinds[index - FIRST_KEY_ROW].meaning);
    canvas_text(canvas, (struct cell){left, row}, width - VALUE_COLUMNS - 1, text,
                is_chosen ? STYLE_REVERSE : 0);
    if (index < FIRST_KEY_ROW || (is_chosen && screen->awaits_key))
        snprintf(text, sizeof text, "%s", index < FIRST_KEY_ROW ? values[index] : "press a key");
    else
        keymap_name_keys(&settings->keymap, (enum action)(index - FIRST_KEY_ROW), text,
                         sizeof text);
    canvas_text(canvas, (struct cell){left + width - VALUE_COLUMNS, row}, VALUE_COLUMNS, text,
                COLOUR_CYAN);
}

static void draw(void *state, struct canvas *canvas)
{
    struct settings_screen *screen = state;
    const struct hud hud = ui_hud(screen->ui);
    status_frame(canvas, 80, FIRST_KEY_ROW + ACTION_COUNT + STATUS_ROWS);
    const int32_t room = canvas->rows - STATUS_ROWS;
    screen->top = clamp32(screen->top, screen->chosen + 1 - room, screen->chosen);
    int32_t row = 1;
    for (int32_t i = screen->top; i < FIRST_KEY_ROW + ACTION_COUNT && row <= room; i++)
        if (is_offered(screen, i))
            draw_row(screen, canvas, i, row++);
    status_draw_top(canvas, "Settings",
                    screen->ui->settings_path.text[0] ? "" : "for this visit only");
    if (screen->awaits_key)
        hud_draw_hints(&hud, canvas, "Press the new key  Esc keeps the old");
    else
        hud_draw_bottom(&hud, canvas,
                        screen->chosen < FIRST_KEY_ROW
                            ? "Enter change  Up/Down choose  Esc closes"
                            : "Enter change  Backspace default  Up/Down choose  Esc closes");
}

void settings_open(struct ui *ui)
{
    static const struct screen_kind kind = {.press = press, .draw = draw};
    static struct settings_screen screen = {.work.data = &screen};
    if (!screen.ui) {
        screen.ui = ui;
        screen.on_disk = ui->settings;
    }
    screen.chosen = 0;
    screen.awaits_key = false;
    ui_notify(ui, "");
    ui_cover(ui, &kind, &screen);
}
