#include "cli/visit.h"

#include <string.h>

#include "base/complain.h"
#include "base/file.h"
#include "base/paths.h"

/* A guest's run with more key changes sets no record, so that their files stay small. */
enum {
    GUEST_KEY_CHANGES = 5000 /* five a second for 16 minutes */
};

static bool identify(struct visit *visit, struct store *store, const struct options *options)
{
    char name[PLAYER_NAME_SIZE];
    if (options->player && host_is_guests_name(&store->host, options->player))
        return complain("a guest has the name '%s'; choose another, or see wallkick rename",
                        options->player);
    if (options->player || !options->is_public)
        store_choose(store, options->player ? options->player : "");
    /* The player's folder is made at once, as a guest can take any name that has no folder. */
    if (options->player)
        paths_make_folders(store->folder.text);
    if (!options->by_key || !host_read_session_key(visit->key))
        return true;
    const enum key_standing standing = host_look_up(&store->host, visit->key, name);
    if (standing == KEY_KNOWN)
        store_choose(store, name);
    visit->needs_name = standing == KEY_NEW;
    return standing != KEY_BANNED || complain("sorry, this key may not play on this host");
}

bool visit_begin(struct visit *visit, struct session *session, const struct options *options)
{
    struct store *store = &session->catalog->store;
    struct presence *presence = &session->company.presence;
    if (!identify(visit, store, options))
        return false;
    if (options->by_key)
        session->run.most_key_changes = GUEST_KEY_CHANGES;
    /* --public alone stores nothing, so it joins only a host that is already there. */
    const bool is_on_host = options->player || options->by_key || options->has_cap ||
                            (options->is_public && paths_is_folder(store->host.folder));
    /* Where the seats cannot be had, as on a full disk, the game goes on without company. */
    if (!is_on_host || presence_open(presence, &store->host) != 0)
        return true;
    if (!presence_sit(presence, options->most_players) && options->is_public) {
        presence_close(presence);
        return complain("sorry, this host is full just now; please come back in a while");
    }
    presence_set_name(presence, store->player);
    return true;
}

size_t visit_first_entry(const struct session *session, const struct options *options)
{
    const struct catalog *catalog = session->catalog;
    char name[NAME_MAX + 1];
    if (options->by_key &&
        file_read_text(paths_within(catalog->store.folder.text, "place").text, name, sizeof name))
        for (size_t i = 0; i < catalog->count; i++)
            if (strcmp(file_base_name(catalog->entries[i].path), name) == 0)
                return i;
    return catalog_next_unfinished(catalog);
}

void visit_end(struct session *session, const struct options *options)
{
    const struct path place = paths_within(session->catalog->store.folder.text, "place");
    if (options->by_key && *session->path && *place.text)
        file_replace_text(place.text, file_base_name(session->path));
    presence_close(&session->company.presence);
}
