/* What a time earns. */
#ifndef WALLKICK_PLAY_MEDAL_H
#define WALLKICK_PLAY_MEDAL_H

#include <stdint.h>

enum medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_ACE,
};

/* A level's times to beat. Each is 0 if the level has none. */
struct targets {
    uint32_t par_ticks, ace_ticks;
};

/* Gold is within par, silver within one and a half times par, and bronze any other win.
 * Ace is gold that is also as fast as the level's ace run. */
enum medal medal_for(uint32_t ticks, struct targets targets);

/* The slowest time that earns silver or better, or 0 if the level has no such medal. */
uint32_t medal_ticks(enum medal medal, struct targets targets);

const char *medal_name(enum medal medal);
unsigned medal_style(enum medal medal);

#endif
