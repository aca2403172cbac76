#include "reflex.h"

#include "core/tuning.h"
#include "report.h"

enum {
    SHORTEST_PRESS_MS = 40
};

void reflex_pause(struct probe *probe, struct dice *dice, double least_ms)
{
    probe_watch(probe, least_ms + dice_roll(dice, 0, 1000000 / TICKS_PER_SECOND) / 1000.0);
}

/* -1 while a frame that is half drawn shows no player, or two. */
static int player_row(const struct probe *probe)
{
    struct pty_cell cell;
    return pty_find(probe->pty, '@', &cell) == 1 ? cell.row : -1;
}

static bool is_above(struct probe *probe, const void *ground)
{
    const int row = player_row(probe);
    return row >= 0 && row < *(const int *)ground;
}

static bool is_back(struct probe *probe, const void *ground)
{
    return player_row(probe) >= *(const int *)ground;
}

double reflex_jump(struct probe *probe, const struct keyboard *keyboard)
{
    probe_await_player(probe);
    const int ground = player_row(probe);
    const double sent = probe_type(probe, keyboard->press[KEY_JUMP]);
    const double risen = probe_await_next(probe, is_above, &ground, "the player to rise");
    probe_watch(probe, SHORTEST_PRESS_MS);
    probe_type(probe, keyboard->release[KEY_JUMP]);
    probe_await(probe, is_back, &ground, "the player to come down");
    return risen - sent;
}

struct picture {
    int first_row, last_row;
    uint64_t hash;
};

static uint64_t hash_rows(const struct probe *probe, int first_row, int last_row)
{
    uint64_t hash = 0;
    for (int row = first_row; row <= last_row; row++) {
        for (const char *text = pty_row(probe->pty, row); *text; text++)
            hash = hash_mix(hash, (uint8_t)*text);
        hash = hash_mix(hash, '\n');
    }
    return hash;
}

static bool has_changed(struct probe *probe, const void *context)
{
    const struct picture *before = context;
    return hash_rows(probe, before->first_row, before->last_row) != before->hash;
}

double reflex_change(struct probe *probe, const char *keys, int first_row, int last_row)
{
    const struct picture before = {first_row, last_row, hash_rows(probe, first_row, last_row)};
    const double sent = probe_type(probe, keys);
    return probe_await_next(probe, has_changed, &before, "an answer to a key") - sent;
}

void reflex_report_jumps(const struct samples *times, bool has_targets)
{
    report_figure("jump key to the @ rising, median", samples_median(times), "ms",
                  only_if(has_targets, at_most(1)));
    report_figure("jump key to the @ rising, p95", samples_percentile(times, 95), "ms",
                  only_if(has_targets, at_most(1)));
}
