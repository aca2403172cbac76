#include "term/pacer.h"

#include <string.h>

enum {
    MS = 1000,
    QUEUE_ALLOWED = 30 * MS,
    LATE_AFTER = 120 * MS, /* past a reply's expected time: send no more until it comes */
    LOST_AFTER = 2000 * MS,
    STALLED_AFTER = 750 * MS,
    SLOW_LINK_PER_BYTE = 1 * MS,
    BUDGET_PER_BYTE = 280,   /* about 3.5 kB/s, which a line of 38,400 baud can carry */
    BUDGET_AHEAD = 700 * MS, /* so that a distant terminal is not slowed before its first reply */
    ROUND_TRIP_KEEPS = 2000 * MS,
    TRICKLE_PER_BYTE = 2 * MS,
    TRICKLE_LEAST = 100 * MS,
    BYTES_REMEMBERED = 2048,
    FULL_FRAME_BYTES = 200,
    QUERY_BYTES = sizeof QUERY_STATUS - 1,
};

static uint64_t later(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* Predicts when the oldest count flights will all have been answered. */
static uint64_t expected_reply(const struct pacer *pacer, size_t count)
{
    uint64_t time = pacer->last_reply_at;
    for (size_t i = 0; i < count; i++)
        time = later(time, pacer->flights[i].sent_at + pacer->round_trip) +
               (uint64_t)(pacer->flights[i].bytes * pacer->cost_per_byte);
    return time;
}

uint64_t pacer_ready_at(const struct pacer *pacer, uint64_t now)
{
    if (pacer->state == PACER_LOST)
        return pacer->trickle_at;
    if (pacer->state == PACER_UNHEARD)
        return later(pacer->budget_spent_until, now + BUDGET_AHEAD) - BUDGET_AHEAD;
    if (pacer->count == 0)
        return now;
    const uint64_t first_due = expected_reply(pacer, 1);
    const bool cost_is_unknown = pacer->bytes_measured <= 0; /* until the first frame lands */
    if (cost_is_unknown || now > first_due + LATE_AFTER || pacer->count == PACER_MAX_FLIGHTS)
        return first_due + LOST_AFTER;
    const uint64_t drained_at = expected_reply(pacer, pacer->count) - pacer->round_trip;
    return drained_at > now + QUEUE_ALLOWED ? drained_at - QUEUE_ALLOWED : now;
}

/* A cautious time for one flight's bytes, as the link may have slowed since it was measured. */
static uint64_t longest_passage(const struct pacer *pacer, size_t nth)
{
    return pacer->flights[nth].bytes *
           later((uint64_t)(2 * pacer->cost_per_byte), SLOW_LINK_PER_BYTE);
}

uint64_t pacer_stalls_at(const struct pacer *pacer)
{
    if (pacer->state == PACER_UNHEARD || pacer->count == 0)
        return PACER_NEVER;
    return later(pacer->last_reply_at, pacer->flights[0].sent_at + pacer->round_trip) +
           longest_passage(pacer, 0) + STALLED_AFTER;
}

uint64_t pacer_longest_drain(const struct pacer *pacer)
{
    uint64_t time = pacer->round_trip;
    for (size_t i = 0; i < pacer->count; i++)
        time += longest_passage(pacer, i);
    return time;
}

static const char *launch(struct pacer *pacer, size_t bytes, uint64_t now)
{
    if (pacer->count == PACER_MAX_FLIGHTS)
        return "";
    pacer->flights[pacer->count++] = (struct flight){now, (uint32_t)bytes};
    return QUERY_STATUS;
}

struct queries pacer_send(struct pacer *pacer, size_t bytes, uint64_t now)
{
    /*
     * A reply this late may be lost, so later ones can no longer be matched to flights. Change to
     * the attributes query, whose reply cannot be mistaken for an old one.
     */
    if (pacer->state == PACER_PACING && pacer->count > 0 &&
        now >= expected_reply(pacer, 1) + LOST_AFTER)
        pacer->state = PACER_LOST;
    if (pacer->state == PACER_LOST) {
        pacer->trickle_at = now + later(bytes * TRICKLE_PER_BYTE, TRICKLE_LEAST);
        pacer->attribute_replies_due++;
        return (struct queries){"", QUERY_ATTRIBUTES};
    }
    if (pacer->state == PACER_UNHEARD)
        pacer->budget_spent_until =
            later(pacer->budget_spent_until, now) + (bytes + QUERY_BYTES) * BUDGET_PER_BYTE;
    /* On an empty link, a query ahead of the frame measures the round trip alone. */
    struct queries queries = {"", ""};
    if (pacer->count == 0 &&
        (pacer->state == PACER_UNHEARD || now - pacer->round_trip_taken_at > ROUND_TRIP_KEEPS))
        queries.before = launch(pacer, 0, now);
    queries.after = launch(pacer, bytes + QUERY_BYTES, now);
    return queries;
}

/*
 * Folds one flight into the average cost per byte. A small frame counts for little, since its time
 * is mostly jitter, and each sample is capped so that one hiccup does not pass for a slow link.
 */
static void measure_cost(struct pacer *pacer, double bytes, double time)
{
    const double most = pacer->bytes_measured > 0 ? 4 * pacer->cost_per_byte + MS / 2.0 : time;
    const double cost = time / bytes < most ? time / bytes : most;
    const double weight = bytes < FULL_FRAME_BYTES ? bytes * bytes / FULL_FRAME_BYTES : bytes;
    if (pacer->bytes_measured > BYTES_REMEMBERED)
        pacer->bytes_measured = BYTES_REMEMBERED;
    pacer->bytes_measured += weight;
    pacer->cost_per_byte += (cost - pacer->cost_per_byte) * weight / pacer->bytes_measured;
}

void pacer_status_reply(struct pacer *pacer, uint64_t now)
{
    if (pacer->state == PACER_LOST)
        pacer->last_reply_at = now; /* it cannot be counted, but it shows that the link works */
    if (pacer->state == PACER_LOST || pacer->count == 0)
        return;
    const struct flight landed = pacer->flights[0];
    memmove(pacer->flights, pacer->flights + 1, --pacer->count * sizeof landed);
    if (landed.bytes == 0)
        pacer->round_trip_taken_at = now;
    if (landed.bytes == 0 || now - landed.sent_at < pacer->round_trip)
        pacer->round_trip = now - landed.sent_at;
    if (landed.bytes > 0)
        measure_cost(
            pacer, landed.bytes,
            (double)(now - later(pacer->last_reply_at, landed.sent_at + pacer->round_trip)));
    pacer->last_reply_at = now;
    pacer->state = PACER_PACING;
}

void pacer_attributes_reply(struct pacer *pacer)
{
    const uint32_t due = pacer->attribute_replies_due;
    if (due == 0)
        return;
    if (pacer->state == PACER_LOST)
        pacer_forget_flights(pacer);
    pacer->attribute_replies_due = due - 1;
}

void pacer_forget_flights(struct pacer *pacer)
{
    pacer->count = 0;
    pacer->attribute_replies_due = 0;
    if (pacer->state == PACER_LOST)
        pacer->state = PACER_PACING;
}
