/* From a terminal's bytes to the player's movement. recording.h explains the stories. */
#include "recording.h"
#include "term/decode.h"

static const struct controls automatic = {0};
static const struct controls after_a_release = {.saw_release = true};

static const char *story_of(const char *recording, struct controls controls)
{
    return play_recording(recording, controls).story;
}

static void expect_one_run(const char *recording, struct controls controls, int let_go_ms,
                           int most_delay_ms)
{
    const struct outcome outcome = play_recording(recording, controls);
    ck_assert_str_eq(outcome.story, "R.");
    ck_assert_int_ge(outcome.stopped_ms, let_go_ms);
    ck_assert_int_le(outcome.stopped_ms, let_go_ms + most_delay_ms);
}

static const char *const held_for_900_ms[] = {
    /* Caps Lock, Shift or Ctrl comes in mid-hold. */
    "0 \\e[100u\n300 \\e[57358u\n380 \\e[57358;65:3u\n900 \\e[100;65:3u\n",
    "0 \\e[100u\n300 \\e[57441;2u\n860 \\e[100:68;2:2u\n900 \\e[100:68;2:3u\n",
    "0 \\e[C\n300 \\e[57441;2u\n860 \\e[1;2:2C\n900 \\e[1;2:3C\n",
    "0 \\e[100u\n300 \\e[57442;5u\n900 \\e[100;5:3u\n",
    /* A Russian layout, throughout or from mid-hold. */
    "0 \\e[1074::100u\n900 \\e[1074::100;1:3u\n",
    "0 \\e[100u\n900 \\e[1074::100;1:3u\n",
    /* Two keys for Right overlap. */
    "0 \\e[C\n200 \\e[100u\n400 \\e[1;1:3C\n900 \\e[100;1:3u\n",
    /* win32-input-mode, plainly and with Shift coming in mid-hold. */
    "0 \\e[39;77;0;1;256;1_\n500 \\e[39;77;0;1;256;1_\n900 \\e[39;77;0;0;256;1_\n",
    "0 \\e[68;32;100;1;0;1_\n300 \\e[16;42;0;1;16;1_\n900 \\e[68;32;68;0;16;1_\n",
    /* The release is lost with the focus. */
    "0 \\e[C\n900 \\e[O\n1500 \\e[I\n",
};

TEST_EACH(a_key_acts_from_its_press_to_its_release, 2 * COUNT_OF(held_for_900_ms))
{
    expect_one_run(held_for_900_ms[row / 2], row % 2 ? after_a_release : automatic, 900, 50);
}

TEST(the_newer_of_left_and_right_wins_and_the_older_then_resumes)
{
    ck_assert_str_eq(
        story_of("0 \\e[C\n300 \\e[D\n600 \\e[1;1:3D\n900 \\e[1;1:3C\n", after_a_release),
        "R.L.R.");
}

TEST(a_press_shorter_than_a_tick_still_counts)
{
    ck_assert_str_eq(story_of("3 \\e[32u\\e[32;1:3u\n", after_a_release), "J");
    ck_assert_str_eq(story_of("3 \\e[C\\e[1;1:3C\n", after_a_release), "R.");
}

TEST(letting_go_and_pressing_again_within_a_tick_is_a_new_press)
{
    ck_assert_str_eq(story_of("0 \\e[32u\n1003 \\e[32;1:3u\\e[32u\n", after_a_release), "JJ");
}

TEST(more_keys_than_can_be_held_stick_none)
{
    struct hold keys = {0};
    const struct player player = {0};
    for (uint32_t key = 1; key <= HOLD_MAX_KEYS + 1; key++)
        hold_press(&keys, key, ACTION_RIGHT);
    ck_assert_uint_eq(hold_keys(&keys, &player), HELD_RIGHT);
    for (uint32_t key = 1; key <= HOLD_MAX_KEYS + 1; key++)
        hold_release(&keys, key);
    ck_assert_uint_eq(hold_keys(&keys, &player), 0);
}

TEST(a_false_release_after_each_press_leaves_tap_controls_in_force)
{
    const char *recording = held_key("\\e[C\\e[1;1:3C", 0, 500, 30, 1400);
    expect_one_run(recording, automatic, 1400, 150);
    ck_assert(!play_recording(recording, automatic).hold_controls);
}

TEST(a_release_just_after_an_auto_repeat_is_a_real_one)
{
    const char *held = held_key("\\e[39;77;0;1;256;1_", 0, 500, 30, 800);
    ck_assert(
        play_recording(printed("%s805 \\e[39;77;0;0;256;1_\n", held), automatic).hold_controls);
}

/* A true press and release of Left, which brings in hold controls. */
#define ARROW_FIRST "0 \\e[D\n100 \\e[1;1:3D\n"

TEST(beside_arrows_with_releases_plain_letters_work_as_taps)
{
    ck_assert_str_eq(story_of(ARROW_FIRST "500 d\n900 s\n", automatic), "L.R.");
    ck_assert_str_eq(story_of(ARROW_FIRST "500 \\x20\n2000 \\x20\n", automatic), "L.JJ");
    ck_assert_str_eq(story_of("0 d\n300 s\n600 \\e[D\n700 \\e[1;1:3D\n", automatic), "R.L.");
    expect_one_run(held_key("d", 0, 500, 30, 1400), after_a_release, 1400, 150);
}

TEST(a_held_arrow_takes_over_from_a_tapped_run)
{
    ck_assert_str_eq(story_of("0 d\n300 \\e[C\n600 \\e[1;1:3C\n", after_a_release), "R.");
    ck_assert_str_eq(story_of("0 d\n300 \\e[B\n400 \\e[1;1:3B\n", after_a_release), "R.");
}

TEST(the_first_release_does_not_end_what_a_plain_key_began)
{
    ck_assert_str_eq(story_of("0 d\n300 \\e[A\n400 \\e[1;1:3A\n", automatic), "RJ");
}

#define SPACE_DOWN "\\e[32;57;32;1;0;1_"
#define SPACE_UP "\\e[32;57;32;0;0;1_"

static const char *const spaces_with_no_true_release[] = {
    ARROW_FIRST "500 \\x20\n",
    ARROW_FIRST "500 " SPACE_DOWN SPACE_UP "\n",
    ARROW_FIRST "500 " SPACE_DOWN "\n520 " SPACE_UP "\n", /* a tick comes between them */
    ARROW_FIRST "300 \\e[C\n500 " SPACE_DOWN SPACE_UP "\n550 \\e[1;1:3C\n",
    "0 \\e[C\n500 " SPACE_DOWN SPACE_UP "\n550 \\e[1;1:3C\n",
};

TEST_EACH(a_space_with_no_true_release_makes_a_full_jump, COUNT_OF(spaces_with_no_true_release))
{
    ck_assert_int_eq(play_recording(spaces_with_no_true_release[row], automatic).highest,
                     play_recording("0 \\x20\n", automatic).highest);
}

TEST(a_key_with_true_releases_stays_trusted_when_the_link_bunches_one)
{
    const char *jumps = "0 \\e[32u\n50 \\e[32;1:3u\n1500 \\e[32u\\e[32;1:3u\n";
    ck_assert_int_lt(play_recording(jumps, automatic).highest,
                     play_recording("0 \\x20\n", automatic).highest);
    ck_assert_str_eq(story_of("0 \\e[100u\n90 \\e[100;1:3u\n500 \\e[100u\\e[100;1:3u\n", automatic),
                     "R.R.");
}

TEST_EACH(a_release_sent_as_a_second_press_neither_drops_nor_sticks, 2)
{
    const char *run_and_stop = "0 \\e[100u\n80 \\e[100u\n400 \\e[115u\n480 \\e[115u\n";
    ck_assert_str_eq(story_of(run_and_stop, row ? after_a_release : automatic), "R.");
}

TEST(forced_tap_controls_ignore_releases)
{
    ck_assert_str_eq(story_of("0 \\e[C\n90 \\e[1;1:3C\n", (struct controls){.always_tap = true}),
                     "R");
}

TEST(forced_hold_controls_without_releases_neither_stutter_nor_stick)
{
    const struct controls forced = {.always_hold = true};
    expect_one_run(held_key("d", 0, 660, 40, 1500), forced, 1500, 150);
    expect_one_run("0 d\n", forced, 0, 800);
    ck_assert_str_eq(story_of("0 w\n650 w\n", forced), "JJ");
}

static const struct {
    int delay_ms, interval_ms;
} rates[] = {{250, 30}, {250, 33}, {500, 30}, {660, 40}, {500, 85}, {1000, 85}};

/* The key is let go at some time between its last repeat and the next: half-way, on average. */
TEST_EACH(in_tap_controls_a_held_key_runs_smoothly_and_stops_within_150_ms, COUNT_OF(rates))
{
    const int interval = rates[row].interval_ms;
    for (int repeats = 4; repeats < 20; repeats++) {
        const int last_ms = rates[row].delay_ms + repeats * interval;
        expect_one_run(held_key("\\e[C", 0, rates[row].delay_ms, interval, last_ms), automatic,
                       last_ms + interval / 2, 150);
    }
}

TEST_EACH(repeats_moved_onto_ssh_s_20_ms_grid_do_not_stutter, COUNT_OF(rates))
{
    const char *recording = "0 d\n";
    for (int ms = rates[row].delay_ms; ms < 3000; ms += rates[row].interval_ms)
        recording = printed("%s%d d\n", recording, (ms + 19) / 20 * 20);
    ck_assert_str_eq(story_of(recording, automatic), "R.");
}

TEST(tapping_a_direction_again_does_not_stop_the_run)
{
    ck_assert_str_eq(story_of("0 d\n100 d\n400 d\n580 d\n", automatic), "R");
}

TEST(a_key_that_means_nothing_still_explains_why_the_repeats_stopped)
{
    ck_assert_str_eq(story_of(printed("%s1010 x\n", held_key("d", 0, 500, 30, 1000)), automatic),
                     "R");
}

TEST_EACH(down_held_to_stop_never_drops_but_the_next_press_does, COUNT_OF(rates))
{
    const char *stop = printed(
        "0 d\n%s", held_key("\\e[B", 300, rates[row].delay_ms, rates[row].interval_ms, 2500));
    ck_assert_str_eq(story_of(stop, automatic), "R.");
    ck_assert_str_eq(story_of(printed("%s2900 \\e[B\n", stop), automatic), "R.D");
}

/* The near spike kills before the first repeat, and the far one after it at most rates. */
TEST_EACH(a_key_held_through_a_death_runs_again_only_when_pressed_again, 2 * COUNT_OF(rates))
{
    const char *level =
        printed("#@%s^ #\n%s\n", repeated(" ", row % 2 ? 2 : 16), repeated("#", 22));
    const char *held = held_key("d", 0, rates[row / 2].delay_ms, rates[row / 2].interval_ms, 3000);
    ck_assert_int_eq(play_recording_on(level, held, automatic).deaths, 1);
    ck_assert_int_eq(play_recording_on(level, printed("%s3300 d\n", held), automatic).deaths, 2);
}

TEST(a_second_tap_of_down_drops)
{
    ck_assert_str_eq(story_of("0 d\n300 s\n700 s\n", automatic), "R.D");
}

TEST(in_hold_controls_down_pressed_in_mid_run_never_drops)
{
    ck_assert_str_eq(
        story_of("0 \\e[C\n300 \\e[B\n350 \\e[1;1:3C\n960 \\e[1;1:2B\n", after_a_release), "R.");
}

TEST(shift_with_an_arrow_comma_and_full_stop_step_one_column)
{
    ck_assert_int_eq(play_recording("0 \\e[1;2C\n", automatic).travel, TILE);
    ck_assert_int_eq(play_recording("0 ,\n300 ,\n", automatic).travel, -2 * TILE);
    ck_assert_int_eq(play_recording("0 \\e[46u\n80 \\e[46;1:3u\n", automatic).travel, TILE);
}

TEST(a_non_latin_letter_means_its_keys_place_and_a_latin_one_itself)
{
    ck_assert_uint_eq(decode_place_of(L'в'), 'd');
    ck_assert_uint_eq(decode_place_of(L'і'), 's');
    ck_assert_uint_eq(decode_place_of(L'α'), 'a');
    ck_assert_uint_eq(decode_place_of(0x5d2), 'd'); /* Hebrew gimel */
    ck_assert_uint_eq(decode_place_of(L'é'), L'é');
    ck_assert_uint_eq(decode_place_of(' '), ' ');
}
