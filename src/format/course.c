#include "format/course.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "core/step.h"

uint64_t course_fingerprint(uint64_t so_far, uint64_t level)
{
    return hash_mix(hash_mix(so_far, 1), level);
}

void course_add(struct course *course, struct level *level)
{
    course->levels[course->count++] = level;
    course->fingerprint = course_fingerprint(course->fingerprint, level->fingerprint);
}

struct course *course_hold(struct course *course)
{
    course->other_holders++;
    return course;
}

void course_free(struct course *course)
{
    if (!course || course->other_holders-- > 0)
        return;
    for (size_t i = 0; i < course->count; i++)
        level_free(course->levels[i]);
    free(course);
}

bool course_play(const struct course *course, const struct tape *tape,
                 uint32_t splits[static COURSE_MOST_LEVELS])
{
    struct playback playback = {.tape = *tape};
    struct state state;
    uint32_t ticks = 0;
    for (size_t i = 0; i < course->count; i++) {
        step_begin(course->levels[i], &state);
        while (playback_step(&playback, course->levels[i], &state))
            ticks++;
        if (!state.player.won)
            return false;
        splits[i] = ticks;
    }
    return ticks == tape->ticks;
}

enum record_health course_parse_record(struct span text, const struct course *course,
                                       struct record *record)
{
    struct replay replay;
    uint32_t splits[COURSE_MOST_LEVELS];
    *record = (struct record){0};
    const bool is_sound = replay_parse(text, &replay, DIAGNOSTICS_IGNORED) &&
                          replay.fingerprint == course->fingerprint &&
                          course_play(course, &replay.tape, splits) &&
                          tape_copy(&record->fastest, &replay.tape);
    const enum record_health otherwise = replay.too_new ? RECORD_TOO_NEW : RECORD_DAMAGED;
    replay_free(&replay);
    return is_sound ? RECORD_SOUND : otherwise;
}
