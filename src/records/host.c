#include "records/host.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/paths.h"

enum {
    HOUR_SECONDS = 3600
};

bool host_path(char out[static PATH_MAX], const struct host *host, const char *format, ...)
{
    char name[PATH_MAX];
    va_list values;
    va_start(values, format);
    vsnprintf(name, sizeof name, format, values);
    va_end(values);
    return host->folder[0] != '\0' && paths_join(out, host->folder, name);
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
static bool key_path(char out[static PATH_MAX], const struct host *host, const char *folder,
                     const char *key)
{
    uint64_t hash = 0;
    for (; *key; key++)
        hash = hash_mix(hash, (uint8_t)*key);
    return host_path(out, host, "%s/%016" PRIx64, folder, hash);
}

bool host_key_of(const struct host *host, const char *name, char key[static HOST_KEY_SIZE])
{
    char path[PATH_MAX];
    return host_path(path, host, "players/%s/key", name) &&
           file_read_text(path, key, HOST_KEY_SIZE);
}

enum key_standing host_look_up(const struct host *host, const char *key,
                               char name[static PLAYER_NAME_SIZE])
{
    char path[PATH_MAX];
    char text[HOST_KEY_SIZE];
    if (key_path(path, host, "banned", key) && file_read_text(path, text, sizeof text) &&
        strcmp(text, key) == 0)
        return KEY_BANNED;
    if (key_path(path, host, "keys", key) && file_read_text(path, name, PLAYER_NAME_SIZE) &&
        host_is_name(name) && host_key_of(host, name, text) && strcmp(text, key) == 0)
        return KEY_KNOWN;
    name[0] = '\0';
    return KEY_NEW;
}

/* Returns a descriptor to close, or -1 with errno set. The subfolders are there afterwards. */
static int lock(const struct host *host)
{
    static const char *const folders[] = {"players", "keys", "banned", "removed"};
    char path[PATH_MAX];
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        errno = host_path(path, host, "%s", folders[i]) ? paths_make_folders(path) : ENOENT;
        if (errno != 0)
            return -1;
    }
    return paths_lock_folder(host->folder, true);
}

/* Finds the name in any letter case, passing over one spelling. Returns EEXIST if it is there. */
static int find_holder(const struct host *host, const char *name, const char *passed_over,
                       char holder[static PLAYER_NAME_SIZE])
{
    char path[PATH_MAX];
    DIR *players = host_path(path, host, "players") ? opendir(path) : NULL;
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
    char folder[PATH_MAX];
    char holder[PLAYER_NAME_SIZE] = "";
    char key[HOST_KEY_SIZE];
    if (host_path(folder, host, "players/%s", name) && paths_is_folder(folder))
        return host_key_of(host, name, key);
    return find_holder(host, name, "", holder) == EEXIST && host_key_of(host, holder, key);
}

/* The file has the time of each name that was taken in the last hour, one to a line. */
static int count_new_name(const struct host *host, uint32_t most_an_hour)
{
    const long long now = time(NULL);
    char path[PATH_MAX];
    char line[32];
    char *text = NULL;
    size_t length = 0;
    uint32_t count = 0;
    FILE *recent = host_path(path, host, "new-names") ? open_memstream(&text, &length) : NULL;
    if (!recent)
        return ENOMEM;
    FILE *old = fopen(path, "r");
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
        error = count >= most_an_hour ? EAGAIN : file_replace_text(path, text);
    free(text);
    return error;
}

static int write_line(const char *path, const char *line)
{
    char text[HOST_KEY_SIZE + 1];
    snprintf(text, sizeof text, "%s\n", line);
    return file_replace_text(path, text);
}

static int point_key_at(const struct host *host, const char *key, const char *name)
{
    char path[PATH_MAX];
    return key_path(path, host, "keys", key) ? write_line(path, name) : ENAMETOOLONG;
}

/* The folder appears whole and last, so a claim that is cut short leaves the name free. */
static int make_player(const struct host *host, const char *key, const char *name)
{
    char draft[PATH_MAX];
    char file[PATH_MAX];
    char folder[PATH_MAX];
    if (!host_path(draft, host, ".new-player") || !paths_join(file, draft, "key") ||
        !host_path(folder, host, "players/%s", name))
        return ENAMETOOLONG;
    int error = paths_make_folders(draft);
    if (error == 0)
        error = write_line(file, key);
    if (error == 0)
        error = point_key_at(host, key, name);
    return error == 0 && rename(draft, folder) != 0 ? errno : error;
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
    char from[PATH_MAX];
    char to[PATH_MAX];
    char key[HOST_KEY_SIZE];
    if (!host_path(from, host, "players/%s", name) || !host_path(to, host, "players/%s", new_name))
        return ENOENT;
    const int locked = lock(host);
    if (locked < 0)
        return errno;
    int error = paths_is_folder(from) ? host_check_free(host, new_name, name) : ENOENT;
    if (error == 0 && rename(from, to) != 0)
        error = errno;
    if (error == 0 && host_key_of(host, new_name, key)) {
        error = point_key_at(host, key, new_name);
        if (error != 0)
            rename(to, from); /* or the key would be parted from its records */
    }
    close(locked);
    return error;
}

int host_remove(const struct host *host, const char *name, char kept_at[static PATH_MAX])
{
    char from[PATH_MAX];
    if (!host_path(from, host, "players/%s", name))
        return ENOENT;
    const int locked = lock(host);
    if (locked < 0)
        return errno;
    unsigned number = 1;
    while (host_path(kept_at, host, "removed/%s.%u", name, number) && access(kept_at, F_OK) == 0)
        number++;
    const int error = rename(from, kept_at) == 0 ? 0 : errno;
    close(locked);
    return error;
}

int host_ban(const struct host *host, const char *key, char ban_path[static PATH_MAX])
{
    const int locked = lock(host);
    if (locked < 0)
        return errno;
    const int error =
        key_path(ban_path, host, "banned", key) ? write_line(ban_path, key) : ENAMETOOLONG;
    close(locked);
    return error;
}
