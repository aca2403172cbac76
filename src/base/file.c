#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/lines.h"

static bool may_read(const struct stat *status, struct diagnostics *diagnostics)
{
    if (S_ISDIR(status->st_mode))
        diagnostics_error(diagnostics, FILE_START, "this is a folder, not a file");
    else if (!S_ISREG(status->st_mode))
        diagnostics_error(diagnostics, FILE_START, "this is a pipe or device, not a regular file");
    else if (status->st_size > (off_t)FILE_MAX_MIB << 20)
        diagnostics_error(diagnostics, FILE_START, "the file is over the limit of %d MiB",
                          FILE_MAX_MIB);
    else
        return true;
    return false;
}

/* The file may shrink meanwhile, if it is being saved. */
static bool read_up_to(int fd, size_t size, struct file *file)
{
    file->bytes = malloc(size + 1);
    ssize_t got = file->bytes ? 1 : -1;
    while (got > 0 && file->length < size) {
        got = read(fd, file->bytes + file->length, size - file->length);
        file->length += got > 0 ? (size_t)got : 0;
    }
    return got >= 0;
}

bool file_read(const char *path, struct file *file, struct diagnostics *diagnostics)
{
    struct stat status;
    *file = (struct file){0};
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    const bool opened = fd >= 0 && fstat(fd, &status) == 0;
    const bool refused = opened && !may_read(&status, diagnostics);
    const bool done = opened && !refused && read_up_to(fd, (size_t)status.st_size, file);
    if (!done && !refused)
        diagnostics_error(diagnostics, FILE_START, "cannot read: %s", strerror(errno));
    if (fd >= 0)
        close(fd);
    if (done) {
        file->length = lines_tidy(file->bytes, file->length);
    } else {
        free(file->bytes);
        *file = (struct file){0};
    }
    return done;
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Not mkstemp, whose files ignore the umask. One left by a killed writer is passed over. */
static FILE *create_beside(const char *path, char *name, size_t size)
{
    const int folder_length = (int)(file_base_name(path) - path);
    for (unsigned attempt = 0;; attempt++) {
        snprintf(name, size, "%.*s.wallkick-%ld-%u.tmp", folder_length, path, (long)getpid(),
                 attempt);
        FILE *stream = fopen(name, "wx");
        if (stream || errno != EEXIST)
            return stream;
    }
}

int file_replace(const char *path, void (*write)(FILE *stream, const void *data), const void *data)
{
    char temporary[PATH_MAX + 64];
    if (strlen(path) >= PATH_MAX)
        return ENAMETOOLONG;
    FILE *stream = create_beside(path, temporary, sizeof temporary);
    if (!stream)
        return errno;
    int error = 0;
    write(stream, data);
    if (fflush(stream) != 0 || ferror(stream) || fsync(fileno(stream)) != 0)
        error = errno ? errno : EIO;
    if (fclose(stream) != 0 && error == 0)
        error = errno;
    if (error == 0 && rename(temporary, path) != 0)
        error = errno;
    if (error != 0)
        unlink(temporary);
    return error;
}
