#include "files.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "support/must.h"

void write_plain(const char *path, size_t columns, size_t rows)
{
    struct buffer map = {0};
    buffer_repeat(&map, "E", 1);
    buffer_repeat(&map, "\n", rows - 2);
    buffer_repeat(&map, "@\n", 1);
    buffer_repeat(&map, "#", columns);
    scratch_write(path, map.bytes);
    buffer_free(&map);
}

void install_game(void)
{
    static char copy[PATH_MAX];
    SHELL("mkdir -p bin/levels");
    ck_assert_int_eq(command_run((struct launch){.argv = LIST("cp", wallkick, "bin/wallkick")}), 0);
    must(realpath("bin/wallkick", copy) != NULL, "find the installed game");
    wallkick = copy;
}

const char *file_text(const char *path)
{
    static struct buffer text;
    ck_assert_msg(scratch_read(path, &text), "cannot read %s", path);
    return text.bytes;
}

static size_t match(const char *pattern, char first[static PATH_MAX])
{
    glob_t found = {0};
    const size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    snprintf(first, PATH_MAX, "%s", count > 0 ? found.gl_pathv[0] : "");
    globfree(&found);
    return count;
}

const char *only_file(const char *pattern)
{
    static char path[PATH_MAX];
    const size_t count = match(pattern, path);
    ck_assert_msg(count == 1, "%zu files match %s", count, pattern);
    return path;
}

size_t count_files(const char *pattern)
{
    char path[PATH_MAX];
    return match(pattern, path);
}

size_t count_in(const char *text, const char *part)
{
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}
