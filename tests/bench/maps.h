/* Seeded levels to measure on. */
#ifndef WALLKICK_BENCH_MAPS_H
#define WALLKICK_BENCH_MAPS_H

#include "core/level.h"

enum {
    HILLS_ROWS = 60,
    SCENERY_SOLID_PERCENT = 30,
};

struct map {
    int32_t columns, rows;
    char *text; /* a whole level file, in which each line is full length */
};

enum ending {
    ENDING_OPEN,
    ENDING_TOO_HIGH, /* on a slick tower, so that only the physics rules it out */
    ENDING_WALLED_IN,
};

/* Slopes, steps, pits and shafts, from a start on the left to an exit on the right. */
struct map map_hills(uint64_t seed, int32_t columns, enum ending ending);

/* The kinds of scenery all leave a lane in which a runner meets no wall, and start mid-way. */
enum scenery {
    SCENERY_HILLS,    /* rolling ground under pillars and floating blocks */
    SCENERY_NOISE,    /* flat ground under tiles that are each solid by chance */
    SCENERY_CORRIDOR, /* flat ground, pillars and blocks, and a low roof that keeps jumps short */
};

struct map map_scenery(enum scenery scenery, int32_t columns, int32_t rows);

/* A larger map with copies of this one all over it, and the start in the middle copy. */
struct map map_repeated(const struct map *map, int32_t across, int32_t down);

char *map_at(const struct map *map, int32_t column, int32_t row);
struct cell map_start(const struct map *map);

/* Also frees it. */
void map_save(struct map map, const char *path);

#endif
