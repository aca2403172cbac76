/* Times from the end of a save to the changed tiles showing in a running game. */
#ifndef WALLKICK_BENCH_SAVES_H
#define WALLKICK_BENCH_SAVES_H

#include "maps.h"
#include "samples.h"

enum save {
    SAVE_IN_PLACE,
    SAVE_BY_RENAME,
};

/* Frees the map. Each save swaps a row of tiles above the start. */
void saves_time(struct map map, enum save save, struct samples *times);

#endif
