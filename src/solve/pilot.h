/* What the solver may do with the keys: a set of moves, and the held keys that each one gives. */
#ifndef WALLKICK_SOLVE_PILOT_H
#define WALLKICK_SOLVE_PILOT_H

#include "input/tap.h"

enum {
    PILOT_MAX_MOVES = 16,
    TAP_FASTEST_PACE = 8,
    TAP_SLOWEST_PACE = 600,
};

struct move_list {
    uint8_t moves[PILOT_MAX_MOVES];
    size_t count;
};

/* It starts as 0, and the search keeps a copy with each state. Only tap controls need any. */
union pilot_memory {
    uint64_t bits;
    struct tap tap;
};

struct pilot {
    /* Unless thorough, it may leave out moves that seldom matter. */
    void (*list_moves)(union pilot_memory memory, const struct player *player, bool thorough,
                       struct move_list *list);
    /* Runs one tick of a move through the core's step, and returns the events. */
    unsigned (*fly)(union pilot_memory *memory, uint8_t move, bool first_tick,
                    const struct level *level, struct state *state);
    /* The least ticks that any move but 0 lasts. Move 0 presses nothing. */
    uint32_t pace;
};

static inline void move_list_add(struct move_list *list, unsigned move)
{
    list->moves[list->count++] = (uint8_t)move;
}

/* Holds and releases any keys on any tick. */
extern const struct pilot hold_pilot;

/* Plays through the same tap controls as a person, with at most one key every pace ticks. */
struct pilot tap_pilot(uint32_t pace);

#endif
