#include "records/ace.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/paths.h"
#include "format/level_file.h"
#include "format/record.h"

static struct path ace_path(const char *level_path)
{
    struct path path;
    const size_t stem =
        strlen(level_path) - (level_has_suffix(level_path) ? strlen(LEVEL_SUFFIX) : 0);
    const int length = snprintf(path.text, PATH_MAX, "%.*s.ace", (int)stem, level_path);
    return length < PATH_MAX ? path : (struct path){""};
}

bool ace_exists(const char *level_path)
{
    return access(ace_path(level_path).text, F_OK) == 0;
}

bool ace_load(const char *level_path, const struct level *level, struct tape *tape)
{
    struct record record = {0};
    struct file file;
    const bool wins = file_read(ace_path(level_path).text, &file, DIAGNOSTICS_IGNORED) &&
                      record_parse(file_span(file), level, &record) == RECORD_SOUND &&
                      tape_copy(tape, &record.fastest);
    record_free(&record);
    free(file.bytes);
    return wins;
}
