#include "records/courses.h"

#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "format/level_file.h"

static size_t end_of_world(const struct catalog *catalog, size_t first)
{
    size_t end = first + 1;
    while (end < catalog->count &&
           strcmp(catalog->entries[end].world, catalog->entries[first].world) == 0)
        end++;
    return end;
}

bool courses_find(const struct catalog *catalog, size_t number, struct course_plan *found)
{
    *found = (struct course_plan){"The whole game", 0, catalog->count, 0};
    for (size_t first = 0, end; number > 0; first = end) {
        if (first == catalog->count)
            return false;
        end = end_of_world(catalog, first);
        *found = (struct course_plan){catalog->entries[first].world, first, end - first, 0};
        if (found->name[0] != '\0' && found->count < catalog->count)
            number--;
    }
    for (size_t i = 0; i < found->count; i++)
        found->fingerprint =
            course_fingerprint(found->fingerprint, catalog->entries[found->first + i].fingerprint);
    return true;
}

struct course *courses_load(const struct catalog *catalog, const struct course_plan *plan,
                            const struct course *whole)
{
    struct course *course = plan->count <= COURSE_MOST_LEVELS ? calloc(1, sizeof *course) : NULL;
    if (!course)
        return NULL;
    snprintf(course->name, sizeof course->name, "%s", plan->name);
    for (size_t i = 0; i < plan->count; i++) {
        const char *path = catalog->entries[plan->first + i].path;
        course->signatures[i] = paths_signature(path);
        struct level *level = whole ? level_hold(whole->levels[plan->first + i])
                                    : level_load(path, DIAGNOSTICS_IGNORED);
        if (level)
            course_add(course, level);
    }
    if (course->fingerprint == plan->fingerprint)
        return course;
    course_free(course);
    return NULL;
}

size_t courses_list_bests(const struct catalog *catalog, uint32_t *bests, size_t most)
{
    const struct store *store = &catalog->store;
    struct course *whole = NULL;
    struct course_plan plan;
    size_t number = 0;
    for (; number < most && courses_find(catalog, number, &plan); number++) {
        const struct course unread = {.fingerprint = plan.fingerprint};
        const bool has_record =
            store->wanted && store_signature(store, (struct contest){.course = &unread}) != 0;
        struct course *course = has_record ? courses_load(catalog, &plan, whole) : NULL;
        struct record best = {0};
        if (course)
            store_peek(store, (struct contest){.course = course}, &best);
        bests[number] = best.fastest.ticks;
        record_free(&best);
        if (number == 0)
            whole = course;
        else
            course_free(course);
    }
    course_free(whole);
    return number;
}
