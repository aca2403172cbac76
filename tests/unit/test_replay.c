/* Replay files, and the records that are kept in that form. */
#include <string.h>

#include "format/record.h"
#include "support.h"

static const char course[] = "title: Course\n"
                             "@ * * E\n"
                             "#######\n";

static const char *spell(const struct tape *tape)
{
    const char *text = "";
    for (size_t i = 0; i < tape->count; i++) {
        char keys[5];
        replay_spell_keys(keys, tape->stretches[i].keys);
        text = printed("%s%u %s;", text, (unsigned)tape->stretches[i].ticks, keys);
    }
    return text;
}

static const char *const same_replay[] = {
    "wallkick replay 1\n30 R\n12 RJ\n20 -\n1 LRDJ\n",
    "\xef\xbb\xbfwallkick replay 1\r\n30 R \r\n12\tRJ\r\n\r\n20 -\r\n1 LRDJ",
    "\nWallkick  Replay 1\n; a comment\nLEVEL : A\n10 r\n20 R\n 12 j r\n20 -\n1 jdrl\n",
};

TEST_EACH(each_line_holds_keys_for_so_many_ticks, COUNT_OF(same_replay))
{
    struct diagnostics report = {0};
    struct replay replay;
    ck_assert(replay_is_one(span_of(same_replay[row])));
    ck_assert(replay_parse(span_of(same_replay[row]), &replay, &report));
    ck_assert_str_eq(spell(&replay.tape), "30 R;12 RJ;20 -;1 LRDJ;");
    replay_free(&replay);
}

#define FIRST_LINE "wallkick replay 1\n"

static const struct {
    const char *text, *report;
} mistakes[] = {
    {"", "1:1: error: not a replay; its first line must be 'wallkick replay 1'"},
    {"30 R\n", "1:1: error: not a replay"},
    {"wallkick replay 2\n", "1:1: error: a version 2 replay needs a newer wallkick"},
    {FIRST_LINE "0 R\n -3 R\nR\n", "2:1: error: expected a count of ticks\n"
                                   "3:2: error: expected a count of ticks\n"
                                   "4:1: error: expected a count of ticks"},
    {FIRST_LINE "99999999999999999999 R\n",
     "2:1: error: expected a count of ticks from 1 to the limit of 5184000"},
    {FIRST_LINE "5184000 R\n1 L\n", "3:1: error: the replay is over the limit of 5184000 ticks"},
    {FIRST_LINE "3 R\033\n", "2:3: error: expected keys from L, R, D and J, or '-' for none, not "
                             "'R?'"},
    {FIRST_LINE "3\n", "2:2: error: expected keys"},
    {FIRST_LINE "levl: A\n", "2:1: error: unknown key 'levl'; did you mean 'level'?"},
    {FIRST_LINE "level: A\nlevel: B\n", "3:1: error: 'level' is already given on line 2"},
    {FIRST_LINE "level: \xff\n", "2:8: error: not UTF-8"},
    {FIRST_LINE "fingerprint: 0x12\n", "2:14: error: expected 16 hex digits"},
    {FIRST_LINE "fingerprint: 0123456789abcdef0\n", "2:14: error: expected 16 hex digits"},
    {FIRST_LINE "check: 5 0\ncheck: 5 0\n", "3:8: error: a check is a tick, later than the last"},
    {FIRST_LINE "check: 5 123456789\n", "2:8: error: a check is a tick"},
    {FIRST_LINE "most-gems: 4097\n", "2:12: error: expected a number of gems"},
};

TEST_EACH(every_mistake_is_reported_with_its_place, COUNT_OF(mistakes))
{
    struct diagnostics report = {0};
    struct replay replay;
    ck_assert(!replay_load(scratch_file("a.replay", mistakes[row].text), &replay, &report));
    expect_report(&report, mistakes[row].report);
}

TEST(a_level_is_not_taken_for_a_replay)
{
    ck_assert(!replay_is_one(span_of(course)));
}

TEST(a_tape_takes_no_tick_past_its_limit)
{
    struct tape tape = {0};
    ck_assert(tape_append(&tape, HELD_LEFT, TAPE_MAX_TICKS));
    ck_assert(!tape_append(&tape, HELD_LEFT, 1));
    ck_assert_uint_eq(tape.ticks, TAPE_MAX_TICKS);
    tape_free(&tape);
}

/* The file for a run that waits, and then goes right until it wins. */
static const char *saved_win(uint32_t waiting_ticks, uint32_t most_gems)
{
    struct game game = game_from(course);
    struct tape tape = {0};
    tape_append(&tape, 0, waiting_ticks);
    tape_append(&tape, HELD_RIGHT, (uint32_t)hold_until(&game, HELD_RIGHT, EVENT_WIN));
    ck_assert_int_eq(replay_save(scratch_path("win.replay"), game.level, &tape, most_gems), 0);
    tape_free(&tape);
    return file_text(scratch_path("win.replay"));
}

static void expect_verifying(const char *text, const char *level, const char *expected)
{
    struct diagnostics report = {0};
    struct replay replay;
    struct state end;
    ck_assert(replay_parse(span_of(text), &replay, &report));
    ck_assert_int_eq(replay_verify(&replay, level_from(level), &end, &report), *expected == '\0');
    expect_report(&report, expected);
    replay_free(&replay);
}

TEST(a_saved_run_verifies_on_its_own_level_only)
{
    expect_verifying(saved_win(300, 0), course, "");
    expect_verifying(saved_win(300, 0), "@ *   E\n#######\n",
                     "3:1: warning: recorded on another level, or another version of it: Course");
}

TEST(a_run_that_drifts_is_reported_at_the_first_check_that_it_misses)
{
    const char *text = saved_win(300, 0);
    const char *checks = printed("%.*s", (int)(strstr(text, "300 -") - text), text);
    expect_verifying(printed("%s150 -\n1 L\n200 -\n", checks), course,
                     "5:1: warning: the run has drifted from the recording by tick 240");
    expect_verifying(printed("%s300 -\n", checks), course, "6:1: warning: the run has drifted");
}

static enum record_health health_of(const char *text)
{
    struct record record;
    const enum record_health health = record_parse(span_of(text), level_from(course), &record);
    ck_assert_int_eq(record.fastest.ticks > 0, health == RECORD_SOUND);
    record_free(&record);
    return health;
}

TEST(a_record_is_sound_only_if_it_names_the_level_and_wins_on_its_last_tick)
{
    ck_assert_int_eq(health_of(saved_win(1, 2)), RECORD_SOUND);
    ck_assert_int_eq(health_of(saved_win(1, 3)), RECORD_DAMAGED);
    ck_assert_int_eq(health_of(printed("%s1 R\n", saved_win(1, 2))), RECORD_DAMAGED);
    ck_assert_int_eq(health_of(FIRST_LINE "17 R\n"), RECORD_DAMAGED);
}

TEST(a_record_cut_short_anywhere_is_damaged)
{
    const char *text = saved_win(1, 2);
    for (int length = 0; length < (int)strlen(text) - 1; length++)
        ck_assert_int_eq(health_of(printed("%.*s", length, text)), RECORD_DAMAGED);
}

TEST(a_later_versions_record_is_not_called_damaged)
{
    ck_assert_int_eq(health_of("wallkick replay 2\nanything\n"), RECORD_TOO_NEW);
}

static bool merge_win(struct record *best, uint32_t waiting_ticks, uint32_t gems)
{
    struct record other;
    record_parse(span_of(saved_win(waiting_ticks, gems)), level_from(course), &other);
    const bool improved = record_merge(best, &other);
    record_free(&other);
    return improved;
}

TEST(merging_keeps_the_best_time_and_the_best_haul_each_on_its_own)
{
    struct record best = {0};
    ck_assert(merge_win(&best, 20, 1));
    ck_assert(!merge_win(&best, 20, 1));
    ck_assert(merge_win(&best, 10, 0));
    ck_assert(!merge_win(&best, 30, 2));
    ck_assert(!record_merge(&best, &(struct record){0}));
    ck_assert_str_eq(spell(&best.fastest), "10 -;17 R;");
    ck_assert_uint_eq(best.most_gems, 2);
    record_free(&best);
}
