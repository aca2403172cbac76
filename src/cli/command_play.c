/* The two commands that run the game's screen: play and replay. */
#include "cli/commands.h"

#include <errno.h>
#include <string.h>

#include "app/mode.h"
#include "app/scores.h"
#include "app/session.h"
#include "base/complain.h"
#include "base/paths.h"
#include "cli/operands.h"
#include "cli/places.h"
#include "format/level_file.h"

static bool start_at(struct app *app, struct place place)
{
    const struct level *level = app_level(app);
    const struct cell cell = {place.column - 1, place.line - level->first_map_line};
    if (cell.row < 0 || cell.row >= level->rows || cell.column >= level->columns)
        return complain("--at %d:%d is outside the map, which is lines %d to %d, columns 1 to %d",
                        (int)place.line, (int)place.column, (int)level->first_map_line,
                        (int)(level->first_map_line + level->rows - 1), (int)level->columns);
    app->home = cell;
    session_restart(app);
    return true;
}

static bool open_level(struct app *app, const char *path)
{
    const struct options *options = app->options;
    if (options->resume)
        return complain("--continue takes a folder of levels, not one level");
    if (!catalog_add_file(&app->catalog, path))
        return complain("out of memory");
    session_prepare(app);
    struct level *level = operands_load_level(path);
    if (level)
        catalog_adopt(&app->catalog, app_entry(app), level);
    return session_begin(app, level) && (options->at.line == 0 || start_at(app, options->at)) &&
           (!options->record_path || operands_may_write_replay(options->record_path));
}

static bool open_folder(struct app *app, const char *folder)
{
    if (app->options->record_path || app->options->at.line != 0)
        return complain("--%s needs one level file", app->options->record_path ? "record" : "at");
    const int error = catalog_scan(&app->catalog, folder);
    if (error == E2BIG)
        return complain("'%s' is over the limit of %d levels", folder, LISTING_MAX_LEVELS);
    if (error != 0)
        return complain("cannot read the levels in '%s': %s", folder, strerror(error));
    if (app->catalog.count == 0)
        return complain("no " LEVEL_SUFFIX " files in '%s'; %s", folder,
                        app->catalog.note[0] ? app->catalog.note : "start one with wallkick new");
    menu_init(app);
    app->folder = folder;
    app->has_menu = true;
    app->chosen = catalog_next_unfinished(&app->catalog);
    if (app->options->resume)
        session_open(app, app->chosen);
    else
        menu_enter(app);
    scores_report_trouble(app);
    return true;
}

enum status command_play(const struct options *options)
{
    static struct app app;
    char installed[PATH_MAX];
    if (!app_init(&app, options))
        return STATUS_BAD_INPUT;
    app.store.wanted = !options->is_public || options->player;
    if (!places_records(app.store.folder, options->player))
        app.store.folder[0] = '\0';
    if (options->file_count == 0)
        places_installed_levels(installed);
    const char *path = options->file_count > 0 ? options->files[0] : installed;
    const bool is_folder = options->file_count == 0 || paths_is_folder(path);
    const bool ran =
        (is_folder ? open_folder(&app, path) : open_level(&app, path)) && app_run(&app);
    app_finish(&app);
    return ran && !app.scores.lost_recording ? STATUS_DONE : STATUS_BAD_INPUT;
}

enum status command_replay(const struct options *options)
{
    static struct app app;
    struct tape tape = {0};
    bool matches = true;
    if (!app_init(&app, options))
        return STATUS_BAD_INPUT;
    app.level = shared_level_new(
        operands_load_replay(options->files[0], options->files[1], &tape, &matches));
    if (app.level)
        watch_enter(&app, &tape, matches ? "Replay" : "Replay (does not match this level)");
    tape_free(&tape);
    const bool ran = app.level && app_run(&app);
    app_finish(&app);
    return ran ? STATUS_DONE : STATUS_BAD_INPUT;
}
