/* Short-lived marks that show what just happened: dust, sparks and the burst of a death. */
#ifndef WALLKICK_VIEW_DUST_H
#define WALLKICK_VIEW_DUST_H

#include "core/state.h"

enum {
    DUST_MAX_SPECKS = 40
};

struct speck {
    struct cell cell;
    char character;
    uint8_t style;
    uint8_t from, until; /* shown between these ages, in ticks */
    uint8_t age;
};

/* All zero is none. */
struct dust {
    struct speck specks[DUST_MAX_SPECKS];
    size_t count;
    bool no_flourishes;
};

static inline bool speck_is_shown(const struct speck *speck)
{
    return speck->age >= speck->from;
}

void dust_age(struct dust *dust);

/* Call after each tick, with the player's cell before and after it. */
void dust_advance(struct dust *dust, const struct player *player, unsigned events,
                  struct cell before, struct cell after);

#endif
