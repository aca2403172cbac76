/*
 * The folder that the players of one account share. Its files are the truth about who is who:
 *
 *   players/NAME/  records, and a guest's settings, place and key
 *   keys/HASH      the name that a key has taken
 *   banned/HASH    a key that is turned away
 *   removed/       the folders of players whom the operator has removed
 *   new-names      when the latest names were taken
 *   pending/       records that the board has yet to hear of; see board.h
 *
 * Whatever changes a name holds the folder's lock, and may wait for it or for the disk.
 */
#ifndef WALLKICK_RECORDS_HOST_H
#define WALLKICK_RECORDS_HOST_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/diagnostics.h"
#include "base/paths.h"

enum {
    PLAYER_NAME_MAX = 32,
    PLAYER_NAME_SIZE = PLAYER_NAME_MAX + 1,
    HOST_KEY_SIZE = 8192, /* "TYPE KEY"; a 16,384-bit RSA key takes under 3,000 */
};

struct host {
    char folder[PATH_MAX]; /* empty if there is no home */
};

/* A path inside it. Empty if there is no home, or the path would be too long. */
struct path host_path(const struct host *host, const char *format, ...) PRINTF_LIKE(2, 3);

/* A name becomes a folder's, so it can hold nothing that a path or a terminal gives meaning to. */
bool host_is_name(const char *name);

/* The key with which this SSH session was let in. False if sshd names none. */
bool host_read_session_key(char out[static HOST_KEY_SIZE]);

enum key_standing {
    KEY_NEW,
    KEY_KNOWN,
    KEY_BANNED,
};

enum key_standing host_look_up(const struct host *host, const char *key,
                               char name[static PLAYER_NAME_SIZE]);

/* Whether a key has taken this name, in any letter case. */
bool host_is_guests_name(const struct host *host, const char *name);

/*
 * These return 0 or an errno value: EEXIST if a name is taken in any letter case, ENOENT if there
 * is no such player, and EAGAIN if too many names have been taken in the last hour.
 */

/* A player's own name, in any letter case, is free to that player. */
int host_check_free(const struct host *host, const char *name, const char *own);

/* If the key has taken a name meanwhile, as in another window, that one is given back instead. */
int host_claim(const struct host *host, const char *key, char name[static PLAYER_NAME_SIZE],
               uint32_t most_an_hour);
int host_rename(const struct host *host, const char *name, const char *new_name);

/* The player's folder is kept, at the path that this gives. Their key may then take a new name. */
int host_remove(const struct host *host, const char *name, struct path *kept_at);

/* Deleting the file whose path this gives lifts the ban. */
int host_ban(const struct host *host, const char *key, struct path *ban_path);

/* False if the player has no key, as with --player. */
bool host_key_of(const struct host *host, const char *name, char key[static HOST_KEY_SIZE]);

#endif
