#include "records/listing.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>

#include "base/array.h"
#include "base/paths.h"
#include "base/text.h"
#include "format/level_file.h"

/* A name that was probably meant as a level's. Backups and replays of a level are not. */
static bool is_near_miss(const char *name)
{
    static const char *const other_kinds[] = {".bak", ".old", ".orig",   ".rej",
                                              ".swp", ".tmp", ".replay", NULL};
    const char *ending = strrchr(name, '.');
    if (!ending || strchr("~#", ending[strlen(ending) - 1]))
        return false;
    return span_is(span_of(ending), ".lvl") ||
           (strcasestr(name, LEVEL_SUFFIX) && span_find(span_of(ending), other_kinds) < 0);
}

/* Editors keep their swap and lock files under hidden names. */
static int is_of_interest(const struct dirent *file)
{
    const char *name = file->d_name;
    return name[0] != '.' && (level_has_suffix(name) || is_near_miss(name));
}

static void explain_near_misses(char note[static LISTING_NOTE_SIZE], const char *first, int count)
{
    char raw[LISTING_NOTE_SIZE];
    char others[32] = "";
    if (count > 1)
        snprintf(others, sizeof others, " and %d more", count - 1);
    snprintf(raw, sizeof raw, "left out '%.*s'%s: a level's name must end in " LEVEL_SUFFIX,
             SPAN_QUOTED(span_of(first)), others);
    text_clean(note, LISTING_NOTE_SIZE, raw, strlen(raw));
}

/* Numbers compare by value, so that 2 comes before 10, and case is ignored. */
static int in_natural_order(const struct dirent **first, const struct dirent **second)
{
    const char *a = (*first)->d_name;
    const char *b = (*second)->d_name;
    while (*a && *b) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            char *a_end;
            char *b_end;
            const unsigned long long a_value = strtoull(a, &a_end, 10);
            const unsigned long long b_value = strtoull(b, &b_end, 10);
            if (a_value != b_value)
                return a_value < b_value ? -1 : 1;
            a = a_end;
            b = b_end;
        } else if (ascii_lower(*a) == ascii_lower(*b)) {
            a++;
            b++;
        } else {
            return (unsigned char)ascii_lower(*a) - (unsigned char)ascii_lower(*b);
        }
    }
    return strcmp((*first)->d_name, (*second)->d_name);
}

bool listing_add(struct listing *listing, const char *path)
{
    char *copy = ARRAY_MAKE_ROOM(listing->paths, listing->count) ? strdup(path) : NULL;
    if (copy)
        listing->paths[listing->count++] = copy;
    return copy != NULL;
}

static int add_level(struct listing *listing, const char *folder, const char *name)
{
    const struct path path = paths_within(folder, name);
    if (listing->count == LISTING_MAX_LEVELS)
        return E2BIG;
    if (path.text[0] == '\0')
        return ENAMETOOLONG;
    return listing_add(listing, path.text) ? 0 : ENOMEM;
}

int listing_read(const char *folder, struct listing *listing)
{
    struct dirent **files;
    *listing = (struct listing){0};
    const int count = scandir(folder, &files, is_of_interest, in_natural_order);
    if (count < 0)
        return errno;
    const char *first_miss = NULL;
    int misses = 0;
    int error = 0;
    for (int i = 0; i < count && error == 0; i++) {
        const char *name = files[i]->d_name;
        if (level_has_suffix(name))
            error = add_level(listing, folder, name);
        else if (misses++ == 0)
            first_miss = name;
    }
    if (error != 0)
        listing_free(listing);
    else if (first_miss)
        explain_near_misses(listing->note, first_miss, misses);
    for (int i = 0; i < count; i++)
        free(files[i]);
    free((void *)files);
    return error;
}

void listing_free(struct listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->paths[i]);
    free((void *)listing->paths);
    *listing = (struct listing){0};
}
