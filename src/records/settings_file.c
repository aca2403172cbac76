#include "records/settings_file.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/paths.h"

/* A missing file is no mistake, and gives the defaults. The caller frees the file's bytes. */
static bool read_settings(const char *path, struct file *file, struct settings *settings,
                          struct diagnostics *diagnostics)
{
    *file = (struct file){0};
    *settings = SETTINGS_DEFAULT;
    return access(path, F_OK) != 0 || (file_read(path, file, diagnostics) &&
                                       settings_parse(file_span(*file), settings, diagnostics));
}

bool settings_file_load(const char *path, struct settings *settings,
                        struct diagnostics *diagnostics)
{
    struct file file;
    const bool valid = read_settings(path, &file, settings, diagnostics);
    free(file.bytes);
    return valid;
}

/* It follows a symlink, as many people keep their settings elsewhere. */
static int write_settings(const char *path, const char *text)
{
    char other[PATH_MAX];
    snprintf(other, sizeof other, "%s", path);
    const int error = paths_make_folders(dirname(other));
    return error != 0 ? error : file_replace_text(realpath(path, other) ? other : path, text);
}

int settings_file_change(const char *path, const struct settings *before,
                         const struct settings *after)
{
    struct settings checked;
    struct file file;
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        return errno;
    const bool is_sound = read_settings(path, &file, &checked, DIAGNOSTICS_IGNORED);
    if (is_sound)
        settings_rewrite(stream, file.bytes ? file_span(file) : span_of(""), before, after);
    int error = fclose(stream) == 0 ? EINVAL : ENOMEM;
    if (is_sound && error != ENOMEM && settings_parse(span_of(text), &checked, DIAGNOSTICS_IGNORED))
        error = write_settings(path, text);
    free(file.bytes);
    free(text);
    return error;
}
