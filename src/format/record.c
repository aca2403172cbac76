#include "format/record.h"

enum record_health record_parse(struct span text, const struct level *level, struct record *record)
{
    struct diagnostics diagnostics = {0};
    struct replay replay;
    struct state end;
    enum record_health health = RECORD_DAMAGED;
    *record = (struct record){0};
    if (replay_parse(text, &replay, &diagnostics) && replay.fingerprint_line != 0 &&
        replay_verify(&replay, level, &end, &diagnostics) && end.player.won &&
        end.progress.ticks == replay.tape.ticks && replay.most_gems <= (uint32_t)level->gem_count) {
        *record = (struct record){replay.tape, replay.most_gems};
        replay.tape = (struct tape){0};
        health = RECORD_SOUND;
    } else if (replay.too_new) {
        health = RECORD_TOO_NEW;
    }
    replay_free(&replay);
    diagnostics_free(&diagnostics);
    return health;
}

bool record_merge(struct record *record, const struct record *other)
{
    struct tape copy = {0};
    const uint32_t ticks = other->fastest.ticks;
    const bool faster = ticks > 0 &&
                        (record->fastest.ticks == 0 || ticks < record->fastest.ticks) &&
                        tape_copy(&copy, &other->fastest);
    const bool richer = other->most_gems > record->most_gems;
    if (faster) {
        tape_free(&record->fastest);
        record->fastest = copy;
    }
    if (richer)
        record->most_gems = other->most_gems;
    return faster || richer;
}

void record_free(struct record *record)
{
    tape_free(&record->fastest);
    record->most_gems = 0;
}
