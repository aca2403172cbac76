/* The least that a run could cost: a program that only sends its frames and reads the replies. */
#ifndef WALLKICK_BENCH_FLOOR_H
#define WALLKICK_BENCH_FLOOR_H

#include "probe.h"

/* Call it with each frame. The probe's pty must keep a transcript. One run to a process. */
void floor_note_frame(const struct probe *probe);

/* Sends the same bytes at the same pace to a new terminal, and gives the sender's CPU. */
double floor_cpu_percent(const struct probe *probe);

#endif
