/* The record reader. */
#include <stdlib.h>

#include "core/step.h"
#include "format/record.h"
#include "promises.h"
#include "targets.h"

enum {
    LONGEST_PLAYED_TICKS = 2000 /* a few bytes can ask for a whole day */
};

static bool is_too_long_to_play(struct span input)
{
    struct diagnostics report = {0};
    struct replay replay;
    replay_parse(input, &replay, &report);
    const bool too_long = replay.tape.ticks > LONGEST_PLAYED_TICKS;
    replay_free(&replay);
    diagnostics_free(&report);
    return too_long;
}

static void require_true_win(const struct record *record)
{
    struct state state;
    step_begin(fixed_level(), &state);
    REQUIRE(tape_play(&record->fastest, fixed_level(), &state));
    REQUIRE(state.progress.ticks == record->fastest.ticks);
    REQUIRE(record->most_gems <= (uint32_t)fixed_level()->gem_count);
}

static void require_kept_by_merging_and_saving(const struct record *record)
{
    struct record merged = {0};
    struct record saved;
    REQUIRE(record_merge(&merged, record));
    REQUIRE(!record_merge(&merged, record));
    char *text = fixed_level_replay(&merged.fastest, merged.most_gems);
    REQUIRE(record_parse(span_of(text), fixed_level(), &saved) == RECORD_SOUND);
    REQUIRE(saved.most_gems == record->most_gems);
    require_same_tape(&saved.fastest, &record->fastest);
    free(text);
    record_free(&merged);
    record_free(&saved);
}

void fuzz_record(struct span input)
{
    struct record record;
    if (is_too_long_to_play(input))
        return;
    if (record_parse(input, fixed_level(), &record) == RECORD_SOUND) {
        require_true_win(&record);
        require_kept_by_merging_and_saving(&record);
    } else {
        REQUIRE(record.fastest.ticks == 0 && record.most_gems == 0);
    }
    record_free(&record);
}
