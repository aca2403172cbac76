/*
 * Who is playing on a host, and where. Each game maps one small file, and writes to a seat of its
 * own in it, so nobody ever waits for anybody. It holds a lock on that seat's first byte, which the
 * system takes back however the game ends.
 *
 * A game that has company looks at the seats on a timer. One that has none sleeps, and is woken by
 * PRESENCE_SIGNAL from whoever arrives. A process that does not expect that signal ignores it.
 */
#ifndef WALLKICK_RECORDS_PRESENCE_H
#define WALLKICK_RECORDS_PRESENCE_H

#include <signal.h>
#include <sys/types.h>

#include "core/level.h"
#include "records/host.h"

enum {
    PRESENCE_SEATS = 1024,
    PRESENCE_SIGNAL = SIGURG,
    PRESENCE_IN_MENU = 1, /* in place of a level's fingerprint */
};

/* All zero has no seats, and every function then does nothing. */
struct presence {
    struct seat *seats, *own;
    int fd;
};

/* Another player, as last seen. */
struct neighbour {
    char name[PLAYER_NAME_SIZE];
    uint64_t place;
    struct cell cell;
    bool is_playing; /* not paused, stalled or stopped */
    size_t seat;
};

/* For looking only. Returns 0 or an errno value. */
int presence_open(struct presence *presence, const struct host *host);

/* Takes one of the first so many seats. False if all of those are taken. */
bool presence_sit(struct presence *presence, uint32_t most);

void presence_set_name(struct presence *presence, const char *name);

/* Call at least once a second while there is company. The cell is NULL if the player is not shown.
 */
void presence_publish(struct presence *presence, uint64_t place, const struct cell *cell);

/* Wakes those who sleep in this place or in the menu. */
void presence_greet(const struct presence *presence, uint64_t place);

/* Set this before the last look around, so that nobody can arrive unseen in between. */
void presence_set_asleep(struct presence *presence, bool asleep);

/* Finds the next other player in a place, or anywhere if that is 0. Begin with *next at 0. */
bool presence_next(const struct presence *presence, uint64_t place, size_t *next,
                   struct neighbour *neighbour);

/* Fills in that player's name. It is a step of its own, as few of a crowd's names are wanted. */
void presence_read_name(const struct presence *presence, struct neighbour *neighbour);

/* The process in a seat, or 0 if it has ended. */
pid_t presence_holder(const struct presence *presence, size_t seat);

void presence_close(struct presence *presence);

#endif
