/* Small integer helpers. */
#ifndef WALLKICK_BASE_NUMBERS_H
#define WALLKICK_BASE_NUMBERS_H

#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high)
{
    return max32(low, min32(value, high));
}

/* Moves value toward target by at most step. */
static inline int32_t approach32(int32_t value, int32_t target, int32_t step)
{
    return clamp32(target, value - step, value + step);
}

/* Folds one more value into a hash. Fingerprints and replay checks store its results. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return (hash ^ (hash >> 32)) + 1;
}

#endif
