/* What is measured. As for the tests, WALLKICK and SOURCE_DIR name it, by absolute paths. */
#ifndef WALLKICK_BENCH_SUBJECT_H
#define WALLKICK_BENCH_SUBJECT_H

#include <glob.h>

const char *subject_game(void);
const char *subject_levels(void);

/* The paths of the shipped levels, for globfree. It fails the case if there are none. */
glob_t subject_level_paths(void);

#endif
