#include "cli/preferences.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/file.h"
#include "cli/places.h"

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

bool preferences_start_ui(struct ui *ui, const struct options *options)
{
    ui->settings = SETTINGS_DEFAULT;
    ui->is_guest = options->is_public;
    ui->idle_seconds = options->idle_seconds;
    if (!options->is_public && !read_file(&ui->settings))
        return false;
    if (options->has_controls)
        ui->settings.controls = options->controls;
    return ui_init(ui);
}
