/* What is measured. As for the tests, WALLKICK and SOURCE_DIR name it, by absolute paths. */
#ifndef WALLKICK_BENCH_SUBJECT_H
#define WALLKICK_BENCH_SUBJECT_H

const char *subject_game(void);
const char *subject_levels(void);

#endif
