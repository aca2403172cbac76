#include "records/ace.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "format/level_file.h"
#include "format/record.h"

bool ace_load(const char *level_path, const struct level *level, struct tape *tape)
{
    const size_t stem =
        strlen(level_path) - (level_has_suffix(level_path) ? strlen(LEVEL_SUFFIX) : 0);
    struct diagnostics ignored = {0};
    struct record record = {0};
    struct file file;
    char path[PATH_MAX + 8];
    snprintf(path, sizeof path, "%.*s.ace", (int)stem, level_path);
    const bool wins = file_read(path, &file, &ignored) &&
                      record_parse(file_span(file), level, &record) == RECORD_SOUND &&
                      tape_copy(tape, &record.fastest);
    record_free(&record);
    free(file.bytes);
    diagnostics_free(&ignored);
    return wins;
}
