#include "base/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "base/numbers.h"

struct path paths_within(const char *folder, const char *name)
{
    struct path path;
    const char *slash = *folder && folder[strlen(folder) - 1] == '/' ? "" : "/";
    if (*folder == '\0' || snprintf(path.text, PATH_MAX, "%s%s%s", folder, slash, name) >= PATH_MAX)
        path.text[0] = '\0';
    return path;
}

bool paths_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

uint64_t paths_signature(const char *path)
{
    uv_fs_t request;
    uint64_t hash = 0;
    if (uv_fs_stat(NULL, &request, path, NULL) == 0) {
        const uv_stat_t *status = &request.statbuf;
        const uint64_t facts[] = {status->st_ino, status->st_size, (uint64_t)status->st_ctim.tv_sec,
                                  (uint64_t)status->st_ctim.tv_nsec};
        for (size_t i = 0; i < COUNT_OF(facts); i++)
            hash = hash_mix(hash, facts[i]);
    }
    uv_fs_req_cleanup(&request);
    return hash;
}

/* The XDG specification says to ignore a value that is empty or relative. */
struct path paths_in_xdg_folder(const char *variable, const char *under_home, const char *name)
{
    const char *set = getenv(variable);
    char home[PATH_MAX];
    size_t size = sizeof home;
    if (set && set[0] == '/')
        return paths_within(set, name);
    const bool has_home = uv_os_homedir(home, &size) == 0 && home[0] == '/';
    return paths_within(paths_within(has_home ? home : "", under_home).text, name);
}

int paths_make_folders(const char *folder)
{
    char path[PATH_MAX];
    for (size_t length = 1; folder[length - 1] != '\0'; length++)
        if (folder[length] == '/' || folder[length] == '\0') {
            snprintf(path, sizeof path, "%.*s", (int)length, folder);
            if (!paths_is_folder(path) && mkdir(path, 0700) != 0 && errno != EEXIST)
                return errno;
        }
    return *folder ? 0 : ENOENT;
}

int paths_lock_folder(const char *folder, bool patiently)
{
    enum {
        LOCK_RETRY_MS = 10,
        /* The wait has an end, since a process that holds the lock may have been stopped. */
        PATIENT_TRIES = 500,
    };
    int tries = patiently ? PATIENT_TRIES : 1;
    const int fd = open(paths_within(folder, ".lock").text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    while (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0) {
        const int error = errno;
        if (error != EWOULDBLOCK || --tries == 0) {
            close(fd);
            errno = error == EWOULDBLOCK ? EBUSY : error;
            return -1;
        }
        uv_sleep(LOCK_RETRY_MS);
    }
    return fd;
}
