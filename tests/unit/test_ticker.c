/* The tick clock, on a made-up clock in nanoseconds. */
#include "support.h"
#include "ui/ticker.h"

static const uint64_t MS = 1000000;

static int take_all(struct ticker *ticker, uint64_t now)
{
    int ticks = 0;
    while (ticker_take_due(ticker, now))
        ticks++;
    return ticks;
}

TEST_EACH(late_wake_ups_add_up_to_no_drift_at_any_speed, 2)
{
    const uint32_t percent = row == 0 ? 100 : 50;
    const uint64_t end = 600000 * MS - 1;
    struct ticker ticker;
    uint64_t now = 0;
    int ticks = 0;
    ticker_start(&ticker, percent, now);
    for (; now < end; now += (ticker_sleep(&ticker, 1, now) + 3) * MS)
        ticks += take_all(&ticker, now);
    ticks += take_all(&ticker, end - MS);
    ck_assert_int_eq(ticks, 600 * TICKS_PER_SECOND * percent / 100);
}

TEST(keys_never_bring_the_game_more_than_one_tick_ahead)
{
    struct ticker ticker;
    ticker_start(&ticker, 100, 0);
    ck_assert_int_eq(take_all(&ticker, MS), 1);
    ck_assert(ticker_take_early(&ticker, MS));
    ck_assert(!ticker_take_early(&ticker, 16 * MS));
    ck_assert_int_eq(take_all(&ticker, 33 * MS), 0);
    ck_assert_int_eq(take_all(&ticker, 34 * MS), 1);
}

TEST(a_planned_sleep_is_made_up_but_a_long_hold_up_is_not)
{
    struct ticker ticker;
    ticker_start(&ticker, 100, 0);
    const uint64_t woken = ticker_sleep(&ticker, 60, 0) * MS;
    ck_assert_int_eq(take_all(&ticker, woken), 60);
    ticker_sleep(&ticker, 1, woken);
    ck_assert_int_eq(take_all(&ticker, woken + 60000 * MS), 0);
    ck_assert_int_eq(take_all(&ticker, woken + 60017 * MS), 1);
}
