#include "app/paths.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <uv.h>

bool paths_join(char out[static PATH_MAX], const char *folder, const char *name)
{
    const bool has_slash = *folder && folder[strlen(folder) - 1] == '/';
    return snprintf(out, PATH_MAX, "%s%s%s", folder, has_slash ? "" : "/", name) < PATH_MAX;
}

bool paths_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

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

void paths_installed_levels(char out[static PATH_MAX])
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

/* The XDG specification has an empty or relative value ignored. */
static bool in_xdg_folder(char out[static PATH_MAX], const char *variable, const char *under_home,
                          const char *name)
{
    const char *set = getenv(variable);
    char home[PATH_MAX];
    char base[PATH_MAX];
    size_t size = sizeof home;
    if (set && set[0] == '/')
        return paths_join(out, set, name);
    return uv_os_homedir(home, &size) == 0 && home[0] == '/' &&
           paths_join(base, home, under_home) && paths_join(out, base, name);
}

bool paths_records(char out[static PATH_MAX], const char *player)
{
    char name[NAME_MAX];
    snprintf(name, sizeof name, "wallkick/%s%s", player ? "players/" : "records",
             player ? player : "");
    return in_xdg_folder(out, "XDG_DATA_HOME", ".local/share", name);
}

bool paths_settings(char out[static PATH_MAX])
{
    return in_xdg_folder(out, "XDG_CONFIG_HOME", ".config", "wallkick/settings");
}
