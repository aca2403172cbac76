#include "samples.h"

#include <uv.h>

#include "report.h"

void samples_add(struct samples *samples, double value)
{
    if (samples->count == SAMPLES_MAX)
        report_failure("more than %d samples", SAMPLES_MAX);
    size_t place = samples->count++;
    for (; place > 0 && samples->sorted[place - 1] > value; place--)
        samples->sorted[place] = samples->sorted[place - 1];
    samples->sorted[place] = value;
}

double samples_percentile(const struct samples *samples, size_t percent)
{
    if (samples->count == 0)
        report_failure("the event to be timed never happened");
    const size_t rank = (samples->count * percent + 99) / 100;
    return samples->sorted[rank > 0 ? rank - 1 : 0];
}

double samples_median(const struct samples *samples)
{
    return samples_percentile(samples, 50);
}

double now_ms(void)
{
    return (double)uv_hrtime() / 1e6;
}
