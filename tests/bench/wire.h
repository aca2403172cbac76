/* One direction of a simulated link. Like sshd, it accepts all that it is given and queues it. */
#ifndef WALLKICK_BENCH_WIRE_H
#define WALLKICK_BENCH_WIRE_H

#include "support/buffer.h"

struct wire {
    double bytes_per_second; /* 0 for no limit */
    double delay_ms;
    double free_at_ms;
    struct buffer bytes;
    struct buffer arrivals; /* a time for each byte */
};

/* Returns the milliseconds that it will take to send all that is now queued. */
double wire_put(struct wire *wire, const char *bytes, size_t length);

/* When the next byte comes out at the far end; infinity if there is none. */
double wire_next_arrival(const struct wire *wire);

/* Takes bytes that have arrived, and returns how many. */
size_t wire_take(struct wire *wire, char *bytes, size_t size);

void wire_free(struct wire *wire);

#endif
