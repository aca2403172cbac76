/* A go at a course: one clock over its levels, with splits against the best one. */
#ifndef WALLKICK_PLAY_SPEEDRUN_H
#define WALLKICK_PLAY_SPEEDRUN_H

#include "format/course.h"
#include "play/run.h"

/* All zero is no speedrun. */
struct speedrun {
    struct course *course;
    size_t first_entry; /* where its levels begin in the menu */
    size_t stage;       /* the levels won so far */
    struct tape tape;
    const char *disallowed;                   /* why it can set no record, or NULL */
    uint32_t splits[COURSE_MOST_LEVELS];      /* the total time after each level */
    uint32_t best_splits[COURSE_MOST_LEVELS]; /* likewise, or all 0 */
};

static inline uint32_t speedrun_ticks_so_far(const struct speedrun *speedrun)
{
    return speedrun->stage > 0 ? speedrun->splits[speedrun->stage - 1] : 0;
}

/* Takes its own hold on the course. The best run may be empty. */
void speedrun_open(struct speedrun *speedrun, struct course *course, const struct tape *best);

/* Makes a stored run the one to beat, if it wins and is faster. */
void speedrun_note_best(struct speedrun *speedrun, const struct tape *tape);

/* Goes back to the first level. A finished run that was the best is now the one to beat. */
void speedrun_restart(struct speedrun *speedrun);

/* Call when the run of the current level has won. True if that was the last level. */
bool speedrun_note_win(struct speedrun *speedrun, const struct run *run);

void speedrun_close(struct speedrun *speedrun);

#endif
