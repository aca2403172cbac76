/* The player's settings, from the file and the options. A guest with a name has their own file. */
#include "cli/visit.h"

#include "base/complain.h"
#include "cli/places.h"
#include "records/settings_file.h"

/* A guest cannot mend a file, so they get the defaults in place of one that is wrong. */
static bool load(struct ui *ui)
{
    struct diagnostics diagnostics = {0};
    const bool valid = settings_file_load(ui->settings_path.text, &ui->settings, &diagnostics);
    if (!ui->is_guest) {
        complain_about_file(ui->settings_path.text, &diagnostics);
        return valid;
    }
    if (!valid)
        ui->settings = SETTINGS_DEFAULT;
    diagnostics_free(&diagnostics);
    return true;
}

bool preferences_start_ui(struct ui *ui, const struct options *options, const char *player)
{
    const struct host host = places_host();
    ui->is_guest = options->is_public;
    ui->idle_seconds = options->idle_seconds;
    if (!ui->is_guest)
        ui->settings_path = places_settings();
    else if (*player)
        ui->settings_path = host_path(&host, "players/%s/settings", player);
    if (!load(ui))
        return false;
    if (options->has_controls)
        ui->settings.controls = options->controls;
    return ui_init(ui);
}
