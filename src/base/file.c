#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/lines.h"

/* Reads no more than the size that fstat gave, and less if a save has since cut the file short. */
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

static bool read_if_regular(int fd, struct file *file, struct diagnostics *diagnostics)
{
    struct stat status;
    const bool opened = fd >= 0 && fstat(fd, &status) == 0;
    if (opened && S_ISDIR(status.st_mode))
        diagnostics_error(diagnostics, FILE_START, "this is a folder, not a file");
    else if (opened && !S_ISREG(status.st_mode))
        diagnostics_error(diagnostics, FILE_START, "this is a pipe or device, not a regular file");
    else if (opened && status.st_size > (off_t)FILE_MAX_MIB << 20)
        diagnostics_error(diagnostics, FILE_START, "the file is over the limit of %d MiB",
                          FILE_MAX_MIB);
    else if (!opened || !read_up_to(fd, (size_t)status.st_size, file))
        diagnostics_error(diagnostics, FILE_START, "cannot read: %s", strerror(errno));
    else
        return true;
    return false;
}

bool file_read(const char *path, struct file *file, struct diagnostics *diagnostics)
{
    struct file raw = {0};
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    const bool done = read_if_regular(fd, &raw, diagnostics);
    if (fd >= 0)
        close(fd);
    if (!done)
        free(raw.bytes);
    *file = done ? (struct file){raw.bytes, lines_tidy(raw.bytes, raw.length)} : (struct file){0};
    return done;
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* mkstemp would ignore the umask. If a killed writer has left this name behind, try the next. */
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

static void write_text(FILE *stream, const void *text)
{
    fputs(text, stream);
}

int file_replace_text(const char *path, const char *text)
{
    return file_replace(path, write_text, text);
}

bool file_read_text(const char *path, char *out, size_t size)
{
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    ssize_t got = fd < 0 ? -1 : read(fd, out, size - 1);
    if (fd >= 0)
        close(fd);
    if (got > 0 && out[got - 1] == '\n')
        got--;
    out[got > 0 ? got : 0] = '\0';
    return got >= 0;
}
