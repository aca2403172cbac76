#include "records/host.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"

enum {
    HOUR_SECONDS = 3600
};

struct path host_path(const struct host *host, const char *format, ...)
{
    char name[PATH_MAX];
    va_list values;
    va_start(values, format);
    vsnprintf(name, sizeof name, format, values);
    va_end(values);
    return paths_within(host->folder, name);
}

bool host_is_name(const char *name)
{
    const size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
    return length > 0 && length <= PLAYER_NAME_MAX && name[length] == '\0' && name[0] != '-';
}

/* With ExposeAuthInfo, the file has a line for each method that was used. */
bool host_read_session_key(char out[static HOST_KEY_SIZE])
{
    static const char method[] = "publickey ";
    const char *path = getenv("SSH_USER_AUTH");
    char text[HOST_KEY_SIZE];
    char *rest;
    if (!path || !file_read_text(path, text, sizeof text))
        return false;
    for (const char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (strncmp(line, method, strlen(method)) == 0)
            return snprintf(out, HOST_KEY_SIZE, "%s", line + strlen(method)) > 0;
    return false;
}

/* The hash only finds a file. The key in full is then compared, so a forged hash gains nothing. */
static struct path key_path(const struct host *host, const char *folder, const char *key)
{
    uint64_t hash = 0;
    for (; *key; key++)
        hash = hash_mix(hash, (uint8_t)*key);
    return host_path(host, "%s/%016" PRIx64, folder, hash);
}

bool host_key_of(const struct host *host, const char *name, char key[static HOST_KEY_SIZE])
{
    return file_read_text(host_path(host, "players/%s/key", name).text, key, HOST_KEY_SIZE);
}

enum key_standing host_look_up(const struct host *host, const char *key,
                               char name[static PLAYER_NAME_SIZE])
{
    char text[HOST_KEY_SIZE];
    if (file_read_text(key_path(host, "banned", key).text, text, sizeof text) &&
        strcmp(text, key) == 0)
        return KEY_BANNED;
    if (file_read_text(key_path(host, "keys", key).text, name, PLAYER_NAME_SIZE) &&
        host_is_name(name) && host_key_of(host, name, text) && strcmp(text, key) == 0)
        return KEY_KNOWN;
    name[0] = '\0';
    return KEY_NEW;
}

/* Returns a descriptor to close, or -1 with errno set. The subfolders are there afterwards. */
static int lock(const struct host *host)
{
    static const char *const folders[] = {"players", "keys", "banned", "removed"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        errno = paths_make_folders(host_path(host, "%s", folders[i]).text);
        if (errno != 0)
            return -1;
    }
    return paths_lock_folder(host->folder, true);
}

/* Finds the name in any letter case, passing over one spelling. Returns EEXIST if it is there. */
static int find_holder(const struct host *host, const char *name, const char *passed_over,
                       char holder[static PLAYER_NAME_SIZE])
{
    DIR *players = opendir(host_path(host, "players").text);
    if (!players)
        return errno;
    int error = 0;
    for (const struct dirent *each; error == 0 && (each = readdir(players));)
        if (strcasecmp(each->d_name, name) == 0 && strcmp(each->d_name, passed_over) != 0) {
            snprintf(holder, PLAYER_NAME_SIZE, "%.*s", PLAYER_NAME_MAX, each->d_name);
            error = EEXIST;
        }
    closedir(players);
    return error;
}

int host_check_free(const struct host *host, const char *name, const char *own)
{
    char holder[PLAYER_NAME_SIZE];
    return find_holder(host, name, own, holder);
}

bool host_is_guests_name(const struct host *host, const char *name)
{
    char holder[PLAYER_NAME_SIZE] = "";
    char key[HOST_KEY_SIZE];
    if (paths_is_folder(host_path(host, "players/%s", name).text))
        return host_key_of(host, name, key);
    return find_holder(host, name, "", holder) == EEXIST && host_key_of(host, holder, key);
}

/* The file has the time of each name that was taken in the last hour, one to a line. */
static int count_new_name(const struct host *host, uint32_t most_an_hour)
{
    const long long now = time(NULL);
    const struct path path = host_path(host, "new-names");
    char line[32];
    char *text = NULL;
    size_t length = 0;
    uint32_t count = 0;
    FILE *recent = *path.text ? open_memstream(&text, &length) : NULL;
    if (!recent)
        return ENOMEM;
    FILE *old = fopen(path.text, "r");
    while (old && fgets(line, sizeof line, old)) {
        const long long then = strtoll(line, NULL, 10);
        if (then > now - HOUR_SECONDS && then < now + HOUR_SECONDS)
            count += fprintf(recent, "%lld\n", then) > 0;
    }
    if (old)
        fclose(old);
    fprintf(recent, "%lld\n", now);
    int error = fclose(recent) == 0 ? 0 : ENOMEM;
    if (error == 0)
        error = count >= most_an_hour ? EAGAIN : file_replace_text(path.text, text);
    free(text);
    return error;
}

static int write_line(const char *path, const char *line)
{
    char text[HOST_KEY_SIZE + 1];
    snprintf(text, sizeof text, "%s\n", line);
    return *path ? file_replace_text(path, text) : ENAMETOOLONG;
}

/* The folder appears whole and last, so a claim that is cut short leaves the name free. */
static int make_player(const struct host *host, const char *key, const char *name)
{
    const struct path draft = host_path(host, ".new-player");
    int error = paths_make_folders(draft.text);
    if (error == 0)
        error = write_line(host_path(host, ".new-player/key").text, key);
    if (error == 0)
        error = write_line(key_path(host, "keys", key).text, name);
    if (error == 0 && rename(draft.text, host_path(host, "players/%s", name).text) != 0)
        error = errno;
    return error;
}

int host_claim(const struct host *host, const char *key, char name[static PLAYER_NAME_SIZE],
               uint32_t most_an_hour)
{
    char known[PLAYER_NAME_SIZE];
    const int locked = lock(host);
    if (locked < 0)
        return errno;
    const enum key_standing standing = host_look_up(host, key, known);
    int error = standing == KEY_BANNED ? EACCES : 0;
    if (standing == KEY_KNOWN)
        memcpy(name, known, sizeof known);
    if (standing == KEY_NEW) {
        error = host_is_name(name) ? host_check_free(host, name, "") : EINVAL;
        if (error == 0)
            error = count_new_name(host, most_an_hour);
        if (error == 0)
            error = make_player(host, key, name);
    }
    close(locked);
    return error;
}

int host_rename(const struct host *host, const char *name, const char *new_name)
{
    const struct path from = host_path(host, "players/%s", name);
    const struct path to = host_path(host, "players/%s", new_name);
    char key[HOST_KEY_SIZE];
    const int locked = lock(host);
    if (locked < 0)
        return errno;
    int error = paths_is_folder(from.text) ? host_check_free(host, new_name, name) : ENOENT;
    if (error == 0 && rename(from.text, to.text) != 0)
        error = errno;
    if (error == 0 && host_key_of(host, new_name, key)) {
        error = write_line(key_path(host, "keys", key).text, new_name);
        if (error != 0)
            rename(to.text, from.text); /* or the key would be parted from its records */
    }
    close(locked);
    return error;
}

int host_remove(const struct host *host, const char *name, struct path *kept_at)
{
    const int locked = lock(host);
    if (locked < 0)
        return errno;
    unsigned number = 1;
    do
        *kept_at = host_path(host, "removed/%s.%u", name, number++);
    while (access(kept_at->text, F_OK) == 0);
    const int error =
        rename(host_path(host, "players/%s", name).text, kept_at->text) == 0 ? 0 : errno;
    close(locked);
    return error;
}

int host_ban(const struct host *host, const char *key, struct path *ban_path)
{
    const int locked = lock(host);
    if (locked < 0)
        return errno;
    *ban_path = key_path(host, "banned", key);
    const int error = write_line(ban_path->text, key);
    close(locked);
    return error;
}
