/*
 * A stored version 1 replay, which does everything, on a level that has everything. If these tests
 * fail, so will every replay and record that players have kept.
 */
#include <string.h>

#include "format/replay.h"
#include "support.h"

static const char replay_name[] = "golden/everything.replay";

static const struct level *golden_level(void)
{
    return level_from(file_text(data_path("golden/everything.level")));
}

static struct replay golden_replay(void)
{
    struct diagnostics report = {0};
    struct replay replay;
    ck_assert(replay_load(data_path(replay_name), &replay, &report));
    return replay;
}

TEST(the_level_has_every_tile_of_version_1_and_keeps_its_fingerprint)
{
    const struct level *level = golden_level();
    char glyphs[TILE_COUNT + 1] = "";
    for (size_t tile = 0, count = 0; tile < TILE_COUNT; tile++)
        if (level->tile_counts[tile] > 0)
            glyphs[count++] = tile_kinds[tile].glyph;
    ck_assert_str_eq(glyphs, "#%/\\=^v<>*!@EZ&?+|");
    ck_assert_uint_eq(level->fingerprint, UINT64_C(0x91fdf9ebd4e69fb1));
}

TEST(the_replay_passes_its_checks_and_wins)
{
    struct diagnostics report = {0};
    struct replay replay = golden_replay();
    struct state end;
    replay_verify(&replay, golden_level(), &end, &report);
    expect_report(&report, "");
    ck_assert(end.player.won && end.progress.ticks == replay.tape.ticks);
    replay_free(&replay);
}

/* A death or a wall can hide a small change from the replay's own checks, but not from this. */
TEST(the_run_has_every_event_and_every_tick_of_it_is_as_it_was)
{
    struct replay replay = golden_replay();
    struct game game = {.level = golden_level()};
    const struct player *player = &game.state.player;
    struct playback playback = {.tape = replay.tape};
    unsigned events = 0;
    uint64_t path = 0;
    step_begin(game.level, &game.state);
    while (playback_step(&playback, game.level, &game.state)) {
        events |= playback.events;
        path = hash_mix(hash_mix(path, (uint32_t)player->x), (uint32_t)player->y);
    }
    ck_assert_uint_eq(events, 2 * EVENT_WIN - 1);
    ck_assert_uint_eq(path, UINT64_C(0x2bcb9a03503b5903));
    replay_free(&replay);
}

TEST(writing_the_run_again_gives_the_same_file)
{
    struct replay replay = golden_replay();
    ck_assert_int_eq(replay_save(scratch_path("again"), golden_level(), &replay.tape, 0), 0);
    ck_assert(strcmp(file_text(scratch_path("again")), file_text(data_path(replay_name))) == 0);
    replay_free(&replay);
}
