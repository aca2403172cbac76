#include "subject.h"

#include <limits.h>
#include <stdlib.h>

#include "format/level_file.h"
#include "report.h"

static const char *path_from(const char *variable)
{
    const char *path = getenv(variable);
    if (!path || path[0] != '/')
        report_failure("%s must be an absolute path; \"make bench\" sets it", variable);
    return path;
}

const char *subject_game(void)
{
    return path_from("WALLKICK");
}

const char *subject_levels(void)
{
    static char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/levels", path_from("SOURCE_DIR"));
    return folder;
}

glob_t subject_level_paths(void)
{
    glob_t levels;
    char pattern[PATH_MAX + sizeof "/*" LEVEL_SUFFIX];
    snprintf(pattern, sizeof pattern, "%s/*" LEVEL_SUFFIX, subject_levels());
    if (glob(pattern, 0, NULL, &levels) != 0)
        report_failure("there are no levels in %s", subject_levels());
    return levels;
}
