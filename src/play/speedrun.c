#include "play/speedrun.h"

#include <string.h>

void speedrun_open(struct speedrun *speedrun, struct course *course, const struct tape *best)
{
    course_hold(course);
    speedrun_close(speedrun);
    speedrun->course = course;
    speedrun_note_best(speedrun, best);
}

static void keep_if_best(struct speedrun *speedrun, const uint32_t *splits)
{
    const size_t count = speedrun->course->count;
    const uint32_t best = speedrun->best_splits[count - 1];
    if (best == 0 || splits[count - 1] < best)
        memcpy(speedrun->best_splits, splits, count * sizeof *splits);
}

void speedrun_note_best(struct speedrun *speedrun, const struct tape *tape)
{
    uint32_t splits[COURSE_MOST_LEVELS];
    if (course_play(speedrun->course, tape, splits))
        keep_if_best(speedrun, splits);
}

void speedrun_restart(struct speedrun *speedrun)
{
    if (speedrun->stage == speedrun->course->count && !speedrun->disallowed)
        keep_if_best(speedrun, speedrun->splits);
    tape_free(&speedrun->tape);
    speedrun->stage = 0;
    speedrun->disallowed = NULL;
}

bool speedrun_note_win(struct speedrun *speedrun, const struct run *run)
{
    const uint32_t ticks = speedrun_ticks_so_far(speedrun) + run->actor.state.progress.ticks;
    if (run->disallowed)
        speedrun->disallowed = run->disallowed;
    else if (!level_plays_like(run->level, speedrun->course->levels[speedrun->stage]))
        speedrun->disallowed = "a level was reloaded";
    else if (!tape_copy(&speedrun->tape, &run->tape))
        speedrun->disallowed = "the run is too long";
    speedrun->splits[speedrun->stage++] = ticks;
    return speedrun->stage == speedrun->course->count;
}

void speedrun_close(struct speedrun *speedrun)
{
    course_free(speedrun->course);
    tape_free(&speedrun->tape);
    *speedrun = (struct speedrun){0};
}
