#include "format/settings.h"

#include <string.h>

#include "format/header.h"
#include "input/codes.h"

const char *const settings_controls_names[] = {"auto", "hold", "tap", NULL};
const char *const settings_colour_names[] = {"auto", "on", "off", NULL};

enum {
    SETTING_CONTROLS = ACTION_COUNT,
    SETTING_COLOUR,
    SETTING_COLOR,
    SETTING_SPEED,
    SETTING_FLOURISHES,
    SETTING_COUNT,
    VALUE_SIZE = KEYMAP_MAX_CHOSEN * KEY_NAME_SIZE,
};

static void list_names(const char *names[static SETTING_COUNT + 1])
{
    static const char *const others[] = {"controls", "colour",     "color",
                                         "speed",    "flourishes", NULL};
    actions_list_names(names);
    memcpy((void *)(names + SETTING_CONTROLS), (const void *)others, sizeof others);
}

static void bind(struct keymap *keymap, enum action action, const struct field *field,
                 struct span name)
{
    const uint32_t code = keymap_parse_key(name);
    if (code == CODE_NONE) {
        field_error(field, name,
                    "expected a key, not '%.*s': one character, or a name such as Space, Tab "
                    "or Up",
                    SPAN_QUOTED(name));
        return;
    }
    for (size_t i = 0; i < keymap->count; i++)
        if (keymap->chosen[i].code == code) {
            field_error(field, name, "'%.*s' is already the key for '%s'", SPAN_QUOTED(name),
                        action_kinds[keymap->chosen[i].action].name);
            return;
        }
    if (keymap->count == KEYMAP_MAX_CHOSEN)
        field_error(field, name, "over the limit of %d keys", KEYMAP_MAX_CHOSEN);
    else
        keymap->chosen[keymap->count++] = (struct binding){code, action};
}

static void read_keys(struct keymap *keymap, enum action action, const struct field *field)
{
    struct span rest = field->value;
    do {
        struct span name = span_take_word(&rest);
        if (name.length > 1 && name.start[name.length - 1] == ',')
            name.length--;
        bind(keymap, action, field, name);
    } while (rest.length > 0 && field->line.diagnostics->left_out == 0);
}

static void read_speed(struct settings *settings, const struct field *field)
{
    struct span percent = field->value;
    if (percent.length > 0 && percent.start[percent.length - 1] == '%')
        percent = span_trim_end((struct span){percent.start, percent.length - 1});
    if (!span_number(percent, 0, SPEED_SLOWEST, SPEED_FULL, &settings->speed_percent))
        field_error(field, field->value, "speed is a whole percentage from %d to %d, not '%.*s'",
                    SPEED_SLOWEST, SPEED_FULL, SPAN_QUOTED(field->value));
}

static void read_setting(struct settings *settings, struct header *header,
                         const struct field *field)
{
    const int setting = header_claim(header, field);
    if (setting == SETTING_SPEED) {
        read_speed(settings, field);
    } else if (setting == SETTING_CONTROLS) {
        const int choice = header_choose(field, field->value, "controls", settings_controls_names);
        settings->controls = choice < 0 ? CHOOSE_AUTO : (enum controls_choice)choice;
    } else if (setting == SETTING_COLOUR || setting == SETTING_COLOR) {
        const int choice = header_choose(field, field->value, "choice", settings_colour_names);
        settings->colour = choice < 0 ? COLOUR_AUTO : (enum colour_choice)choice;
    } else if (setting == SETTING_FLOURISHES) {
        settings->no_flourishes =
            header_choose(field, field->value, "choice", settings_colour_names + COLOUR_ON) > 0;
    } else if (setting >= 0) {
        read_keys(&settings->keymap, (enum action)setting, field);
    }
}

bool settings_parse(struct span text, struct settings *settings, struct diagnostics *diagnostics)
{
    const char *names[SETTING_COUNT + 1];
    struct header header = {.keys = names};
    struct lines lines;
    struct line line;
    list_names(names);
    *settings = SETTINGS_DEFAULT;
    if (!lines_open(&lines, text, diagnostics))
        return false;
    while (diagnostics->left_out == 0 && lines_next(&lines, &line)) {
        struct field field;
        if (!line_check(&line) || line_says_nothing(&line))
            continue;
        if (header_split(&line, &field))
            read_setting(settings, &header, &field);
        else
            line_error(&line, span_trim(line.text).start,
                       "expected 'key: value', or ';' for a comment");
    }
    return diagnostics->errors == 0;
}

/* Empty for the default. The speed is not changed from within the game. */
static void spell_value(const struct settings *settings, int setting, char out[static VALUE_SIZE])
{
    const char *choice = "";
    if (setting == SETTING_CONTROLS && settings->controls != CHOOSE_AUTO)
        choice = settings_controls_names[settings->controls];
    else if (setting == SETTING_COLOUR && settings->colour != COLOUR_AUTO)
        choice = settings_colour_names[settings->colour];
    else if (setting == SETTING_FLOURISHES && settings->no_flourishes)
        choice = "off";
    snprintf(out, VALUE_SIZE, "%s%s", *choice ? " " : "", choice);
    for (size_t i = 0; i < settings->keymap.count; i++)
        if ((int)settings->keymap.chosen[i].action == setting)
            text_append(out, VALUE_SIZE, " %s",
                        keymap_name_key(settings->keymap.chosen[i].code).text);
}

void settings_rewrite(FILE *stream, struct span text, const struct settings *before,
                      const struct settings *after)
{
    const char *names[SETTING_COUNT + 1];
    bool changed[SETTING_COUNT];
    char old[VALUE_SIZE];
    char value[VALUE_SIZE];
    struct lines lines;
    struct line line;
    list_names(names);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        spell_value(before, setting, old);
        spell_value(after, setting, value);
        changed[setting] = strcmp(old, value) != 0;
    }
    changed[SETTING_COLOR] = changed[SETTING_COLOUR];
    for (const bool opened = lines_open(&lines, text, DIAGNOSTICS_IGNORED);
         opened && lines_next(&lines, &line);) {
        struct field field;
        const int setting = header_split(&line, &field) ? span_find(field.key, names) : -1;
        if (setting < 0 || !changed[setting])
            fprintf(stream, "%.*s\n", (int)line.text.length, line.text.start);
    }
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        spell_value(after, setting, value);
        if (changed[setting] && *value)
            fprintf(stream, "%s:%s\n", names[setting], value);
    }
}
