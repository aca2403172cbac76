#include "usage.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "report.h"
#include "samples.h"

/* Adds up a "Name: number" line over the process's files that match a pattern. */
static double sum_field(pid_t process, const char *files, const char *name)
{
    char text[256];
    glob_t found;
    double sum = 0;
    bool seen = false;
    snprintf(text, sizeof text, "/proc/%ld/%s", (long)process, files);
    if (glob(text, 0, NULL, &found) != 0)
        report_failure("there is no %s", text);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        if (!file)
            continue; /* a thread that has just ended */
        while (fgets(text, sizeof text, file))
            if (strncmp(text, name, strlen(name)) == 0) {
                sum += strtod(text + strlen(name), NULL);
                seen = true;
            }
        fclose(file);
    }
    globfree(&found);
    if (!seen)
        report_failure("process %ld has no %s in %s", (long)process, name, files);
    return sum;
}

struct usage usage_of(pid_t process)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
        report_failure("process %ld has no CPU clock", (long)process);
    return (struct usage){now_ms(), (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6,
                          sum_field(process, "task/*/status", "voluntary_ctxt_switches:")};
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
    return sum_field(process, "smaps_rollup", "Rss:") / 1024;
}

double usage_proportional_mib(pid_t process)
{
    return sum_field(process, "smaps_rollup", "Pss:") / 1024;
}
