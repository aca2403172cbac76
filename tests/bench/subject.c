#include "subject.h"

#include <limits.h>
#include <stdlib.h>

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
