/*
 * A mechanic is the rules of tiles that change in play, kept in one file. The step, the view, the
 * solver and a reload reach it only through these hooks, and any hook may be NULL.
 */
#ifndef WALLKICK_CORE_MECHANIC_H
#define WALLKICK_CORE_MECHANIC_H

#include "core/state.h"

struct look {
    char character;
    enum role role;
};

/* A level was saved during play. The new state starts with an untouched world. */
struct edit {
    const struct level *from, *to;
    const struct state *old;
    struct cell shift; /* how far the ground around the player has moved */
    bool alike;        /* both levels play the same */
};

/* Names the members of struct world, from first to last, that a mechanic owns. */
#define WORLD_PART(first, last)                                                                    \
    .state_start = offsetof(struct world, first),                                                  \
    .state_end = offsetof(struct world, last) + sizeof((struct world *)0)->last

struct mechanic {
    const char *name;   /* plural, for messages */
    int32_t most_tiles; /* if not 0, its tiles are numbered from 0, for level_mark() */
    size_t state_start, state_end;
    bool outlives_death; /* otherwise its part of the world is zeroed when the player returns */
    /* Runs once, when a level has been read. False if memory ran out. */
    bool (*prepare)(struct level *level);
    /* A spent tile acts as air, and is drawn as its spent_glyph. */
    bool (*is_spent)(const struct level *level, const struct world *world, struct cell cell);
    /*
     * Runs on each tick after the player has moved, given the events so far. Returns its own. A
     * timer must count in the mechanic's own part of the world: a search waits while that changes.
     */
    unsigned (*tick)(const struct level *level, struct state *state, unsigned events);
    /* Runs after the ticks, for each unspent tile that the body touches. Returns events. */
    unsigned (*touch)(const struct level *level, struct state *state, struct cell cell);
    /* Replaces the look that the table gives. */
    struct look (*look)(const struct level *level, const struct state *state, struct cell cell);
    /* Lets a search merge states, such as times within phase_ticks. Without it, all bytes count. */
    uint64_t (*key)(const struct level *level, const struct state *state, uint32_t phase_ticks,
                    bool thorough);
    /* Brings its state over from edit->old. */
    void (*carry)(const struct edit *edit, struct state *state);
};

extern const struct mechanic mover_mechanic;

/* Moves a cell of the old level to where its tile is now. False if no such tile is left. */
bool edit_follow(const struct edit *edit, struct cell *cell, enum tile tile);

#endif
