/* The stored forms of a speedrun, and of a record from a level's earlier map. */
#include <stdlib.h>

#include "base/file.h"
#include "format/course.h"
#include "format/level_file.h"
#include "support.h"

/* Holding Right wins this in 20 ticks. */
#define TRACK "#  @      E#\n############\n"

static struct level *own_level(const char *text)
{
    return level_parse(span_of(text), DIAGNOSTICS_IGNORED);
}

static enum record_health save_and_read(const struct course *course, uint32_t ticks)
{
    struct tape tape = {0};
    struct record record;
    struct file file;
    tape_append(&tape, HELD_RIGHT, ticks);
    ck_assert_int_eq(
        replay_save_unchecked(scratch_path("run"), course->name, course->fingerprint, &tape), 0);
    ck_assert(file_read(scratch_path("run"), &file, DIAGNOSTICS_IGNORED));
    const enum record_health health = course_parse_record(file_span(file), course, &record);
    ck_assert_uint_eq(record.fastest.ticks, health == RECORD_SOUND ? ticks : 0);
    record_free(&record);
    free(file.bytes);
    tape_free(&tape);
    return health;
}

TEST(a_speedrun_is_sound_only_if_it_ends_on_the_last_win)
{
    struct course *course = calloc(1, sizeof *course);
    struct record record;
    course_add(course, own_level(TRACK));
    const uint64_t of_one = course->fingerprint;
    course_add(course, own_level(TRACK));
    ck_assert_uint_ne(course->fingerprint, of_one);
    course_free(course_hold(course));
    for (uint32_t ticks = 1; ticks < 45; ticks++)
        ck_assert_int_eq(save_and_read(course, ticks), ticks == 40 ? RECORD_SOUND : RECORD_DAMAGED);
    ck_assert_int_eq(course_parse_record(span_of("wallkick replay 1\n40 R\n"), course, &record),
                     RECORD_DAMAGED);
    ck_assert_int_eq(course_parse_record(span_of("wallkick replay 99\n"), course, &record),
                     RECORD_TOO_NEW);
    course_free(course);
}

TEST_EACH(a_former_record_keeps_its_win_and_is_timed_on_the_new_map, 3)
{
    static const struct {
        const char *text;
        bool won;
        uint32_t ticks;
    } cases[] = {
        {"wallkick replay 1\nfingerprint: 00000000000000ab\n25 R\n", true, 20},
        {"wallkick replay 1\nfingerprint: 00000000000000ab\n15 R\n", true, 0},
        {"wallkick replay 1\nfingerprint: 00000000000000cd\n25 R\n", false, 0},
    };
    struct record record;
    record_parse_former(span_of(cases[row].text), level_from("formerly: 00000000000000ab\n" TRACK),
                        &record);
    ck_assert(record_is_won(&record) == cases[row].won);
    ck_assert_uint_eq(record.fastest.ticks, cases[row].ticks);
    record_free(&record);
}
