#include "base/complain.h"

#include <limits.h>
#include <stdarg.h>
#include <string.h>

#include "base/text.h"

bool complain(const char *format, ...)
{
    char raw[PATH_MAX + DIAGNOSTIC_SIZE];
    char clean[sizeof raw];
    va_list values;
    va_start(values, format);
    vsnprintf(raw, sizeof raw, format, values);
    va_end(values);
    text_clean(clean, sizeof clean, raw, strlen(raw));
    fprintf(stderr, "wallkick: %s\n", clean);
    return false;
}

void complain_about_file(const char *path, struct diagnostics *diagnostics)
{
    diagnostics_print(diagnostics, path, stderr);
    diagnostics_free(diagnostics);
}
