/*
 * A copy of a level under rules that make time irrelevant and take nothing from the player: there
 * are no hazards, and a platform is wherever on its track it is wanted, or not there at all. The
 * search adds that the player may die at will. What cannot be reached even so cannot be reached by
 * any amount of waiting.
 */
#ifndef WALLKICK_SOLVE_LENIENT_H
#define WALLKICK_SOLVE_LENIENT_H

#include "core/state.h"

struct lenient {
    struct level level; /* borrows the real level's map */
    const struct movers *real;
    struct still_platforms platforms;
    bool overflowed; /* some place had too many platforms to allow for */
};

void lenient_init(struct lenient *lenient, const struct level *level);

/* Call before each step. It puts each platform as close under the feet as it goes, or removes it.
 */
void lenient_place(struct lenient *lenient, const struct player *player, bool with_platforms);

/* Could a platform make a difference to the next few ticks? */
bool lenient_is_near_platform(const struct lenient *lenient, const struct player *player);

#endif
