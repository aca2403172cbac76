#include "cli/preferences.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/file.h"
#include "base/paths.h"
#include "cli/places.h"
#include "term/decode.h"

static bool read_file(struct settings *settings)
{
    struct diagnostics diagnostics = {0};
    struct file file;
    char path[PATH_MAX];
    if (!places_settings(path) || access(path, F_OK) != 0)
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
