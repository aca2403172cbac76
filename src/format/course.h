/*
 * The levels of a speedrun, in order. A run of them is one tape: each level's keys up to its
 * winning tick, and then the next one's. Its file is a replay with the course's fingerprint and no
 * checks.
 */
#ifndef WALLKICK_FORMAT_COURSE_H
#define WALLKICK_FORMAT_COURSE_H

#include "format/record.h"

enum {
    COURSE_MOST_LEVELS = 256
};

/* Like a level, it never changes, and only one thread may hold and free it. */
struct course {
    char name[LEVEL_TEXT_SIZE];
    uint64_t fingerprint;
    struct level *levels[COURSE_MOST_LEVELS];
    uint64_t signatures[COURSE_MOST_LEVELS]; /* of their files, if it was loaded to be run */
    size_t count;
    unsigned other_holders;
};

/* Folds the next level into a course's fingerprint, which begins as 0. */
uint64_t course_fingerprint(uint64_t so_far, uint64_t level);

/* Takes the level over. There must be room. */
void course_add(struct course *course, struct level *level);

struct course *course_hold(struct course *course);
void course_free(struct course *course);

/* Does the tape win every level, and end there? If so, splits has the total time after each. */
bool course_play(const struct course *course, const struct tape *tape,
                 uint32_t splits[static COURSE_MOST_LEVELS]);

/* As record_parse. Only the record's fastest run is set. */
enum record_health course_parse_record(struct span text, const struct course *course,
                                       struct record *record);

#endif
