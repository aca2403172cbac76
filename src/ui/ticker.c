#include "ui/ticker.h"

#include <uv.h>

#include "core/tuning.h"

enum {
    MS = 1000000,
    MOST_LATENESS = 250 * MS,
};

void ticker_start(struct ticker *ticker, uint32_t speed_percent, uint64_t now)
{
    const uint64_t period = UINT64_C(1000) * MS * 100 / speed_percent / TICKS_PER_SECOND;
    *ticker = (struct ticker){period, now, now};
}

bool ticker_take_due(struct ticker *ticker, uint64_t now)
{
    if (now > ticker->wake_at + MOST_LATENESS) {
        ticker->next_due = now + ticker->period;
        ticker->wake_at = now;
    }
    return now >= ticker->next_due && ticker_take_early(ticker, now);
}

uint64_t ticker_last_us(const struct ticker *ticker)
{
    return (ticker->next_due - ticker->period) / 1000;
}

uint64_t ticker_now_ms(void)
{
    return uv_hrtime() / MS;
}

bool ticker_take_early(struct ticker *ticker, uint64_t now)
{
    if (ticker->next_due > now + ticker->period)
        return false;
    ticker->next_due += ticker->period;
    return true;
}

uint64_t ticker_sleep(struct ticker *ticker, uint32_t ticks, uint64_t now)
{
    ticker->wake_at = ticker->next_due + (ticks - 1) * ticker->period;
    return ticker->wake_at > now ? (ticker->wake_at - now) / MS + 1 : 1;
}
