/* Seeded random numbers, the same on every system. */
#ifndef WALLKICK_BENCH_DICE_H
#define WALLKICK_BENCH_DICE_H

#include "base/numbers.h"

struct dice {
    uint64_t seed, rolls;
};

/* Both ends are included. */
static inline int32_t dice_roll(struct dice *dice, int32_t least, int32_t most)
{
    const uint64_t bits = hash_mix(hash_mix(hash_mix(0, dice->seed), dice->rolls++), 0);
    return least + (int32_t)(bits % (uint64_t)(most - least + 1));
}

#endif
