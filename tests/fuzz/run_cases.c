/* Runs each target on its seeds and past findings. It needs neither clang nor libFuzzer. */
#include <glob.h>
#include <limits.h>
#include <stdlib.h>

#include "base/file.h"
#include "promises.h"
#include "targets.h"

static void run_case(const struct target *target, const char *path)
{
    struct diagnostics report = {0};
    struct file file;
    fprintf(stderr, "%s\n", path);
    REQUIRE(file_read(path, &file, &report));
    target->run(file_span(file));
    free(file.bytes);
}

int main(void)
{
    const char *top = getenv("SOURCE_DIR"); /* set by "make check" */
    for (const struct target *target = targets; target->name; target++) {
        char pattern[PATH_MAX];
        glob_t cases;
        snprintf(pattern, sizeof pattern, "%s/tests/fuzz/cases/%s/*", top ? top : ".",
                 target->name);
        REQUIRE(glob(pattern, 0, NULL, &cases) == 0);
        for (size_t i = 0; i < cases.gl_pathc; i++)
            run_case(target, cases.gl_pathv[i]);
        globfree(&cases);
    }
    return EXIT_SUCCESS;
}
