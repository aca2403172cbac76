/* The operator's commands: who, rename, remove and ban. */
#include "cli/commands.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "base/complain.h"
#include "base/text.h"
#include "cli/places.h"
#include "records/board.h"
#include "records/catalog.h"
#include "records/presence.h"

enum {
    LEAVING_PATIENCE_MS = 30000, /* a game waits for its terminal and its saves before it ends */
    LEAVING_POLL_MS = 20,
};

static const char *title_of(const struct catalog *catalog, uint64_t place)
{
    for (size_t i = 0; i < catalog->count; i++)
        if (catalog->entries[i].fingerprint == place)
            return catalog->entries[i].title;
    return place == PRESENCE_IN_MENU ? "(the menu)" : "(a level that is not installed)";
}

/* Run from the wrong account, a command would otherwise seem to work and reach nobody. */
static bool check_host(const struct host *host)
{
    return access(host_path(host, "presence").text, F_OK) == 0 ||
           paths_is_folder(host_path(host, "players").text) ||
           complain("nobody has been hosted in '%s'; run this as the account that they play on",
                    host->folder);
}

bool command_who(const struct options *options)
{
    static struct catalog catalog;
    const struct host host = places_host();
    struct listing listing;
    struct presence presence;
    struct neighbour player;
    (void)options;
    if (!check_host(&host))
        return false;
    const int error = presence_open(&presence, &host);
    if (error != 0)
        return complain("cannot see who is playing: %s", strerror(error));
    listing_read(places_installed_levels(), &listing);
    catalog_follow(&catalog, &listing);
    puts("player\tprocess\tplace");
    for (size_t seat = 0; presence_next(&presence, 0, &seat, &player);) {
        presence_read_name(&presence, &player);
        const pid_t holder = presence_holder(&presence, player.seat);
        if (holder > 0)
            printf("%s\t%ld\t%s\n", player.name, (long)holder, title_of(&catalog, player.place));
    }
    presence_close(&presence);
    listing_free(&listing);
    catalog_free(&catalog);
    return true;
}

/* A game that went on would save under the old name. Each is asked to end, and saves as it does. */
static bool end_games_of(const struct host *host, const char *name)
{
    struct presence presence;
    struct neighbour player;
    int32_t waited = 0;
    presence_open(&presence, host);
    for (size_t seat = 0; presence_next(&presence, 0, &seat, &player);) {
        presence_read_name(&presence, &player);
        const pid_t holder = presence_holder(&presence, player.seat);
        if (holder == 0 || strcmp(player.name, name) != 0)
            continue;
        kill(holder, SIGTERM);
        kill(holder, SIGCONT);
        for (; waited < LEAVING_PATIENCE_MS && presence_holder(&presence, player.seat) == holder;
             waited += LEAVING_POLL_MS)
            uv_sleep(LEAVING_POLL_MS);
    }
    presence_close(&presence);
    return waited < LEAVING_PATIENCE_MS ||
           complain("the game of '%s' does not end; see wallkick who", name);
}

static bool check_player(const struct host *host, const char *name)
{
    if (!check_host(host))
        return false;
    return (host_is_name(name) && paths_is_folder(host_path(host, "players/%s", name).text)) ||
           complain("there is no player '%s' in '%s'", name, host->folder);
}

static bool tell_board(const struct host *host, const char *name, const char *new_name)
{
    struct board board = {.host = *host};
    const bool told =
        board_rename(&board, name, new_name) ||
        complain("done, but the board still has '%s' (%s); run wallkick board --rebuild", name,
                 board.error);
    board_close(&board);
    return told;
}

static void print_path(const char *words, const char *path)
{
    char clean[PATH_MAX];
    text_clean(clean, sizeof clean, path, strlen(path));
    printf("%s %s\n", words, clean);
}

/* A name that is given by --player would come back with that player's next visit. */
static void remind_of_option(const struct host *host, const char *name)
{
    if (!host_is_guests_name(host, name))
        printf("They play by --player, so change their line in authorized_keys too.\n");
}

bool command_rename(const struct options *options)
{
    const struct host host = places_host();
    const char *name = options->files[0];
    const char *new_name = options->files[1];
    if (!check_player(&host, name) || !options_check_name(new_name))
        return false;
    /* No game is ended for a name that cannot be had. */
    int error = host_check_free(&host, new_name, name);
    if (error == 0 && !end_games_of(&host, name))
        return false;
    if (error == 0)
        error = host_rename(&host, name, new_name);
    if (error == 0) {
        remind_of_option(&host, new_name);
        return tell_board(&host, name, new_name);
    }
    return complain("cannot rename '%s' to '%s': %s", name, new_name,
                    error == EEXIST ? "that name is taken" : strerror(error));
}

bool command_remove(const struct options *options)
{
    const struct host host = places_host();
    const char *name = options->files[0];
    struct path kept_at;
    if (!check_player(&host, name) || !end_games_of(&host, name))
        return false;
    remind_of_option(&host, name);
    const int error = host_remove(&host, name, &kept_at);
    if (error != 0)
        return complain("cannot remove '%s': %s", name, strerror(error));
    print_path("Their files are kept in", kept_at.text);
    return tell_board(&host, name, NULL);
}

/*
 * Takes "TYPE KEY" from a line of a .pub file or of authorized_keys. Every key begins with the
 * length of its type's name, which base64 writes as "AAAA".
 */
static bool read_key(const char *line, char key[static HOST_KEY_SIZE])
{
    static const char blanks[] = " \t\r\n";
    char words[HOST_KEY_SIZE];
    char *rest;
    snprintf(words, sizeof words, "%s", line);
    const char *type = strtok_r(words, blanks, &rest);
    for (const char *word; type && (word = strtok_r(NULL, blanks, &rest)); type = word)
        if (strncmp(word, "AAAA", 4) == 0)
            return snprintf(key, HOST_KEY_SIZE, "%s %s", type, word) > 0;
    return complain("'%.40s' is neither a name nor a public key such as 'ssh-ed25519 AAAA...'",
                    line);
}

static bool find_key(const struct host *host, const char *given, char key[static HOST_KEY_SIZE])
{
    if (!host_is_name(given))
        return read_key(given, key) && check_host(host);
    return check_player(host, given) &&
           (host_key_of(host, given, key) ||
            complain("'%s' has no key, as they play by --player", given));
}

bool command_ban(const struct options *options)
{
    const struct host host = places_host();
    char key[HOST_KEY_SIZE];
    char name[PLAYER_NAME_SIZE] = "";
    struct path path;
    if (!find_key(&host, options->files[0], key))
        return false;
    const bool has_name = host_look_up(&host, key, name) == KEY_KNOWN;
    const int error = host_ban(&host, key, &path);
    if (error != 0)
        return complain("cannot ban the key: %s", strerror(error));
    print_path("To lift the ban, delete", path.text);
    return !has_name || end_games_of(&host, name);
}
