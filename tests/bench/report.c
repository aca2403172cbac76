#include "report.h"

#include <math.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <uv.h>

#include "cases.h"

enum {
    NAME_WIDTH = 44
};

static struct tally {
    atomic_uint met, missed;
} * tally;

void report_begin(void)
{
    tally = cases_share(sizeof *tally);
    double load;
    if (getloadavg(&load, 1) == 1)
        printf("%s on %u cores, with a load average of %.2f\n", PACKAGE_STRING,
               uv_available_parallelism(), load);
}

PRINTF_LIKE(2, 0)
static void print_line(const char *opening, const char *format, va_list values)
{
    fputs(opening, stdout);
    vprintf(format, values);
    putchar('\n');
}

void report_case(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_line("  ", format, values);
    va_end(values);
}

void report_note(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_line("      ", format, values);
    va_end(values);
}

void report_failure(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_line("    *** NOT MEASURED: ", format, values);
    va_end(values);
    exit(EXIT_FAILURE);
}

static const char *judge(bool met)
{
    atomic_fetch_add(met ? &tally->met : &tally->missed, 1);
    return met ? "met" : "MISSED";
}

/* About three significant digits. */
static int decimals_for(double value)
{
    if (value >= 100 || value == floor(value))
        return 0;
    if (value < 0.1)
        return 3;
    return value >= 10 ? 1 : 2;
}

void report_figure(const char *name, double value, const char *unit, struct target target)
{
    if (!isfinite(value))
        report_failure("%s", name);
    printf("    %-*s %8.*f ", NAME_WIDTH, name, decimals_for(value), value);
    if (target.bound == BOUND_NONE)
        printf("%s\n", unit);
    else if (target.bound == BOUND_AT_MOST)
        printf("%-9s <= %-6g %s\n", unit, target.limit, judge(value <= target.limit));
    else
        printf("%-9s >= %-6g %s\n", unit, target.limit, judge(value >= target.limit));
}

void report_fact(const char *name, bool holds)
{
    printf("    %-*s %8s %-19s %s\n", NAME_WIDTH, name, holds ? "yes" : "no", "", judge(holds));
}

void report_end(void)
{
    printf("\n%u targets met, %u missed\n", atomic_load(&tally->met), atomic_load(&tally->missed));
}
