#include "app/replay_files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/complain.h"
#include "core/step.h"
#include "format/file.h"
#include "format/replay.h"

struct level *replay_files_load(const char *level_path, const char *replay_path, struct tape *tape,
                                bool *matches)
{
    struct diagnostics diagnostics = {0};
    struct replay replay;
    struct state end;
    struct level *level = load_level_or_complain(level_path);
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

static bool holds_a_replay(const char *path)
{
    struct diagnostics ignored = {0};
    struct file file;
    const bool is_one = file_read(path, &file, &ignored) && replay_is_one(file_span(file));
    free(file.bytes);
    diagnostics_free(&ignored);
    return is_one;
}

bool replay_files_may_write(const char *path)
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

bool replay_files_holds_win(const char *path, const struct level *level)
{
    struct diagnostics ignored = {0};
    struct replay replay;
    struct state state;
    step_begin(level, &state);
    const bool wins = replay_load(path, &replay, &ignored) ? tape_play(&replay.tape, level, &state)
                                                           : replay.too_new;
    replay_free(&replay);
    diagnostics_free(&ignored);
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

static int write_replay(const char *path, const struct level *level, const struct tape *tape,
                        bool may_wait)
{
    struct stat status;
    char real[PATH_MAX];
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode))
        return replay_save(realpath(path, real) ? real : path, level, tape, 0);
    return write_to_pipe(path, level, tape, may_wait);
}

int replay_files_write(const char *path, const struct level *level, const struct tape *tape)
{
    return write_replay(path, level, tape, true);
}

int replay_files_write_promptly(const char *path, const struct level *level,
                                const struct tape *tape)
{
    return write_replay(path, level, tape, false);
}
