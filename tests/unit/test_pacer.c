/* The pacer, on a simulated link with an endless buffer, as sshd has. Times are microseconds. */
#include <string.h>

#include "base/numbers.h"
#include "support.h"
#include "term/pacer.h"

enum {
    MS = 1000,
    SECOND = 1000 * MS,
    FRAME_BYTES = 200,
    MOST_QUERIES = 8192,
};

struct link {
    uint64_t bytes_per_second, round_trip;
    bool mute;              /* the terminal answers no query */
    uint64_t stalled_until; /* nothing is read before this */

    struct pacer pacer;
    uint64_t now, next_tick, drained_at;
    bool frame_owed;
    struct {
        uint64_t at;
        bool is_status;
    } replies[MOST_QUERIES];
    size_t asked, answered;
};

struct tally {
    int frames;
    uint64_t longest_queue;
    bool stalled;
};

static struct link link;

static uint64_t later(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static void transmit(size_t bytes, const char *query)
{
    link.drained_at = later(later(link.drained_at, link.now), link.stalled_until) +
                      (bytes + strlen(query)) * SECOND / link.bytes_per_second;
    if (*query == '\0' || link.mute)
        return;
    EXPECT(link.asked < MOST_QUERIES, "too many queries");
    link.replies[link.asked].at = link.drained_at + link.round_trip;
    link.replies[link.asked++].is_status = strcmp(query, QUERY_STATUS) == 0;
}

static void deliver_replies(void)
{
    for (; link.answered < link.asked && link.replies[link.answered].at <= link.now;
         link.answered++)
        if (link.replies[link.answered].is_status)
            pacer_status_reply(&link.pacer, link.now);
        else
            pacer_attributes_reply(&link.pacer);
}

/* The game has something new to show on every tick. */
static struct tally run_for(uint64_t seconds)
{
    struct tally tally = {0};
    for (const uint64_t end = link.now + seconds * SECOND; link.now < end; link.now += MS) {
        deliver_replies();
        tally.stalled |= link.now >= pacer_stalls_at(&link.pacer);
        if (link.now >= link.next_tick) {
            link.next_tick += SECOND / TICKS_PER_SECOND + 1;
            link.frame_owed = true;
        }
        if (!link.frame_owed || pacer_ready_at(&link.pacer, link.now) > link.now)
            continue;
        const struct queries queries = pacer_send(&link.pacer, FRAME_BYTES, link.now);
        transmit(0, queries.before);
        transmit(FRAME_BYTES, queries.after);
        link.frame_owed = false;
        tally.frames++;
        tally.longest_queue = later(tally.longest_queue, link.drained_at - link.now);
    }
    return tally;
}

static void connect_link(uint64_t bytes_per_second, uint64_t round_trip_ms)
{
    link = (struct link){.bytes_per_second = bytes_per_second, .round_trip = round_trip_ms * MS};
}

TEST(a_slow_link_is_kept_busy_with_under_400_ms_queued)
{
    connect_link(2000, 100);
    run_for(2); /* until the first replies, nothing is known of the link */
    const struct tally tally = run_for(30);
    ck_assert_uint_lt(tally.longest_queue, 400 * MS);
    ck_assert_int_gt(tally.frames * FRAME_BYTES, 30 * 2000 * 3 / 4);
}

TEST(a_run_that_begins_while_the_first_screen_is_on_its_way_does_not_queue_behind_it)
{
    connect_link(2000, 100);
    const struct queries queries = pacer_send(&link.pacer, 1500, 0);
    transmit(0, queries.before);
    transmit(1500, queries.after);
    link.next_tick = 150 * MS;
    ck_assert_uint_lt(run_for(5).longest_queue, 400 * MS);
}

TEST_EACH(a_fast_link_keeps_every_frame_however_distant, 3)
{
    static const uint64_t round_trips_ms[] = {0, 100, 250};
    connect_link(1000000, round_trips_ms[row]);
    ck_assert_int_eq(run_for(30).frames, 30 * TICKS_PER_SECOND);
}

TEST(a_terminal_that_never_answers_gets_what_a_line_of_38400_baud_carries)
{
    connect_link(3840, 1);
    link.mute = true;
    const struct tally tally = run_for(30);
    ck_assert_uint_lt(tally.longest_queue, SECOND);
    ck_assert_int_gt(tally.frames * FRAME_BYTES, 30 * 3000);
    ck_assert(!tally.stalled);
}

TEST_EACH(a_stall_is_noticed_within_a_second_of_the_last_reply, 3)
{
    static const uint64_t round_trips_ms[] = {0, 100, 600};
    connect_link(1000000, round_trips_ms[row]);
    ck_assert(!run_for(3).stalled);
    link.stalled_until = link.now + 4 * SECOND;
    ck_assert(run_for(2).stalled);
    ck_assert_uint_lt(pacer_stalls_at(&link.pacer), link.pacer.last_reply_at + SECOND);
}

TEST(a_link_that_is_only_slow_or_distant_never_counts_as_stalled)
{
    static const uint64_t speeds[] = {300, 1000, 2000, 20000, 1000000};
    static const uint64_t round_trips_ms[] = {0, 300, 800, 1500, 3000};
    for (size_t i = 0; i < COUNT_OF(speeds); i++)
        for (size_t j = 0; j < COUNT_OF(round_trips_ms); j++) {
            connect_link(speeds[i], round_trips_ms[j]);
            EXPECT(!run_for(30).stalled, "stalled at speed %zu and distance %zu", i, j);
        }
}

TEST(a_link_that_suddenly_slows_does_not_count_as_stalled)
{
    connect_link(1000000, 300);
    run_for(2);
    link.bytes_per_second = 1000;
    ck_assert(!run_for(30).stalled);
}

TEST(a_stall_of_10_s_queues_few_frames_and_full_speed_returns_after_it)
{
    connect_link(1000000, 20);
    run_for(2);
    link.stalled_until = link.now + 10 * SECOND;
    ck_assert_int_lt(run_for(10).frames, 40);
    run_for(1);
    ck_assert_int_eq(run_for(10).frames, 10 * TICKS_PER_SECOND);
}

TEST(lost_replies_do_not_slow_the_game_for_good)
{
    connect_link(1000000, 20);
    run_for(2);
    link.mute = true;
    ck_assert_int_gt(run_for(5).frames, 10);
    link.mute = false;
    run_for(1);
    ck_assert_int_eq(run_for(10).frames, 10 * TICKS_PER_SECOND);
}

TEST(the_pace_follows_a_link_that_slows_down_and_recovers)
{
    connect_link(1000000, 100);
    run_for(2);
    link.bytes_per_second = 2000;
    run_for(5);
    ck_assert_uint_lt(run_for(10).longest_queue, 400 * MS);
    link.bytes_per_second = 1000000;
    run_for(5);
    ck_assert_int_eq(run_for(10).frames, 10 * TICKS_PER_SECOND);
}

TEST(replies_that_nobody_asked_for_change_nothing)
{
    connect_link(1000000, 20);
    pacer_status_reply(&link.pacer, 0);
    pacer_attributes_reply(&link.pacer);
    ck_assert_int_eq(run_for(5).frames, 5 * TICKS_PER_SECOND);
}
