/*
 * Decides when the link has room for another frame. Times are in microseconds.
 *
 * A write that succeeds proves nothing, because sshd will queue megabytes, and on a slow link the
 * player would see the game seconds late. So each frame is followed by a status query, which the
 * terminal answers once it has read the frame. A frame that awaits its reply is called a flight.
 * The replies' timing gives the link's round trip and its cost per byte, and from those the pacer
 * works out how much is still queued. The next frame goes when the queue is nearly empty. That
 * keeps several flights on a distant but fast link, and skips frames on a slow one.
 */
#ifndef WALLKICK_TERM_PACER_H
#define WALLKICK_TERM_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define QUERY_STATUS "\033[5n"
#define QUERY_ATTRIBUTES "\033[c"
#define PACER_NEVER UINT64_MAX

enum {
    PACER_MAX_FLIGHTS = 128
};

enum pacer_state {
    PACER_UNHEARD, /* no reply yet, and perhaps none ever: frames keep to a fixed budget */
    PACER_PACING,
    PACER_LOST, /* replies have stopped: frames trickle until an attributes query is answered */
};

/* All zero is ready to use. */
struct pacer {
    enum pacer_state state;
    struct flight {
        uint64_t sent_at;
        uint32_t bytes;           /* 0 for a query on its own */
    } flights[PACER_MAX_FLIGHTS]; /* oldest first */
    size_t count;
    uint64_t round_trip, round_trip_taken_at;
    uint64_t last_reply_at;
    double cost_per_byte, bytes_measured;
    uint64_t budget_spent_until; /* while unheard */
    uint64_t trickle_at;         /* while lost */
    uint32_t attribute_replies_due;
};

/* When the next frame may go. That time may have passed, and a reply can bring it forward. */
uint64_t pacer_ready_at(const struct pacer *pacer, uint64_t now);

/*
 * When the link counts as stalled if no reply has come by then. That allows for its distance and
 * speed. It is PACER_NEVER if no reply is awaited, or if the terminal has yet to give one.
 */
uint64_t pacer_stalls_at(const struct pacer *pacer);

/* How long a working link, even a very slow one, may take over all that is unanswered. */
uint64_t pacer_longest_drain(const struct pacer *pacer);

/* What to send just before and after a frame. */
struct queries {
    const char *before, *after;
};

struct queries pacer_send(struct pacer *pacer, size_t bytes, uint64_t now);

void pacer_status_reply(struct pacer *pacer, uint64_t now);
void pacer_attributes_reply(struct pacer *pacer);

/* For when the replies in flight have been thrown away. */
void pacer_forget_flights(struct pacer *pacer);

#endif
