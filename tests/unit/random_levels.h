/* Seeded levels and keys for the property tests. */
#ifndef WALLKICK_UNIT_RANDOM_LEVELS_H
#define WALLKICK_UNIT_RANDOM_LEVELS_H

#include <stdbool.h>
#include <stdint.h>

/* The usual number of seeds, times SEED_FACTOR from the environment for a longer hunt. */
uint64_t seed_count(uint64_t usual);

/* From 0 to below the limit. */
int32_t random_below(uint64_t *dice, int32_t limit);

/* Mostly the keys already held, as a hand would have it. */
uint8_t random_keys(uint64_t *dice, uint8_t held);

/* A scatter of walls, slopes and spikes with one exit. Odd seeds add every kind of object. */
const char *random_level(uint64_t seed, bool mirrored);

/* Unbroken ground of flats and slopes. */
const char *random_hills(uint64_t seed);

#endif
