/* The two commands that run the game's screens: play and replay. */
#include "cli/commands.h"

#include <string.h>

#include "base/complain.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/operands.h"
#include "cli/places.h"
#include "cli/visit.h"
#include "ui/screens.h"

static bool start_at(struct session *session, struct place place)
{
    if (!operands_cell_at(session->run.level, place, &session->run.home))
        return false;
    session_restart(session);
    return true;
}

/* The ghost is named after its file. */
static bool race_ghost(struct session *session, const char *level_path, const char *path)
{
    struct tape tape = {0};
    bool matches = false;
    char name[sizeof session->run.rival_name];
    struct level *level = operands_load_replay(level_path, path, &tape, &matches);
    const char *file = file_base_name(path);
    text_clean(name, sizeof name, file, strcspn(file, "."));
    for (char *at = name; *at; at++)
        if (*at == '@' || (unsigned char)*at >= 0x80)
            *at = '_';
    if (level && !matches)
        complain("'%s' is not a run of this level, so it cannot be raced", path);
    run_set_rival(&session->run, &tape, name);
    session_restart(session);
    tape_free(&tape);
    level_free(level);
    return matches;
}

static bool open_level(struct session *session, const struct options *options, const char *path)
{
    if (options->resume)
        return complain("--continue takes a folder of levels, not one level");
    if (!catalog_add_file(session->catalog, path))
        return complain("out of memory");
    session_prepare(session, path);
    if (!session_begin(session, operands_load_level(path)) ||
        (options->at.line != 0 && !start_at(session, options->at)) ||
        (options->ghost_path && !race_ghost(session, path, options->ghost_path)) ||
        (options->record_path && !operands_may_write_replay(options->record_path)))
        return false;
    session->saver.recording_path = options->record_path;
    play_open(session);
    return true;
}

static bool open_folder(struct session *session, const struct options *options, const char *folder)
{
    struct listing listing;
    if (options->ghost_path)
        return complain("--ghost needs one level file");
    if (options->record_path || options->at.line != 0)
        return complain("--%s needs one level file", options->record_path ? "record" : "at");
    if (operands_list_folder(folder, &listing))
        catalog_follow(session->catalog, &listing);
    listing_free(&listing);
    if (session->catalog->count > 0)
        menu_open(session, folder, visit_first_entry(session, options),
                  options->resume && (!options->by_key || session->catalog->store.wanted));
    return session->catalog->count > 0;
}

bool command_play(const struct options *options)
{
    static struct ui ui;
    static struct catalog catalog;
    static struct workshop workshop;
    static struct session session = {.ui = &ui, .catalog = &catalog};
    static struct visit visit;
    catalog.store.host = places_host();
    if (!visit_begin(&visit, &session, options) ||
        !preferences_start_ui(&ui, options, catalog.store.player))
        return false;
    const char *path = options->file_count > 0 ? options->files[0] : places_installed_levels();
    session.workshop = options->is_public ? NULL : &workshop;
    session.has_menu = options->file_count == 0 || paths_is_folder(path);
    session_init(&session);
    const bool opened = (session.has_menu ? open_folder : open_level)(&session, options, path);
    if (opened && visit.needs_name)
        naming_open(&session, visit.key, options->new_names);
    const bool ran = opened && ui_run(&ui);
    session_close(&session);
    rankings_cancel(&session.rankings);
    ui_finish(&ui);
    const bool recorded = saver_finish(&session.saver);
    rankings_close(&session.rankings);
    visit_end(&session, options);
    catalog_free(&catalog);
    console_pass_on_signal(&ui.console);
    return ran && recorded;
}

bool command_replay(const struct options *options)
{
    static struct ui ui;
    struct tape tape = {0};
    bool matches = true;
    if (!preferences_start_ui(&ui, options, ""))
        return false;
    struct level *level = operands_load_run(options, &tape, &matches);
    if (level)
        watch_open(&ui, NULL, level, NULL, &tape,
                   matches ? "Replay" : "Replay (does not match this level)");
    tape_free(&tape);
    const bool ran = level && ui_run(&ui);
    level_free(level);
    ui_finish(&ui);
    console_pass_on_signal(&ui.console);
    return ran;
}
