#include "app/complain.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <string.h>

#include "core/text.h"
#include "format/level_file.h"

bool complain(const char *format, ...)
{
    char raw[PATH_MAX + DIAGNOSTIC_SIZE];
    char clean[sizeof raw];
    va_list values;
    va_start(values, format);
    vsnprintf(raw, sizeof raw, format, values);
    va_end(values);
    text_clean(clean, sizeof clean, raw, strlen(raw));
    fprintf(stderr, "wallkick: %s\n", clean);
    return false;
}

void complain_about_file(const char *path, struct diagnostics *diagnostics)
{
    diagnostics_print(diagnostics, path, stderr);
    diagnostics_free(diagnostics);
}

struct level *load_level_or_complain(const char *path)
{
    struct diagnostics diagnostics = {0};
    struct level *level = level_load(path, &diagnostics);
    if (!level)
        diagnostics_print(&diagnostics, path, stderr);
    diagnostics_free(&diagnostics);
    return level;
}

bool list_levels_or_complain(const char *folder, struct listing *listing)
{
    const int error = paths_list_levels(folder, listing);
    if (error == E2BIG)
        return complain("'%s' is over the limit of %d levels", folder, LISTING_MAX_LEVELS);
    if (error != 0)
        return complain("cannot read the levels in '%s': %s", folder, strerror(error));
    return listing->count > 0 ||
           complain("no " LEVEL_SUFFIX " files in '%s'; %s", folder,
                    listing->note[0] ? listing->note : "start one with wallkick new");
}

static bool gather_file(const char *path, struct listing *levels)
{
    return paths_add_to_listing(levels, path) || complain("out of memory");
}

static bool gather_folder(const char *folder, struct listing *levels)
{
    struct listing inside;
    bool whole = list_levels_or_complain(folder, &inside);
    if (whole && inside.note[0])
        complain("%s: %s", folder, inside.note);
    for (size_t i = 0; whole && i < inside.count; i++)
        whole = gather_file(inside.paths[i], levels);
    paths_free_listing(&inside);
    return whole;
}

bool gather_levels_or_complain(char *const *paths, size_t count, struct listing *levels)
{
    bool whole = true;
    *levels = (struct listing){0};
    for (size_t i = 0; i < count; i++)
        if (!(paths_is_folder(paths[i]) ? gather_folder : gather_file)(paths[i], levels))
            whole = false;
    return whole;
}
