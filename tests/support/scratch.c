#include "scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "must.h"

void scratch_create(struct scratch *scratch)
{
    const char *parent = getenv("TMPDIR");
    snprintf(scratch->path, sizeof scratch->path, "%s/wallkick-XXXXXX",
             parent && *parent == '/' ? parent : "/tmp");
    must(mkdtemp(scratch->path) != NULL, "make a scratch folder");
}

static void export_path(const char *name, const struct scratch *scratch, const char *suffix)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s%s", scratch->path, suffix);
    must(setenv(name, path, true) == 0, "set the environment");
}

void scratch_move_in(const struct scratch *scratch)
{
    must(chdir(scratch->path) == 0, "enter the scratch folder");
    export_path("HOME", scratch, "");
    export_path("XDG_DATA_HOME", scratch, "/data");
    export_path("XDG_CONFIG_HOME", scratch, "/config");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void scratch_remove(const struct scratch *scratch)
{
    must(nftw(scratch->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0,
         "remove the scratch folder");
}

static void make_parents(const char *path)
{
    char parent[PATH_MAX];
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0777);
    }
}

void scratch_write(const char *path, const char *text)
{
    make_parents(path);
    FILE *file = fopen(path, "w");
    must(file != NULL, "create a scratch file");
    const bool written = fputs(text, file) >= 0;
    must(fclose(file) == 0 && written, "write a scratch file");
}

bool scratch_read(const char *path, struct buffer *contents)
{
    buffer_keep(contents, 0);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    while (!feof(file) && !ferror(file)) {
        const size_t length = fread(buffer_reserve(contents, BUFSIZ), 1, BUFSIZ, file);
        buffer_keep(contents, contents->length + length);
    }
    fclose(file);
    return true;
}
