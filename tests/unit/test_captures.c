/* What each recording of a real terminal, in captures/, must give. */
#include "recording.h"

static struct outcome play_capture(const char *name)
{
    return play_recording(file_text(data_path(printed("captures/%s.txt", name))),
                          (struct controls){0});
}

static const struct {
    const char *name, *inputs;
} reports[] = {
    {"kitty-ctrl-c", "modifier +Ctrl-C -Ctrl-C modifier"},
    {"kitty-ctrl-z", "modifier +Ctrl-Z -Ctrl-Z modifier"},
    {"kitty-enter", "+Enter -Enter"},
    {"kitty-esc", "+Esc -Esc"},
    {"kitty-layout-fr", "+z -z +d -d modifier +Ctrl-C -Ctrl-C modifier"},
    {"kitty-mouse-click", "click(11,5) mouse(11,5)"},
    {"kitty-query", "attributes"},
    {"mosh-kitty-query", "attributes"},
    {"screen-kitty-query", "attributes"},
    {"tmux-kitty-query", "attributes"},
    {"tmux-xterm-esc", "+Esc"},
    {"tmux-xterm-query-extended", "attributes"},
    {"xterm-esc", "+Esc"},
    {"xterm-mouse-click", "click(16,7) mouse(16,7)"},
    {"xterm-query-extended", "attributes"},
};

TEST_EACH(a_recording_gives_its_keys_and_replies_and_nothing_else, COUNT_OF(reports))
{
    ck_assert_str_eq(play_capture(reports[row].name).inputs, reports[row].inputs);
}

static const struct {
    const char *name, *story;
    int let_go_ms; /* 0 if the run goes on */
    bool hold_controls;
} runs[] = {
    {"kitty-focus-loss", "R.", 312, true},
    {"kitty-focus-loss-then-tap", "R.R.R.", 1623, true},
    {"kitty-hold-right", "R.", 1505, true},
    {"kitty-hold-right-tap-space", "RJ.", 2017, true},
    {"kitty-numlock-tap-right", "R.", 94, true},
    {"kitty-tap-right", "R.", 92, true},
    {"tmux-xterm-hold-right", "R.", 1507, false},
    {"xterm-capslock-hold-d", "R.", 1504, false},
    {"xterm-decckm-tap-right", "R", 0, false},
    {"xterm-focus-loss", "R.", 312, false},
    {"xterm-hold-right", "R.", 1505, false},
    {"xterm-hold-right-tap-space", "RJ", 0, false},
    {"xterm-tap-right", "R", 0, false},
};

TEST_EACH(a_recording_moves_the_player_as_the_hand_meant, COUNT_OF(runs))
{
    const struct outcome outcome = play_capture(runs[row].name);
    ck_assert_str_eq(outcome.story, runs[row].story);
    ck_assert_int_eq(outcome.hold_controls, runs[row].hold_controls);
    ck_assert_int_ge(outcome.stopped_ms, runs[row].let_go_ms);
    ck_assert_int_le(outcome.stopped_ms, runs[row].let_go_ms + (outcome.hold_controls ? 50 : 150));
}
