/* Measures the game against its speed targets. A miss is a result; failing to measure is an error.
 */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "cases.h"
#include "report.h"
#include "sections.h"

static const struct section {
    const char *name, *measures;
    void (*run)(void);
} sections[] = {
    {"core", "ticks a second on one core", bench_core},
    {"start", "from exec to the first frame", bench_start},
    {"latency", "from a key to the screen", bench_latency},
    {"scroll", "running left and right, jumping", bench_scroll},
    {"idle", "while nothing happens", bench_idle},
    {"link", "slow, distant and stalled terminals", bench_link},
    {"reload", "from a save to the screen", bench_reload},
    {"solve", "the route search, on generated hills 60 rows high", bench_solve},
    {"shipped", "the game's own levels", bench_shipped},
    {"fastest", "solve --fastest, on the game's own levels", bench_fastest},
    {"rate", "the model player, on the game's own levels", bench_rate},
    {"scale", "the usual size, ten times it, and the limit", bench_scale},
    {"board", "the leaderboard of a busy host", bench_board},
    {"crowd", "many guests at once", bench_crowd},
    {"company", "players on one level, who see each other", bench_company},
    {"rivals", "other terminal games under the same probe", bench_rivals},
};

static const struct section *find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        if (strcmp(sections[i].name, name) == 0)
            return &sections[i];
    return NULL;
}

static void run(const struct section *section)
{
    printf("\n%s: %s\n", section->name, section->measures);
    section->run();
}

static int refuse(const char *name)
{
    fprintf(stderr, "There is no section '%s'. Name any of these, or none to run all:\n", name);
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        fprintf(stderr, "  %-8s %s\n", sections[i].name, sections[i].measures);
    return 2;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (!find(argv[i]))
            return refuse(argv[i]);
    setvbuf(stdout, NULL, _IOLBF, 0);
    report_begin();
    for (int i = 1; i < argc; i++)
        run(find(argv[i]));
    for (size_t i = 0; argc == 1 && i < COUNT_OF(sections); i++)
        run(&sections[i]);
    report_end();
    if (cases_failed() == 0)
        return EXIT_SUCCESS;
    printf("*** %zu cases NOT MEASURED\n", cases_failed());
    return EXIT_FAILURE;
}
