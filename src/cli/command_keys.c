/* Shows the bytes of each key, what they were taken for, and the controls that this terminal gets.
 */
#include "cli/commands.h"

#include <string.h>

#include "cli/visit.h"
#include "input/codes.h"
#include "ui/console.h"

enum {
    LOG_LINES = 100,
    BYTES_COLUMNS = 26,
};

struct log_line {
    char bytes[64], meaning[128];
};

struct key_log {
    struct ui ui; /* with no screens: every input is logged, not only the presses */
    struct log_line lines[LOG_LINES]; /* a ring */
    size_t count;
};

static void describe(const struct input *input, enum action action, char *out, size_t size)
{
    static const char *const kinds[INPUT_ATTRIBUTES_REPLY + 1] = {
        [INPUT_KEY] = "another key",
        [INPUT_MODIFIER] = "modifier",
        [INPUT_NOT_ESCAPE] = "not Esc after all",
        [INPUT_MOUSE] = "mouse",
        [INPUT_FOCUS_GAINED] = "focus gained",
        [INPUT_FOCUS_LOST] = "focus lost",
    };
    static const char *const motions[] = {" press", " repeat", " release"};
    const bool is_key = input->kind == INPUT_KEY || input->kind == INPUT_MODIFIER;
    const struct key_name name = keymap_name_key(input->code);
    const bool is_named = input->kind == INPUT_KEY && input->code != CODE_NONE;
    text_append(out, size, "%s%s%s%s%s; ", input->shift ? "Shift-" : "",
                is_named ? name.text : kinds[input->kind], is_key ? motions[input->motion] : "",
                action != ACTION_NONE ? ": " : "", action_kinds[action].name);
}

static void on_input(void *context, const struct input *input)
{
    struct key_log *log = context;
    struct log_line *line = &log->lines[log->count % LOG_LINES];
    const enum action action = ui_action_of(&log->ui, input);
    controls_take(&log->ui.controls, input, ACTION_NONE, uv_now(&log->ui.loop));
    describe(input, action, line->meaning, sizeof line->meaning);
    if (action == ACTION_QUIT && input->motion == MOTION_PRESS)
        console_quit(&log->ui.console);
}

static void on_inputs_done(void *context, const char *bytes, size_t length)
{
    struct key_log *log = context;
    struct log_line *line = &log->lines[log->count++ % LOG_LINES];
    for (size_t i = 0; i < length && i < sizeof line->bytes; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        if (byte == CODE_ESCAPE)
            text_append(line->bytes, sizeof line->bytes, "\\e");
        else
            text_append(line->bytes, sizeof line->bytes,
                        byte > ' ' && byte < 0x7f ? "%c" : "\\x%02x", byte);
    }
    char *last_joint = strrchr(line->meaning, ';');
    if (last_joint)
        *last_joint = '\0';
    log->lines[log->count % LOG_LINES] = (struct log_line){"", ""};
}

static const char *verdict(const struct controls *controls)
{
    if (controls->always_hold || controls->always_tap)
        return controls->always_hold ? "Controls: hold, as chosen" : "Controls: tap, as chosen";
    return controls->saw_release ? "Controls: hold (key releases arrive)"
                                 : "Controls: tap (no key release seen)";
}

static void draw(void *context, struct canvas *canvas)
{
    const struct key_log *log = context;
    const size_t room = canvas->rows - 4 < LOG_LINES ? (size_t)canvas->rows - 4 : LOG_LINES - 1;
    const int32_t width = canvas->columns < 60 ? BYTES_COLUMNS / 2 : BYTES_COLUMNS;
    char hint[64];
    int32_t row = 2;
    canvas_text(canvas, (struct cell){0, 0}, canvas->columns, verdict(&log->ui.controls),
                STYLE_BOLD);
    for (size_t i = log->count > room ? log->count - room : 0; i < log->count; i++, row++) {
        const struct log_line *line = &log->lines[i % LOG_LINES];
        canvas_text(canvas, (struct cell){0, row}, width, line->bytes, 0);
        canvas_text(canvas, (struct cell){width + 1, row}, canvas->columns, line->meaning, 0);
    }
    keymap_expand(&log->ui.settings.keymap, hint, sizeof hint,
                  span_of("Press some keys.  {quit} quit"));
    canvas_text(canvas, (struct cell){0, canvas->rows - 1}, canvas->columns - 1, hint, 0);
}

bool command_keys(const struct options *options)
{
    static struct key_log log;
    if (!preferences_start_ui(&log.ui, options, ""))
        return false;
    log.ui.console.wants_colour = false;
    const bool opened =
        console_open(&log.ui.console, (struct console_client){.input = on_input,
                                                              .inputs_done = on_inputs_done,
                                                              .draw = draw,
                                                              .context = &log,
                                                              .may_suspend = true});
    if (opened) {
        console_draw(&log.ui.console);
        console_run(&log.ui.console);
    }
    console_close(&log.ui.console);
    console_pass_on_signal(&log.ui.console);
    if (opened)
        puts(verdict(&log.ui.controls));
    return opened;
}
