#include "base/diagnostics.h"

#include <limits.h>
#include <stdarg.h>
#include <string.h>

#include "base/array.h"
#include "base/span.h"
#include "base/text.h"

static const struct diagnostic out_of_memory = {{1, 1}, true, "out of memory"};

static bool comes_before(struct place a, struct place b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

void diagnostics_add(struct diagnostics *list, bool is_error, struct place place,
                     const char *format, ...)
{
    list->errors += is_error;
    if (list->only_counts && list->count < DIAGNOSTICS_MAX) {
        list->count++;
        return;
    }
    if (list->count == DIAGNOSTICS_MAX || !ARRAY_MAKE_ROOM(list->all, list->count)) {
        list->left_out++;
        return;
    }
    struct diagnostic *all = list->all;
    size_t at = list->count++;
    for (; at > 0 && comes_before(place, all[at - 1].place); at--)
        all[at] = all[at - 1];

    char raw[2 * DIAGNOSTIC_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(raw, sizeof raw, format, values);
    va_end(values);
    all[at].place = place;
    all[at].is_error = is_error;
    text_clean(all[at].message, sizeof all[at].message, raw, strlen(raw));
}

void diagnostics_out_of_memory(struct diagnostics *list)
{
    diagnostics_error(list, out_of_memory.place, "%s", out_of_memory.message);
}

const struct diagnostic *diagnostics_first_error(const struct diagnostics *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->all[i].is_error)
            return &list->all[i];
    return &out_of_memory; /* counted, but there was no room to keep it */
}

void diagnostic_format(char *out, size_t size, const char *path, const struct diagnostic *item)
{
    text_clean(out, size, path, strlen(path));
    text_append(out, size, ":%d:%d: %s: %s", (int)item->place.line, (int)item->place.column,
                item->is_error ? "error" : "warning", item->message);
}

void diagnostics_summarise(const struct diagnostics *list, const char *name,
                           char out[static DIAGNOSTIC_SUMMARY_SIZE])
{
    const struct span whole = span_of(name);
    char brief[64];
    snprintf(brief, sizeof brief, "%.*s%s", SPAN_QUOTED(whole),
             (size_t)span_quoted_length(whole) < whole.length ? "..." : "");
    diagnostic_format(out, DIAGNOSTIC_SUMMARY_SIZE, brief, diagnostics_first_error(list));
}

void diagnostics_print(const struct diagnostics *list, const char *path, FILE *stream)
{
    char line[PATH_MAX + 2 * DIAGNOSTIC_SIZE];
    for (size_t i = 0; i < list->count; i++) {
        diagnostic_format(line, sizeof line, path, &list->all[i]);
        fprintf(stream, "%s\n", line);
    }
    if (list->left_out > 0) {
        text_clean(line, sizeof line, path, strlen(path));
        fprintf(stream, "%s: %zu more not shown\n", line, list->left_out);
    }
}

void diagnostics_free(struct diagnostics *list)
{
    free(list->all);
    *list = (struct diagnostics){0};
}
