#include "records/replay_files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/step.h"
#include "format/replay.h"

bool replay_files_holds_win(const char *path, const struct level *level)
{
    struct replay replay;
    struct state state;
    step_begin(level, &state);
    const bool wins = replay_load(path, &replay, DIAGNOSTICS_IGNORED)
                          ? tape_play(&replay.tape, level, &state)
                          : replay.too_new;
    replay_free(&replay);
    return wins;
}

static int write_all(int fd, const char *bytes, size_t length)
{
    enum {
        READER_PATIENCE_MS = 1000
    };
    while (length > 0) {
        const ssize_t sent = write(fd, bytes, length);
        if (sent >= 0) {
            bytes += sent;
            length -= (size_t)sent;
        } else if (errno != EAGAIN && errno != EINTR) {
            return errno;
        } else if (poll(&(struct pollfd){fd, POLLOUT, 0}, 1, READER_PATIENCE_MS) == 0) {
            return ETIMEDOUT;
        }
    }
    return 0;
}

static int write_to_pipe(const char *path, const struct level *level, const struct tape *tape,
                         bool may_wait)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        return errno;
    replay_write(stream, level, tape, 0);
    const int flags = O_WRONLY | O_NOCTTY | O_CLOEXEC | (may_wait ? 0 : O_NONBLOCK);
    const int fd = fclose(stream) == 0 ? open(path, flags) : -1;
    const int error = fd < 0 ? errno : write_all(fd, text, length);
    if (fd >= 0)
        close(fd);
    free(text);
    return error;
}

int replay_files_write(const char *path, const struct level *level, const struct tape *tape,
                       bool may_wait)
{
    struct stat status;
    char real[PATH_MAX];
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode))
        return replay_save(realpath(path, real) ? real : path, level, tape, 0);
    return write_to_pipe(path, level, tape, may_wait);
}
