/* What a time earns. */
#ifndef WALLKICK_PLAY_MEDAL_H
#define WALLKICK_PLAY_MEDAL_H

#include <stdint.h>

enum medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
};

/* Gold is within par, silver within one and a half times par, and bronze any other win. */
enum medal medal_for(uint32_t ticks, uint32_t par_ticks);

/* The slowest time that earns silver or gold. */
uint32_t medal_ticks(enum medal medal, uint32_t par_ticks);

const char *medal_name(enum medal medal);
unsigned medal_style(enum medal medal);

#endif
