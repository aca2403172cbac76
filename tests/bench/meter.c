#include "meter.h"

#include "keyboard.h"
#include "report.h"

enum {
    SETTLE_MS = 1500,
    IDLE_MS = 5000,
};

struct meter meter_start(struct probe *probe)
{
    return (struct meter){probe, probe_usage(probe), probe->pty->bytes_read, probe->frames};
}

struct cost meter_read(const struct meter *meter)
{
    const struct meter end = meter_start(meter->probe);
    const double seconds = usage_seconds(meter->usage, end.usage);
    return (struct cost){
        .bytes_per_second = (double)(end.bytes - meter->bytes) / seconds,
        .frames_per_second = (double)(end.frames - meter->frames) / seconds,
        .wake_ups_per_second = (end.usage.wake_ups - meter->usage.wake_ups) / seconds,
        .cpu_percent = usage_cpu_percent(meter->usage, end.usage),
        .resident_mib = usage_resident_mib(meter->probe->pty->process.pid),
    };
}

struct cost meter_idle(struct probe *probe)
{
    probe_watch(probe, SETTLE_MS);
    const struct meter meter = meter_start(probe);
    probe_watch(probe, IDLE_MS);
    return meter_read(&meter);
}

struct cost meter_running(struct probe *probe)
{
    const struct meter meter = meter_start(probe);
    runner_play(probe, RUNNER_LONG_LEG, 2 * RUNNER_LONG_LEG * RUNNER_BEAT_MS);
    return meter_read(&meter);
}

void meter_report_play(struct cost cost, double most_bytes_per_second)
{
    const bool has_targets = most_bytes_per_second > 0;
    if (cost.frames_per_second == 0)
        report_failure("no frame came");
    report_figure("output", cost.bytes_per_second / 1000, "kB/s",
                  only_if(has_targets, at_most(most_bytes_per_second / 1000)));
    report_figure("frames", cost.frames_per_second, "/s", only_if(has_targets, at_least(24)));
    report_figure("wake-ups", cost.wake_ups_per_second, "/s", NO_TARGET);
    report_figure("CPU", cost.cpu_percent, "% core", NO_TARGET);
    report_figure("resident memory", cost.resident_mib, "MiB", only_if(has_targets, at_most(5)));
}
