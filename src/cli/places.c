#include "cli/places.h"

#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

/* The way from BIN_FOLDER to LEVEL_FOLDER, which holds wherever the two are moved together. */
static bool beside_as_installed(char out[static PATH_MAX], char *program_folder)
{
    static const char bin[] = BIN_FOLDER "/";
    static const char levels[] = LEVEL_FOLDER;
    size_t shared = 0;
    for (size_t i = 0; bin[i] != '\0' && bin[i] == levels[i]; i++)
        if (bin[i] == '/')
            shared = i + 1;
    for (const char *slash = strchr(bin + shared, '/'); slash; slash = strchr(slash + 1, '/'))
        program_folder = dirname(program_folder);
    return paths_join(out, program_folder, levels + shared) && paths_is_folder(out);
}

void places_installed_levels(char out[static PATH_MAX])
{
    char program[PATH_MAX];
    size_t size = sizeof program;
    if (uv_exepath(program, &size) == 0) {
        char *folder = dirname(program);
        if (paths_join(out, folder, "levels") && paths_is_folder(out)) /* not yet installed */
            return;
        if (beside_as_installed(out, folder))
            return;
    }
    snprintf(out, PATH_MAX, "%s", LEVEL_FOLDER);
}

struct host places_host(void)
{
    struct host host;
    if (!paths_in_xdg_folder(host.folder, "XDG_DATA_HOME", ".local/share", "wallkick"))
        host.folder[0] = '\0';
    return host;
}

bool places_settings(char out[static PATH_MAX])
{
    return paths_in_xdg_folder(out, "XDG_CONFIG_HOME", ".config", "wallkick/settings");
}
