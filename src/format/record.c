#include "format/record.h"

#include "core/step.h"

enum record_health record_parse(struct span text, const struct level *level, struct record *record)
{
    struct replay replay;
    struct state end;
    enum record_health health = RECORD_DAMAGED;
    *record = (struct record){0};
    if (replay_parse(text, &replay, DIAGNOSTICS_IGNORED) && replay.fingerprint_line != 0 &&
        replay_verify(&replay, level, &end, DIAGNOSTICS_IGNORED) && end.player.won &&
        end.progress.ticks == replay.tape.ticks && replay.most_gems <= (uint32_t)level->gem_count) {
        struct record win = record_of_win(&replay.tape, (uint32_t)end.progress.gem_count);
        if (replay.most_gems > win.most_gems)
            win.most_gems = replay.most_gems;
        record_merge(record, &win);
        health = RECORD_SOUND;
    } else if (replay.too_new) {
        health = RECORD_TOO_NEW;
    }
    replay_free(&replay);
    return health;
}

enum record_health record_parse_former(struct span text, const struct level *level,
                                       struct record *record)
{
    struct replay replay;
    struct tape run = {0};
    struct state state;
    *record = (struct record){0};
    record->won_formerly = replay_parse(text, &replay, DIAGNOSTICS_IGNORED) &&
                           replay.tape.ticks > 0 && replay.fingerprint == level->former_fingerprint;
    struct playback playback = {.tape = replay.tape};
    step_begin(level, &state);
    /* On the new map the win may come sooner, and a record ends on its winning tick. */
    while (record->won_formerly && playback_step(&playback, level, &state))
        tape_append(&run, state.player.keys, 1);
    const struct record win = record_of_win(&run, (uint32_t)state.progress.gem_count);
    if (state.player.won && run.ticks == state.progress.ticks)
        record_merge(record, &win);
    if (record->won_formerly && replay.most_gems > record->most_gems &&
        replay.most_gems <= (uint32_t)level->gem_count)
        record->most_gems = replay.most_gems;
    tape_free(&run);
    replay_free(&replay);
    return record->won_formerly ? RECORD_SOUND : RECORD_DAMAGED;
}

static bool is_faster(const struct tape *tape, const struct tape *other)
{
    return tape->ticks > 0 && (other->ticks == 0 || tape->ticks < other->ticks);
}

/* False, leaving it as it was, if memory ran out. */
static bool replace(struct tape *tape, const struct tape *with)
{
    struct tape copy = {0};
    if (!tape_copy(&copy, with))
        return false;
    tape_free(tape);
    *tape = copy;
    return true;
}

bool record_merge(struct record *record, const struct record *other)
{
    const bool richer = other->richest_gems == record->richest_gems
                            ? is_faster(&other->richest, &record->richest)
                            : other->richest_gems > record->richest_gems;
    const bool took_fastest =
        is_faster(&other->fastest, &record->fastest) && replace(&record->fastest, &other->fastest);
    const bool took_richest = richer && replace(&record->richest, &other->richest);
    if (took_richest)
        record->richest_gems = other->richest_gems;
    if (other->most_gems > record->most_gems)
        record->most_gems = other->most_gems;
    record->won_formerly |= other->won_formerly;
    return took_fastest || took_richest;
}

void record_free(struct record *record)
{
    tape_free(&record->fastest);
    tape_free(&record->richest);
    *record = (struct record){0};
}
