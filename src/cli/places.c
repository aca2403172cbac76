#include "cli/places.h"

#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

/* For a moved installation: follows the relative path from BIN_FOLDER to LEVEL_FOLDER. */
static struct path beside_as_installed(char *program_folder)
{
    static const char bin[] = BIN_FOLDER "/";
    static const char levels[] = LEVEL_FOLDER;
    size_t shared = 0;
    for (size_t i = 0; bin[i] != '\0' && bin[i] == levels[i]; i++)
        if (bin[i] == '/')
            shared = i + 1;
    for (const char *slash = strchr(bin + shared, '/'); slash; slash = strchr(slash + 1, '/'))
        program_folder = dirname(program_folder);
    return paths_within(program_folder, levels + shared);
}

char *places_installed_levels(void)
{
    static struct path levels;
    char program[PATH_MAX];
    size_t size = sizeof program;
    if (uv_exepath(program, &size) == 0) {
        char *folder = dirname(program);
        levels = paths_within(folder, "levels"); /* not yet installed */
        if (!paths_is_folder(levels.text))
            levels = beside_as_installed(folder);
    }
    if (!paths_is_folder(levels.text))
        levels = (struct path){LEVEL_FOLDER};
    return levels.text;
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
