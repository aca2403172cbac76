#include "wire.h"

#include <math.h>
#include <string.h>

#include "samples.h"

double wire_put(struct wire *wire, const char *bytes, size_t length)
{
    const double now = now_ms();
    wire->free_at_ms = fmax(wire->free_at_ms, now);
    for (size_t i = 0; i < length; i++) {
        if (wire->bytes_per_second > 0)
            wire->free_at_ms += 1000 / wire->bytes_per_second;
        const double arrival = wire->free_at_ms + wire->delay_ms;
        buffer_add(&wire->arrivals, (const char *)&arrival, sizeof arrival);
    }
    buffer_add(&wire->bytes, bytes, length);
    return wire->free_at_ms - now;
}

static double arrival_of(const struct wire *wire, size_t nth)
{
    double arrival = INFINITY;
    if (nth < wire->bytes.length)
        memcpy(&arrival, wire->arrivals.bytes + nth * sizeof arrival, sizeof arrival);
    return arrival;
}

double wire_next_arrival(const struct wire *wire)
{
    return arrival_of(wire, 0);
}

size_t wire_take(struct wire *wire, char *bytes, size_t size)
{
    const double now = now_ms();
    size_t length = 0;
    while (length < size && arrival_of(wire, length) <= now)
        length++;
    if (length == 0)
        return 0;
    memcpy(bytes, wire->bytes.bytes, length);
    buffer_drop(&wire->bytes, length);
    buffer_drop(&wire->arrivals, length * sizeof(double));
    return length;
}

void wire_free(struct wire *wire)
{
    buffer_free(&wire->bytes);
    buffer_free(&wire->arrivals);
}
