#include "records/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/paths.h"

enum {
    STALE_MS = 2500,
    /* A cell is packed as two 16-bit halves, with room for rows in the sky. */
    ROW_BIAS = 1 << 14,
};

static const uint32_t NOT_SHOWN = UINT32_MAX;

/* This is a file format that running games share. A change to it needs a new name for the file. */
struct seat {
    _Atomic uint64_t place; /* 0 if the seat is empty */
    _Atomic uint64_t heard_ms;
    _Atomic uint32_t cell;
    _Atomic uint32_t is_asleep;
    char name[40];
};

static const size_t FILE_SIZE = PRESENCE_SEATS * sizeof(struct seat);

/* This clock is the same for every process, and cheap enough to read for each player in a crowd. */
static uint64_t now_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

/* Touching a hole in a mapped file is fatal on a full disk, so the file is written out in full. */
static int fill_out(int fd)
{
    static const char empty[PRESENCE_SEATS * sizeof(struct seat)];
    struct stat status;
    if (fstat(fd, &status) != 0)
        return errno;
    if ((size_t)status.st_size >= FILE_SIZE)
        return 0;
    /* It is appended, so that two games that do this at once wipe no seat. */
    return write(fd, empty, sizeof empty) == (ssize_t)sizeof empty ? 0 : ENOSPC;
}

int presence_open(struct presence *presence, const struct host *host)
{
    *presence = (struct presence){0};
    int error = paths_make_folders(host->folder);
    if (error != 0)
        return error;
    const int fd =
        open(host_path(host, "presence").text, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return errno;
    error = fill_out(fd);
    void *seats =
        error == 0 ? mmap(NULL, FILE_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0) : MAP_FAILED;
    if (seats == MAP_FAILED) {
        error = error != 0 ? error : errno;
        close(fd);
        return error;
    }
    *presence = (struct presence){.seats = seats, .fd = fd};
    return 0;
}

static struct flock lock_on(size_t seat)
{
    return (struct flock){.l_type = F_WRLCK,
                          .l_whence = SEEK_SET,
                          .l_start = (off_t)(seat * sizeof(struct seat)),
                          .l_len = 1};
}

bool presence_sit(struct presence *presence, uint32_t most)
{
    if (!presence->seats)
        return true;
    for (size_t seat = 0; seat < most && seat < PRESENCE_SEATS; seat++) {
        struct flock lock = lock_on(seat);
        if (fcntl(presence->fd, F_SETLK, &lock) == 0) {
            presence->own = &presence->seats[seat];
            presence->own->place = 0;
            return true;
        }
        if (errno != EACCES && errno != EAGAIN)
            return true; /* a file system without locks has no company, but is not full */
    }
    return false;
}

void presence_set_name(struct presence *presence, const char *name)
{
    if (presence->own)
        snprintf(presence->own->name, sizeof presence->own->name, "%s", name);
}

void presence_publish(struct presence *presence, uint64_t place, const struct cell *cell)
{
    struct seat *own = presence->own;
    if (!own)
        return;
    own->cell = cell ? (uint32_t)cell->column << 16 | (uint16_t)(cell->row + ROW_BIAS) : NOT_SHOWN;
    own->heard_ms = now_ms();
    own->place = place;
}

pid_t presence_holder(const struct presence *presence, size_t seat)
{
    struct flock lock = lock_on(seat);
    return fcntl(presence->fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK && lock.l_pid > 0
               ? lock.l_pid
               : 0;
}

void presence_greet(const struct presence *presence, uint64_t place)
{
    for (size_t i = 0; presence->own && i < PRESENCE_SEATS; i++) {
        struct seat *seat = &presence->seats[i];
        const uint64_t theirs = seat->place;
        if (seat == presence->own || (theirs != place && theirs != PRESENCE_IN_MENU) ||
            !atomic_exchange(&seat->is_asleep, 0))
            continue;
        const pid_t holder = presence_holder(presence, i);
        if (holder > 0)
            kill(holder, PRESENCE_SIGNAL);
    }
}

void presence_set_asleep(struct presence *presence, bool asleep)
{
    if (presence->own)
        presence->own->is_asleep = asleep;
}

bool presence_next(const struct presence *presence, uint64_t place, size_t *next,
                   struct neighbour *neighbour)
{
    const uint64_t now = now_ms();
    while (presence->seats && *next < PRESENCE_SEATS) {
        const size_t index = (*next)++;
        struct seat *seat = &presence->seats[index];
        uint64_t theirs = seat->place;
        if (theirs == 0 || seat == presence->own || (place != 0 && theirs != place))
            continue;
        /* The clock starts again with the machine, so an old seat may seem to be from the future.
         */
        const bool is_stale = llabs((int64_t)(now - seat->heard_ms)) > STALE_MS;
        /* A game that was killed has left its seat as it was. */
        if (is_stale && presence_holder(presence, index) == 0) {
            atomic_compare_exchange_strong(&seat->place, &theirs, 0);
            continue;
        }
        const uint32_t cell = seat->cell;
        *neighbour = (struct neighbour){
            .place = theirs,
            .cell = {(int32_t)(cell >> 16), (int32_t)(cell & UINT16_MAX) - ROW_BIAS},
            .is_playing = !is_stale && cell != NOT_SHOWN,
            .seat = index};
        return true;
    }
    return false;
}

void presence_read_name(const struct presence *presence, struct neighbour *neighbour)
{
    memcpy(neighbour->name, presence->seats[neighbour->seat].name, PLAYER_NAME_MAX);
    if (!host_is_name(neighbour->name))
        snprintf(neighbour->name, sizeof neighbour->name, "(guest)");
}

void presence_close(struct presence *presence)
{
    if (presence->own)
        presence->own->place = 0;
    if (presence->seats) {
        munmap(presence->seats, FILE_SIZE);
        close(presence->fd);
    }
    *presence = (struct presence){0};
}
