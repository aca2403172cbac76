#include "core/tape.h"

#include "base/array.h"
#include "core/step.h"

bool tape_append(struct tape *tape, uint8_t keys, uint32_t ticks)
{
    if (ticks > TAPE_MAX_TICKS - tape->ticks)
        return false;
    if (tape->count == 0 || tape->stretches[tape->count - 1].keys != keys) {
        if (!ARRAY_MAKE_ROOM(tape->stretches, tape->count))
            return false;
        tape->stretches[tape->count++] = (struct stretch){0, keys};
    }
    tape->stretches[tape->count - 1].ticks += ticks;
    tape->ticks += ticks;
    return true;
}

bool tape_copy(struct tape *to, const struct tape *from)
{
    for (size_t i = 0; i < from->count; i++)
        if (!tape_append(to, from->stretches[i].keys, from->stretches[i].ticks)) {
            tape_free(to);
            return false;
        }
    return true;
}

bool playback_step(struct playback *playback, const struct level *level, struct state *state)
{
    if (playback_is_over(playback, state))
        return false;
    const struct stretch stretch = playback->tape.stretches[playback->stretch];
    if (++playback->used == stretch.ticks) {
        playback->stretch++;
        playback->used = 0;
    }
    playback->events = step(level, state, stretch.keys);
    return true;
}

bool tape_play(const struct tape *tape, const struct level *level, struct state *state)
{
    struct playback playback = {.tape = *tape};
    while (playback_step(&playback, level, state))
        continue;
    return state->player.won;
}

void tape_free(struct tape *tape)
{
    free(tape->stretches);
    *tape = (struct tape){0};
}
