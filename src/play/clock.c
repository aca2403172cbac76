#include "play/clock.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "core/tuning.h"

struct time_text clock_format(uint32_t ticks, int decimals)
{
    const uint32_t seconds = ticks / TICKS_PER_SECOND;
    struct time_text out;
    char *end = out.text;
    if (seconds >= 60)
        end = stpcpy(text_put_number(end, seconds / 60, 1), ":");
    end = stpcpy(text_put_number(end, seconds % 60, seconds >= 60 ? 2 : 1), ".");
    text_put_number(end, ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND, 2);
    end[decimals > 0 ? decimals : -1] = '\0';
    return out;
}

struct time_text clock_compare(uint32_t ticks, uint32_t best)
{
    struct time_text out = {"even"};
    if (ticks != best)
        snprintf(out.text, sizeof out.text, "%.16s %s",
                 clock_format(ticks < best ? best - ticks : ticks - best, 2).text,
                 ticks < best ? "ahead" : "behind");
    return out;
}

struct time_text clock_judge(uint32_t ticks, uint32_t earlier_best)
{
    struct time_text out = {"new best"};
    if (ticks < earlier_best)
        snprintf(out.text, sizeof out.text, "new best, by %.16s",
                 clock_format(earlier_best - ticks, 2).text);
    else if (earlier_best > 0)
        snprintf(out.text, sizeof out.text, "best %.16s", clock_format(earlier_best, 2).text);
    return out;
}
