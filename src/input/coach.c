#include "input/coach.h"

#include "core/keys.h"

void coach_note_cut_off(struct coach *coach)
{
    coach->cut_off = true;
}

void coach_note_stop(struct coach *coach)
{
    if (coach->stops < COACH_STOPS_TO_LEARN)
        coach->stops++;
}

void coach_observe(struct coach *coach, const struct player *player, int32_t runs_on)
{
    const bool pushes_away = keys_direction(player->keys) == -player->touching_wall;
    if (runs_on == 0)
        coach->cut_off = false;
    if (!player->using_wall || player->dead_ticks > 0)
        coach->push_ticks = 0;
    else if ((pushes_away || coach->push_ticks > 0) && coach->push_ticks < COACH_PUSH_TICKS)
        coach->push_ticks++;
}

void coach_restart(struct coach *coach)
{
    *coach = (struct coach){.stops = coach->stops};
}

struct cues coach_cues(const struct coach *coach, int32_t runs_on, bool ignoring_held_key)
{
    struct cues cues = {runs_on, ADVICE_NONE};
    if (ignoring_held_key)
        cues.advice = ADVICE_PRESS_AGAIN;
    else if (coach->push_ticks == COACH_PUSH_TICKS)
        cues.advice = ADVICE_LET_GO;
    else if (coach->cut_off && runs_on != 0 && coach->stops < COACH_STOPS_TO_LEARN)
        cues.advice = ADVICE_STILL_RUNNING;
    return cues;
}
