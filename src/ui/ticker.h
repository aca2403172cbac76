/* The tick clock. Ticks fall due at fixed times from an epoch, so lateness never adds up. */
#ifndef WALLKICK_UI_TICKER_H
#define WALLKICK_UI_TICKER_H

#include <stdbool.h>
#include <stdint.h>

/* Times are nanoseconds. */
struct ticker {
    uint64_t period;
    uint64_t next_due;
    uint64_t wake_at;
};

/* The first tick is due at once. */
void ticker_start(struct ticker *ticker, uint32_t speed_percent, uint64_t now);

/*
 * Takes the next tick if it is due. If the whole process has been held up, the ticks that it owes
 * are dropped, since the player could neither see them nor react.
 */
bool ticker_take_due(struct ticker *ticker, uint64_t now);

/* Takes the next tick before its time, unless the last one was too and its time has not come. */
bool ticker_take_early(struct ticker *ticker, uint64_t now);

/* When the tick last taken was due, in microseconds on the clock of ticker_now_ms. */
uint64_t ticker_last_us(const struct ticker *ticker);

uint64_t ticker_now_ms(void);

/* Milliseconds, never 0, until this many more ticks are due. */
uint64_t ticker_sleep(struct ticker *ticker, uint32_t ticks, uint64_t now);

#endif
