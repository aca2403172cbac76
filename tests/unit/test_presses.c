/* Each press of a key such as Pause acts once, however the terminal spells repeats and releases. */
#include "recording.h"

#define KITTY_P "\\e[112u"
#define WIN32_P "\\e[80;25;112;1;0;1_"
#define WIN32_P_UP "\\e[80;25;112;0;0;1_"

static const char *presses_of(const char *recording)
{
    return play_recording(recording, (struct controls){0}).presses;
}

static const struct {
    const char *press, *repeat, *release;
} terminals[] = {
    {"p", "p", ""},
    {KITTY_P, "\\e[112;1:2u", "\\e[112;1:3u"},
    {KITTY_P, KITTY_P, "\\e[112;1:3u"}, /* repeats as presses */
    {KITTY_P, KITTY_P, KITTY_P},        /* the release too */
    {WIN32_P, WIN32_P, WIN32_P_UP},
    {WIN32_P WIN32_P_UP, WIN32_P WIN32_P_UP, ""}, /* a false release after each */
};

static const char *stroke(int terminal, int from_ms, int held_ms, int delay_ms, int interval_ms)
{
    const char *lines = printed("%d %s\n", from_ms, terminals[terminal].press);
    for (int ms = delay_ms; ms < held_ms; ms += interval_ms)
        lines = printed("%s%d %s\n", lines, from_ms + ms, terminals[terminal].repeat);
    return printed("%s%d %s\n", lines, from_ms + held_ms, terminals[terminal].release);
}

TEST_EACH(a_held_key_acts_once_and_its_next_press_acts_again, COUNT_OF(terminals))
{
    for (int delay = 250; delay <= 1000; delay += 250)
        for (int interval = 25; interval <= 85; interval += 30) {
            const char *held = stroke(row, 0, 1500, delay, interval);
            ck_assert_str_eq(presses_of(held), "p");
            ck_assert_str_eq(
                presses_of(printed("%s%s", held, stroke(row, 1800, 80, delay, interval))), "pp");
        }
}

TEST_EACH(each_tap_acts_once, COUNT_OF(terminals))
{
    for (int gap = 200; gap <= 1400; gap += 300)
        ck_assert_str_eq(
            presses_of(printed("%s%s%s", stroke(row, 0, 80, 500, 30), stroke(row, gap, 80, 500, 30),
                               stroke(row, 2 * gap, 80, 500, 30))),
            "ppp");
}

TEST(a_press_that_was_kept_back_still_comes_before_the_next_key)
{
    ck_assert_str_eq(presses_of("0 p\n400 p\n410 q\n"), "ppq");
}

TEST(repeats_held_up_by_the_link_are_still_repeats)
{
    const char *held = held_key(WIN32_P, 100, 500, 30, 900);
    ck_assert_str_eq(presses_of(printed("0 \\e[1;1:3C\n%s1400 " WIN32_P "\n", held)), "p");
}

TEST(a_release_lost_with_the_focus_costs_no_press)
{
    ck_assert_str_eq(presses_of("0 " KITTY_P "\n50 \\e[O\n300 \\e[I" KITTY_P "\n"), "pp");
}
