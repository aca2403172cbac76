#include "usage.h"

#include <glob.h>
#include <time.h>

#include "must.h"

/* The process's files that match a pattern. The caller frees the list with globfree. */
static glob_t find_files(pid_t process, const char *pattern)
{
    char path[64];
    glob_t found = {0};
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)process, pattern);
    glob(path, 0, NULL, &found);
    return found;
}

/* Adds up a "Name: number" line over the files that match. It is -1 if none has such a line. */
static double sum_field(pid_t process, const char *pattern, const char *name)
{
    char line[256];
    glob_t found = find_files(process, pattern);
    double sum = -1;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        if (!file)
            continue; /* a thread that has just ended */
        while (fgets(line, sizeof line, file))
            if (strncmp(line, name, strlen(name)) == 0)
                sum = (sum < 0 ? 0 : sum) + strtod(line + strlen(name), NULL);
        fclose(file);
    }
    globfree(&found);
    return sum;
}

static double required_field(pid_t process, const char *pattern, const char *name)
{
    const double sum = sum_field(process, pattern, name);
    must(sum >= 0, "read a process's figures from /proc");
    return sum;
}

static double clock_ms(clockid_t clock)
{
    struct timespec time;
    must(clock_gettime(clock, &time) == 0, "read a clock");
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

struct usage usage_of(pid_t process)
{
    clockid_t clock;
    errno = clock_getcpuclockid(process, &clock);
    must(errno == 0, "find a process's CPU clock");
    return (struct usage){clock_ms(CLOCK_MONOTONIC), clock_ms(clock),
                          required_field(process, "task/*/status", "voluntary_ctxt_switches:")};
}

double usage_seconds(struct usage from, struct usage to)
{
    return (to.at_ms - from.at_ms) / 1000;
}

double usage_cpu_percent(struct usage from, struct usage to)
{
    return 100 * (to.cpu_ms - from.cpu_ms) / (to.at_ms - from.at_ms);
}

double usage_resident_mib(pid_t process)
{
    return required_field(process, "smaps_rollup", "Rss:") / 1024;
}

double usage_proportional_mib(pid_t process)
{
    return required_field(process, "smaps_rollup", "Pss:") / 1024;
}

long usage_resident_kib(pid_t process)
{
    return (long)required_field(process, "status", "RssAnon:");
}

size_t usage_descriptors(pid_t process)
{
    glob_t found = find_files(process, "fd/*");
    const size_t count = found.gl_pathc;
    globfree(&found);
    must(count > 0, "list a process's descriptors");
    return count;
}

bool usage_is_alive(pid_t process)
{
    return sum_field(process, "status", "VmSize:") > 0;
}
