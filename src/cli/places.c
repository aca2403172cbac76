#include "cli/places.h"

#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

/* For a moved installation: follows the relative path from BIN_FOLDER to LEVEL_FOLDER. */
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

char *places_installed_levels(void)
{
    static char levels[PATH_MAX];
    char program[PATH_MAX];
    size_t size = sizeof program;
    if (uv_exepath(program, &size) == 0) {
        char *folder = dirname(program);
        if (paths_join(levels, folder, "levels") && paths_is_folder(levels)) /* not yet installed */
            return levels;
        if (beside_as_installed(levels, folder))
            return levels;
    }
    snprintf(levels, sizeof levels, "%s", LEVEL_FOLDER);
    return levels;
}

struct host places_host(void)
{
    struct host host;
    snprintf(host.folder, sizeof host.folder, "%s",
             paths_in_xdg_folder("XDG_DATA_HOME", ".local/share", "wallkick").text);
    return host;
}

struct path places_settings(void)
{
    return paths_in_xdg_folder("XDG_CONFIG_HOME", ".config", "wallkick/settings");
}
