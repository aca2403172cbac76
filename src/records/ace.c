#include "records/ace.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "format/level_file.h"
#include "format/record.h"

static const char *ace_path(char out[static PATH_MAX + 8], const char *level_path)
{
    const size_t stem =
        strlen(level_path) - (level_has_suffix(level_path) ? strlen(LEVEL_SUFFIX) : 0);
    snprintf(out, PATH_MAX + 8, "%.*s.ace", (int)stem, level_path);
    return out;
}

bool ace_exists(const char *level_path)
{
    char path[PATH_MAX + 8];
    return access(ace_path(path, level_path), F_OK) == 0;
}

bool ace_load(const char *level_path, const struct level *level, struct tape *tape)
{
    struct record record = {0};
    struct file file;
    char path[PATH_MAX + 8];
    const bool wins = file_read(ace_path(path, level_path), &file, DIAGNOSTICS_IGNORED) &&
                      record_parse(file_span(file), level, &record) == RECORD_SOUND &&
                      tape_copy(tape, &record.fastest);
    record_free(&record);
    free(file.bytes);
    return wins;
}
