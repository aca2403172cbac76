#include "app/preferences.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/complain.h"
#include "app/paths.h"
#include "format/file.h"
#include "term/decode.h"

static bool read_file(struct settings *settings)
{
    struct diagnostics diagnostics = {0};
    struct file file;
    char path[PATH_MAX];
    if (!paths_settings(path) || access(path, F_OK) != 0)
        return true;
    const bool valid = file_read(path, &file, &diagnostics) &&
                       settings_parse(file_span(file), settings, &diagnostics);
    free(file.bytes);
    complain_about_file(path, &diagnostics);
    return valid;
}

bool preferences_load(struct settings *settings, const struct options *options)
{
    *settings = SETTINGS_DEFAULT;
    if (!options->is_public && !read_file(settings))
        return false;
    if (options->has_controls)
        settings->controls = options->controls;
    return true;
}

bool preferences_want_colour(const struct settings *settings)
{
    const char *no_colour = getenv("NO_COLOR");
    return settings->colour == COLOUR_ON ||
           (settings->colour == COLOUR_AUTO && !(no_colour && *no_colour));
}

struct controls preferences_controls(const struct settings *settings)
{
    return (struct controls){.always_hold = settings->controls == CHOOSE_HOLD,
                             .always_tap = settings->controls == CHOOSE_TAP};
}

enum action preferences_action(const struct settings *settings, const struct input *input)
{
    if (input->kind != INPUT_KEY)
        return ACTION_NONE;
    const enum action action = keymap_action(&settings->keymap, input->code);
    return action != ACTION_NONE ? action
                                 : keymap_action(&settings->keymap, decode_place_of(input->code));
}

enum command preferences_command(enum action action)
{
    static_assert((int)ACTION_JUMP == COMMAND_JUMP && (int)ACTION_STEP_RIGHT == COMMAND_STEP_RIGHT,
                  "the actions begin with the commands, in the same order");
    return action <= ACTION_STEP_RIGHT ? (enum command)action : COMMAND_NONE;
}
