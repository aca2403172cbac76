#include "keyboard.h"

#include <math.h>

const struct keyboard tap_keyboard = {
    "tap controls",
    {"\033[C", "\033[D", " ", "\033[B"},
    {"\033[B", "\033[B", "", ""},
};

const struct keyboard kitty_keyboard = {
    "hold controls (kitty)",
    {"\033[C", "\033[D", "\033[32u", "\033[B"},
    {"\033[1;1:3C", "\033[1;1:3D", "\033[32;1:3u", "\033[1;1:3B"},
};

void runner_act(struct runner *runner, struct probe *probe)
{
    if (now_ms() < runner->next_ms)
        return;
    const unsigned leg = runner->beat / runner->beats_each_way;
    const unsigned beat = runner->beat++ % runner->beats_each_way;
    runner->next_ms += RUNNER_BEAT_MS;
    if (beat == 0)
        probe_type(probe, tap_keyboard.press[leg % 2 == 0 ? KEY_RIGHT : KEY_LEFT]);
    else if (beat % 2 == 1)
        probe_type(probe, tap_keyboard.press[KEY_JUMP]);
}

void runner_play(struct probe *probe, unsigned beats_each_way, double duration_ms)
{
    struct runner runner = {now_ms(), 0, beats_each_way};
    const double end = runner.next_ms + duration_ms;
    while (now_ms() < end) {
        runner_act(&runner, probe);
        probe_pump(probe, fmin(runner.next_ms, end));
    }
}
