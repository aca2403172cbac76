#include "app/paths.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <uv.h>

#include "core/array.h"
#include "core/text.h"
#include "format/level_file.h"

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

/* Editors keep their swap and lock files under hidden names. */
static int is_visible(const struct dirent *file)
{
    return file->d_name[0] != '.';
}

/* A name that was probably meant as a level's. Backups and replays of a level are not. */
static bool is_near_miss(const char *name)
{
    static const char *const other_kinds[] = {".bak", ".old", ".orig",   ".rej",
                                              ".swp", ".tmp", ".replay", NULL};
    const char *ending = strrchr(name, '.');
    if (!ending || strchr("~#", ending[strlen(ending) - 1]))
        return false;
    return span_is(span_of(ending), ".lvl") ||
           (strcasestr(name, LEVEL_SUFFIX) && span_find(span_of(ending), other_kinds) < 0);
}

static void explain_near_misses(char note[static LISTING_NOTE_SIZE], const char *first, int count)
{
    char raw[LISTING_NOTE_SIZE];
    char others[32] = "";
    if (count > 1)
        snprintf(others, sizeof others, " and %d more", count - 1);
    snprintf(raw, sizeof raw, "left out '%.*s'%s: a level's name must end in " LEVEL_SUFFIX,
             SPAN_QUOTED(span_of(first)), others);
    text_clean(note, LISTING_NOTE_SIZE, raw, strlen(raw));
}

/* Numbers compare by value, so that 2 comes before 10, and case is ignored. */
static int in_natural_order(const struct dirent **first, const struct dirent **second)
{
    const char *a = (*first)->d_name;
    const char *b = (*second)->d_name;
    while (*a && *b) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            char *a_end;
            char *b_end;
            const unsigned long long a_value = strtoull(a, &a_end, 10);
            const unsigned long long b_value = strtoull(b, &b_end, 10);
            if (a_value != b_value)
                return a_value < b_value ? -1 : 1;
            a = a_end;
            b = b_end;
        } else if (ascii_lower(*a) == ascii_lower(*b)) {
            a++;
            b++;
        } else {
            return (unsigned char)ascii_lower(*a) - (unsigned char)ascii_lower(*b);
        }
    }
    return strcmp((*first)->d_name, (*second)->d_name);
}

bool paths_add_to_listing(struct listing *listing, const char *path)
{
    char **paths = (char **)array_make_room((void *)listing->paths, listing->count, sizeof *paths);
    if (!paths)
        return false;
    listing->paths = paths;
    paths[listing->count] = strdup(path);
    if (!paths[listing->count])
        return false;
    listing->count++;
    return true;
}

static int add_level(struct listing *listing, const char *folder, const char *name)
{
    char path[PATH_MAX];
    if (listing->count == LISTING_MAX_LEVELS)
        return E2BIG;
    if (!paths_join(path, folder, name))
        return ENAMETOOLONG;
    return paths_add_to_listing(listing, path) ? 0 : ENOMEM;
}

int paths_list_levels(const char *folder, struct listing *listing)
{
    struct dirent **files;
    *listing = (struct listing){0};
    const int count = scandir(folder, &files, is_visible, in_natural_order);
    if (count < 0)
        return errno;
    const char *first_miss = NULL;
    int misses = 0;
    int error = 0;
    for (int i = 0; i < count && error == 0; i++) {
        const char *name = files[i]->d_name;
        if (level_has_suffix(name))
            error = add_level(listing, folder, name);
        else if (is_near_miss(name) && misses++ == 0)
            first_miss = name;
    }
    if (error != 0)
        paths_free_listing(listing);
    else if (first_miss)
        explain_near_misses(listing->note, first_miss, misses);
    for (int i = 0; i < count; i++)
        free(files[i]);
    free((void *)files);
    return error;
}

void paths_free_listing(struct listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->paths[i]);
    free((void *)listing->paths);
    *listing = (struct listing){0};
}
