/* What the screen is told to say about the controls. recording.h explains how cues are spelt. */
#include "recording.h"

static const struct controls automatic = {0};
static const struct controls after_a_release = {.saw_release = true};

static const char *cues_of(const char *recording)
{
    return play_recording(recording, automatic).cues;
}

TEST(a_run_is_marked_for_as_long_as_it_will_go_on_by_itself)
{
    ck_assert_str_eq(cues_of("0 d\n300 w\n900 a\n1500 s\n"), "> < -");
    ck_assert_str_eq(cues_of(held_key("d", 0, 500, 30, 1500)), "> -");
    ck_assert_str_eq(play_recording("0 \\e[C\n300 \\e[1;1:3C\n", after_a_release).cues, "");
}

static const char *cut_off_then_stopped(int from_ms)
{
    return printed("%s%d w\n%d s\n", held_key("d", from_ms, 250, 30, from_ms + 400), from_ms + 410,
                   from_ms + 1500);
}

TEST(a_run_whose_repeats_were_cut_off_is_explained_until_down_is_learnt)
{
    const char *recording = "";
    for (int run = 0; run <= COACH_STOPS_TO_LEARN; run++)
        recording = printed("%s%s", recording, cut_off_then_stopped(2000 * run));
    ck_assert_str_eq(cues_of(recording),
                     printed("%s> - > -", repeated("> - >running - ", COACH_STOPS_TO_LEARN)));
}

TEST(a_key_held_through_a_death_is_explained_until_it_is_let_go)
{
    const char *held = held_key("d", 0, 500, 30, 1500);
    ck_assert_str_eq(play_recording_on("#@  ^#\n######\n", held, automatic).cues, "> - again -");
}

static const char *cues_at_a_wall(const char *after_the_jump)
{
    const char *level = printed("%s#         @ #\n#############\n", repeated("#           #\n", 8));
    return play_recording_on(level, printed("0 \\e[C\\e[A\n%s", after_the_jump), after_a_release)
        .cues;
}

TEST(pushing_away_from_a_wall_is_explained_but_not_just_before_a_kick)
{
    ck_assert_str_eq(cues_at_a_wall(""), "");
    ck_assert_str_eq(cues_at_a_wall("400 \\e[D\n450 \\e[1;1:3D\n"), "wall -");
    ck_assert_str_eq(cues_at_a_wall("350 \\e[1;1:3A\n400 \\e[D\n480 \\e[A\n"), "");
}
