#include "records/catalog.h"

#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/text.h"
#include "format/level_file.h"
#include "records/ace.h"

struct entry *catalog_add_file(struct catalog *catalog, const char *path)
{
    char *copy = ARRAY_MAKE_ROOM(catalog->entries, catalog->count) ? strdup(path) : NULL;
    if (!copy)
        return NULL;
    catalog->entries[catalog->count] = (struct entry){.path = copy};
    return &catalog->entries[catalog->count++];
}

static void describe(struct catalog *catalog, struct entry *entry, const struct level *level,
                     bool may_have_record)
{
    memcpy(entry->title, level->title, sizeof entry->title);
    memcpy(entry->world, level->world, sizeof entry->world);
    entry->error[0] = '\0';
    entry->targets = (struct targets){level->par_ticks, 0};
    entry->knows_ace = false;
    entry->gem_count = level->gem_count;
    if (entry->fingerprint == level->fingerprint)
        return;
    entry->fingerprint = level->fingerprint;
    record_free(&entry->record);
    if (!may_have_record)
        return;
    const struct store_report report = store_load(&catalog->store, level, &entry->record);
    if (report.text[0] != '\0')
        catalog->report = report;
}

static void note_ace(struct entry *entry, const struct level *level)
{
    struct tape ace = {0};
    if (level && level->fingerprint == entry->fingerprint)
        ace_load(entry->path, level, &ace);
    entry->targets.ace_ticks = ace.ticks;
    entry->knows_ace = true;
    tape_free(&ace);
}

void catalog_adopt(struct catalog *catalog, struct entry *entry, const struct level *level)
{
    describe(catalog, entry, level, true);
    note_ace(entry, level);
}

enum medal catalog_medal(struct entry *entry, uint32_t ticks)
{
    if (!entry->knows_ace && medal_for(ticks, entry->targets) == MEDAL_GOLD) {
        struct level *level =
            ace_exists(entry->path) ? level_load(entry->path, DIAGNOSTICS_IGNORED) : NULL;
        note_ace(entry, level);
        level_free(level);
    }
    return medal_for(ticks, entry->targets);
}

size_t catalog_count_aces(struct catalog *catalog)
{
    size_t count = 0;
    for (struct entry *entry = catalog->entries; entry < catalog->entries + catalog->count; entry++)
        count += catalog_medal(entry, entry->record.fastest.ticks) == MEDAL_ACE;
    return count;
}

/* A level that is only listed need not be ready to play, unless it has a record to be checked. */
static struct level *load(struct catalog *catalog, struct entry *entry, bool is_for_play)
{
    struct diagnostics diagnostics = {0};
    struct level *level = level_skim(entry->path, is_for_play, &diagnostics);
    const bool is_played = level && (is_for_play || store_has_file(&catalog->store, level));
    if (is_played)
        level = level_made_ready(level, &diagnostics);
    const char *name = file_base_name(entry->path);
    if (level) {
        describe(catalog, entry, level, is_played);
    } else {
        text_clean(entry->title, sizeof entry->title, name, strlen(name));
        diagnostics_summarise(&diagnostics, name, entry->error);
    }
    diagnostics_free(&diagnostics);
    return level;
}

struct level *catalog_load(struct catalog *catalog, struct entry *entry)
{
    return load(catalog, entry, true);
}

void catalog_free(struct catalog *catalog)
{
    for (size_t i = 0; i < catalog->count; i++) {
        free(catalog->entries[i].path);
        record_free(&catalog->entries[i].record);
    }
    free(catalog->entries);
}

size_t catalog_find(const struct catalog *catalog, const char *path, size_t first)
{
    for (size_t i = 0; i < catalog->count; i++)
        if (strcmp(catalog->entries[(first + i) % catalog->count].path, path) == 0)
            return (first + i) % catalog->count;
    return catalog->count;
}

/* An entry that was there before keeps its record, which may not be on disk. */
static void take_over(struct entry *entry, struct entry *old)
{
    char *path = entry->path;
    *entry = *old;
    entry->path = path;
    old->record = (struct record){0};
}

void catalog_follow(struct catalog *catalog, const struct listing *listing)
{
    memcpy(catalog->note, listing->note, sizeof catalog->note);
    if (listing->count == 0)
        return;
    struct catalog old = {.entries = catalog->entries, .count = catalog->count};
    size_t likely = 0; /* both lists are in the same order */
    catalog->entries = NULL;
    catalog->count = 0;
    for (size_t i = 0; i < listing->count; i++) {
        struct entry *entry = catalog_add_file(catalog, listing->paths[i]);
        if (!entry)
            continue;
        const size_t found = catalog_find(&old, entry->path, likely);
        if (found < old.count) {
            take_over(entry, &old.entries[found]);
            likely = found + 1;
        }
        const uint64_t signature = paths_signature(entry->path);
        if (found == old.count || signature != entry->signature)
            level_free(load(catalog, entry, false));
        entry->signature = signature;
    }
    catalog_free(&old);
}

void catalog_merge_record(struct catalog *catalog, const struct level *level,
                          const struct record *record)
{
    for (size_t i = 0; i < catalog->count; i++)
        if (catalog->entries[i].fingerprint == level->fingerprint)
            record_merge(&catalog->entries[i].record, record);
}

size_t catalog_next_unfinished(const struct catalog *catalog)
{
    for (size_t i = 0; i < catalog->count; i++)
        if (!record_is_won(&catalog->entries[i].record) && catalog->entries[i].error[0] == '\0')
            return i;
    return 0;
}

struct totals catalog_totals(const struct catalog *catalog)
{
    struct totals totals = {0};
    for (size_t i = 0; i < catalog->count; i++) {
        const struct entry *entry = &catalog->entries[i];
        const uint32_t ticks = entry->record.fastest.ticks;
        totals.won += record_is_won(&entry->record);
        totals.gold += medal_for(ticks, entry->targets) >= MEDAL_GOLD;
        totals.gems += entry->record.most_gems;
        totals.gems_offered += (uint32_t)entry->gem_count;
        totals.ticks += ticks;
    }
    return totals;
}
