#include "usage.h"

#include <stdio.h>
#include <stdlib.h>

#include "files.h"

/* Returns 0 if there is no such line, as for a process that has ended. */
static long status_figure(pid_t pid, const char *label)
{
    char path[64];
    struct buffer status = {0};
    snprintf(path, sizeof path, "/proc/%ld/status", (long)pid);
    scratch_read(path, &status);
    const char *line = strstr(status.bytes, label);
    const long figure = line ? strtol(line + strlen(label), NULL, 10) : 0;
    buffer_free(&status);
    return figure;
}

long usage_resident_kib(pid_t pid)
{
    const long kib = status_figure(pid, "RssAnon:");
    ck_assert_int_gt(kib, 0);
    return kib;
}

size_t usage_descriptors(pid_t pid)
{
    char pattern[64];
    snprintf(pattern, sizeof pattern, "/proc/%ld/fd/*", (long)pid);
    const size_t count = count_files(pattern);
    ck_assert_uint_gt(count, 0);
    return count;
}

bool usage_is_alive(pid_t pid)
{
    return status_figure(pid, "VmSize:") > 0;
}
