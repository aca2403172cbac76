/* Works out from the screen alone which part of a map is in view. */
#ifndef WALLKICK_BENCH_SURVEY_H
#define WALLKICK_BENCH_SURVEY_H

#include "maps.h"
#include "probe.h"

struct survey {
    struct map map; /* exactly as high as the playfield, so that it only scrolls sideways */
    int32_t left;   /* the map's column at the screen's left edge */
    double solid_percent;
};

/* Saves a level of this scenery for the window. */
struct survey survey_begin(enum scenery scenery, struct window window, const char *path);

/* False if the solid tiles on the screen match no part of the map. */
bool survey_locate(struct survey *survey, struct probe *probe);

#endif
