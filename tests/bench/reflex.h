/* Times from a key's bytes entering the pty to the answer's bytes leaving it. */
#ifndef WALLKICK_BENCH_REFLEX_H
#define WALLKICK_BENCH_REFLEX_H

#include "dice.h"
#include "keyboard.h"

/* Waits so long, and then for a random part of a tick. */
void reflex_pause(struct probe *probe, struct dice *dice, double least_ms);

/* Jumps from flat ground, timing the rise of the '@'. Returns once it is back in its row. */
double reflex_jump(struct probe *probe, const struct keyboard *keyboard);

/* Times the first change in the text of these rows. Nothing else may be moving in them. */
double reflex_change(struct probe *probe, const char *keys, int first_row, int last_row);

void reflex_report_jumps(const struct samples *times, bool has_targets);

#endif
