#include "cli/operands.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/file.h"
#include "base/paths.h"
#include "cli/places.h"
#include "format/level_file.h"
#include "format/replay.h"
#include "records/replay_files.h"
#include "records/store.h"

struct level *operands_load_level(const char *path)
{
    struct diagnostics diagnostics = {0};
    struct level *level = level_load(path, &diagnostics);
    if (!level)
        diagnostics_print(&diagnostics, path, stderr);
    diagnostics_free(&diagnostics);
    return level;
}

bool operands_list_folder(const char *folder, struct listing *listing)
{
    const int error = listing_read(folder, listing);
    if (error == E2BIG)
        return complain("'%s' is over the limit of %d levels", folder, LISTING_MAX_LEVELS);
    if (error != 0)
        return complain("cannot read the levels in '%s': %s", folder, strerror(error));
    return listing->count > 0 ||
           complain("no " LEVEL_SUFFIX " files in '%s'; %s", folder,
                    listing->note[0] ? listing->note : "start one with wallkick new");
}

static bool gather_file(const char *path, struct listing *levels)
{
    return listing_add(levels, path) || complain("out of memory");
}

static bool gather_folder(const char *folder, struct listing *levels)
{
    struct listing inside;
    bool whole = operands_list_folder(folder, &inside);
    if (whole && inside.note[0])
        complain("%s: %s", folder, inside.note);
    for (size_t i = 0; whole && i < inside.count; i++)
        whole = gather_file(inside.paths[i], levels);
    listing_free(&inside);
    return whole;
}

bool operands_gather_levels(char *const *paths, size_t count, struct listing *levels)
{
    bool whole = true;
    *levels = (struct listing){0};
    for (size_t i = 0; i < count; i++)
        if (!(paths_is_folder(paths[i]) ? gather_folder : gather_file)(paths[i], levels))
            whole = false;
    return whole;
}

struct level *operands_load_replay(const char *level_path, const char *replay_path,
                                   struct tape *tape, bool *matches)
{
    struct diagnostics diagnostics = {0};
    struct replay replay;
    struct state end;
    struct level *level = operands_load_level(level_path);
    if (replay_load(replay_path, &replay, &diagnostics) && level) {
        *matches = replay_verify(&replay, level, &end, &diagnostics);
        *tape = replay.tape;
        replay.tape = (struct tape){0};
    } else {
        level_free(level);
        level = NULL;
    }
    replay_free(&replay);
    complain_about_file(replay_path, &diagnostics);
    return level;
}

struct level *operands_load_run(const struct options *options, struct tape *tape, bool *matches)
{
    if (options->file_count > 1)
        return operands_load_replay(options->files[0], options->files[1], tape, matches);
    struct store store = {.host = places_host()};
    struct record record;
    struct level *level = operands_load_level(options->files[0]);
    if (!level)
        return NULL;
    store_choose(&store, options->player ? options->player : "");
    *matches = store_peek(&store, (struct contest){.level = level}, &record) &&
               tape_copy(tape, &record.fastest);
    record_free(&record);
    if (*matches)
        return level;
    complain("there is no best run of '%s' yet; win it first, or name a replay", options->files[0]);
    level_free(level);
    return NULL;
}

static bool holds_a_replay(const char *path)
{
    struct file file;
    const bool is_one =
        file_read(path, &file, DIAGNOSTICS_IGNORED) && replay_is_one(file_span(file));
    free(file.bytes);
    return is_one;
}

bool operands_may_write_replay(const char *path)
{
    struct stat status;
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    const bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode))
        return complain("cannot write '%s': it is a folder", path);
    if (exists && S_ISREG(status.st_mode) && status.st_size > 0 && !holds_a_replay(path))
        return complain("'%s' exists and is not a replay, so it is left alone", path);
    return access(exists ? path : dirname(folder), W_OK) == 0 ||
           complain("cannot write '%s': %s", path, strerror(errno));
}

bool operands_write_replay(const char *path, const struct level *level, const struct tape *tape)
{
    const int error = replay_files_write(path, level, tape, true);
    return error == 0 || complain("cannot write '%s': %s", path, strerror(error));
}

bool operands_cell_at(const struct level *level, struct place place, struct cell *cell)
{
    *cell = (struct cell){place.column - 1, place.line - level->first_map_line};
    if (cell->row < 0 || cell->row >= level->rows || cell->column >= level->columns)
        return complain("--at %d:%d is outside the map, which is lines %d to %d, columns 1 to %d",
                        (int)place.line, (int)place.column, (int)level->first_map_line,
                        (int)(level->first_map_line + level->rows - 1), (int)level->columns);
    return true;
}
