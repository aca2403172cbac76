#include "app/catalog.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>

#include "app/complain.h"
#include "app/paths.h"
#include "core/array.h"
#include "core/text.h"
#include "format/file.h"
#include "format/level_file.h"

struct entry *catalog_add_file(struct catalog *catalog, const char *path)
{
    struct entry *entries = array_make_room(catalog->entries, catalog->count, sizeof *entries);
    if (!entries)
        return NULL;
    catalog->entries = entries;
    entries[catalog->count] = (struct entry){.path = strdup(path)};
    return entries[catalog->count].path ? &entries[catalog->count++] : NULL;
}

void catalog_adopt(struct catalog *catalog, struct entry *entry, const struct level *level)
{
    memcpy(entry->title, level->title, sizeof entry->title);
    memcpy(entry->world, level->world, sizeof entry->world);
    entry->error[0] = '\0';
    entry->par_ticks = level->par_ticks;
    entry->gem_count = level->gem_count;
    if (entry->fingerprint == level->fingerprint)
        return;
    entry->fingerprint = level->fingerprint;
    record_free(&entry->record);
    const struct store_report report = store_load(catalog->store, level, &entry->record);
    if (report.text[0] != '\0')
        catalog->report = report;
}

struct level *catalog_load(struct catalog *catalog, struct entry *entry)
{
    struct diagnostics diagnostics = {0};
    struct level *level = level_load(entry->path, &diagnostics);
    const char *name = file_base_name(entry->path);
    if (level) {
        catalog_adopt(catalog, entry, level);
    } else {
        text_clean(entry->title, sizeof entry->title, name, strlen(name));
        diagnostics_summarise(&diagnostics, name, entry->error);
    }
    diagnostics_free(&diagnostics);
    return level;
}

/* Editors keep their swap and lock files under hidden names. */
static int is_level(const struct dirent *file)
{
    return file->d_name[0] != '.' && level_has_suffix(file->d_name);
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

bool catalog_add_folder(struct catalog *catalog, const char *folder)
{
    struct dirent **files;
    const int count = scandir(folder, &files, is_level, in_natural_order);
    if (count < 0)
        return complain("cannot read the levels in '%s': %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX];
        struct entry *entry = NULL;
        if (count <= CATALOG_MAX_LEVELS && paths_join(path, folder, files[i]->d_name))
            entry = catalog_add_file(catalog, path);
        if (entry)
            level_free(catalog_load(catalog, entry));
        free(files[i]);
    }
    free((void *)files);
    if (count > CATALOG_MAX_LEVELS)
        return complain("'%s' is over the limit of %d levels", folder, CATALOG_MAX_LEVELS);
    return catalog->count > 0 ||
           complain("no " LEVEL_SUFFIX " files in '%s'; start one with wallkick new", folder);
}

size_t catalog_next_unfinished(const struct catalog *catalog)
{
    for (size_t i = 0; i < catalog->count; i++)
        if (catalog->entries[i].record.fastest.ticks == 0 && catalog->entries[i].error[0] == '\0')
            return i;
    return 0;
}

struct totals catalog_totals(const struct catalog *catalog)
{
    struct totals totals = {0};
    for (size_t i = 0; i < catalog->count; i++) {
        const struct entry *entry = &catalog->entries[i];
        const uint32_t ticks = entry->record.fastest.ticks;
        totals.won += ticks > 0;
        totals.gold += medal_for(ticks, entry->par_ticks) == MEDAL_GOLD;
        totals.gems += entry->record.most_gems;
        totals.gems_offered += (uint32_t)entry->gem_count;
        totals.ticks += ticks;
    }
    return totals;
}

enum medal medal_for(uint32_t ticks, uint32_t par_ticks)
{
    if (ticks == 0 || par_ticks == 0)
        return MEDAL_NONE;
    if (ticks <= par_ticks)
        return MEDAL_GOLD;
    return 2 * ticks <= 3 * par_ticks ? MEDAL_SILVER : MEDAL_BRONZE;
}

const char *medal_name(enum medal medal)
{
    static const char *const names[] = {"", "bronze", "silver", "gold"};
    return names[medal];
}

void catalog_free(struct catalog *catalog)
{
    for (size_t i = 0; i < catalog->count; i++) {
        free(catalog->entries[i].path);
        record_free(&catalog->entries[i].record);
    }
    free(catalog->entries);
}
