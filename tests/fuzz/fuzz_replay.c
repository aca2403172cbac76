/* The replay reader, and the writer on whatever it accepts. */
#include <stdlib.h>

#include "format/replay.h"
#include "promises.h"
#include "targets.h"

enum {
    LONGEST_PLAYED_TICKS = 2000 /* a few bytes can ask for a whole day */
};

static void require_round_trip(const struct replay *replay)
{
    struct diagnostics report = {0};
    struct replay again;
    struct state end;
    char *text = fixed_level_replay(&replay->tape, replay->most_gems);
    REQUIRE(replay_parse(span_of(text), &again, &report));
    REQUIRE(replay_verify(&again, fixed_level(), &end, &report));
    REQUIRE(again.most_gems == replay->most_gems);
    require_same_tape(&again.tape, &replay->tape);
    replay_free(&again);
    free(text);
}

void fuzz_replay(struct span input)
{
    struct diagnostics report = {0};
    struct replay replay;
    const bool accepted = replay_parse(input, &replay, &report);
    REQUIRE(replay_is_one(input) || !(accepted || replay.too_new));
    REQUIRE(replay.tape.ticks <= TAPE_MAX_TICKS);
    require_printable(replay.level_title);
    if (accepted && replay.tape.ticks <= LONGEST_PLAYED_TICKS) {
        struct state end;
        const bool faithful = replay_verify(&replay, fixed_level(), &end, &report);
        REQUIRE(faithful == (report.count == 0));
        require_round_trip(&replay);
    }
    require_sound_report(&report, input, accepted);
    if (accepted)
        replay_free(&replay);
    diagnostics_free(&report);
}
