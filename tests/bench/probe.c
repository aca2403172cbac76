#include "probe.h"

#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>

#include "cases.h"
#include "report.h"
#include "subject.h"
#include "term/pacer.h"

enum {
    PATIENCE_MS = 5000,
    READ_SIZE = 16384,
    STARTS = 15,
};

const struct window windows[WINDOW_COUNT] = {{80, 24}, {200, 50}};

/* The probe is in shared memory so that the child can stamp it, which leaves out our own fork. */
static struct probe *starting;

static void stamp_start(void)
{
    starting->started_ms = now_ms();
}

struct probe *probe_start_with(const char *const *command, struct window window,
                               const char *variable)
{
    starting = cases_share(sizeof *starting);
    starting->pty = pty_start(&(struct pty_options){
        .launch = {.argv = command, .environment = COMMAND(variable), .prepare = stamp_start},
        .rows = window.rows,
        .columns = window.columns,
    });
    return starting;
}

struct probe *probe_start(const char *const *command, struct window window)
{
    return probe_start_with(command, window, NULL);
}

struct probe *probe_start_level(const char *path, struct window window)
{
    struct probe *probe = probe_start(COMMAND(subject_game(), path), window);
    probe_await_player(probe);
    return probe;
}

static void send_reply_over_link(void *context, const char *bytes, size_t length)
{
    wire_put(context, bytes, length);
}

void probe_add_link(struct probe *probe, double bytes_per_second, double round_trip_ms)
{
    probe->linked = true;
    probe->down =
        (struct wire){.bytes_per_second = bytes_per_second, .delay_ms = round_trip_ms / 2};
    probe->up = (struct wire){.delay_ms = round_trip_ms / 2};
    probe->pty->divert_reply = send_reply_over_link;
    probe->pty->divert_context = &probe->up;
}

void probe_close(struct probe *probe)
{
    pty_close(probe->pty);
    wire_free(&probe->down);
    wire_free(&probe->up);
    munmap(probe, sizeof *probe);
}

double probe_type(struct probe *probe, const char *keys)
{
    const double sent = now_ms();
    if (probe->linked)
        wire_put(&probe->up, keys, strlen(keys));
    else if (!pty_type(probe->pty, keys))
        probe_fail(probe, "the program takes no keys");
    return sent;
}

/* A frame ends with a status query. One that follows another at once only times the link. */
static bool ends_frame(struct probe *probe, char byte)
{
    static const char query[] = QUERY_STATUS;
    probe->bytes_since_query++;
    probe->query_matched =
        byte == query[probe->query_matched] ? probe->query_matched + 1 : byte == query[0];
    if (query[probe->query_matched] != '\0')
        return false;
    const bool drew = probe->bytes_since_query > probe->query_matched;
    probe->bytes_since_query = 0;
    probe->query_matched = 0;
    return drew;
}

static void show(struct probe *probe, const char *bytes, size_t length)
{
    size_t shown = 0;
    probe->shown_at_ms = now_ms();
    for (size_t i = 0; i < length; i++) {
        if (!ends_frame(probe, bytes[i]))
            continue;
        pty_show(probe->pty, bytes + shown, i + 1 - shown);
        shown = i + 1;
        probe->frames++;
        if (probe->on_frame)
            probe->on_frame(probe, probe->context);
    }
    pty_show(probe->pty, bytes + shown, length - shown);
}

/* Waits are finer than a millisecond, or keys would keep in step with the last frame. */
static size_t read_by(const struct probe *probe, char bytes[static READ_SIZE], double deadline_ms)
{
    const int64_t wait_ns = (int64_t)(fmax(deadline_ms - now_ms(), 0) * 1e6);
    const struct timespec wait = {wait_ns / 1000000000, wait_ns % 1000000000};
    if (wait_ns > 0)
        ppoll(&(struct pollfd){.fd = probe->pty->master, .events = POLLIN}, 1, &wait, NULL);
    return pty_read(probe->pty, bytes, READ_SIZE, 0);
}

static size_t read_over_link(struct probe *probe, char bytes[static READ_SIZE], double deadline_ms)
{
    const double next = fmin(wire_next_arrival(&probe->down), wire_next_arrival(&probe->up));
    const size_t written = read_by(probe, bytes, fmin(deadline_ms, next));
    if (written > 0) {
        const double queued_ms = wire_put(&probe->down, bytes, written);
        if (probe->queued_ms)
            samples_add(probe->queued_ms, queued_ms);
    }
    pty_send(probe->pty, bytes, wire_take(&probe->up, bytes, READ_SIZE));
    return wire_take(&probe->down, bytes, READ_SIZE);
}

bool probe_pump(struct probe *probe, double deadline_ms)
{
    char bytes[READ_SIZE];
    do {
        const size_t length = probe->linked ? read_over_link(probe, bytes, deadline_ms)
                                            : read_by(probe, bytes, deadline_ms);
        if (length > 0) {
            show(probe, bytes, length);
            return true;
        }
    } while (now_ms() < deadline_ms);
    return false;
}

void probe_watch(struct probe *probe, double duration_ms)
{
    const double deadline = now_ms() + duration_ms;
    while (now_ms() < deadline)
        probe_pump(probe, deadline);
}

void probe_fail(struct probe *probe, const char *what)
{
    report_failure("%s. The screen:\n%s", what, pty_screen(probe->pty));
}

double probe_await_next(struct probe *probe, probe_condition *condition, const void *context,
                        const char *what)
{
    const double deadline = now_ms() + PATIENCE_MS;
    do {
        if (now_ms() > deadline || !probe_pump(probe, deadline))
            report_failure("waited in vain for %s. The screen:\n%s", what, pty_screen(probe->pty));
    } while (!condition(probe, context));
    return probe->shown_at_ms;
}

double probe_await(struct probe *probe, probe_condition *condition, const void *context,
                   const char *what)
{
    return condition(probe, context) ? probe->shown_at_ms
                                     : probe_await_next(probe, condition, context, what);
}

static bool shows_text(struct probe *probe, const void *text)
{
    return strstr(pty_screen(probe->pty), text) != NULL;
}

double probe_await_text(struct probe *probe, const char *text)
{
    return probe_await(probe, shows_text, text, text);
}

static bool shows_player(struct probe *probe, const void *unused)
{
    (void)unused;
    return probe->bytes_since_query == 0 && pty_find(probe->pty, '@', NULL) == 1;
}

double probe_await_player(struct probe *probe)
{
    return probe_await(probe, shows_player, NULL, "a whole frame with the player");
}

static bool shows_menu(struct probe *probe, const void *unused)
{
    (void)unused;
    return probe->bytes_since_query == 0 && shows_text(probe, "Enter");
}

double probe_await_menu(struct probe *probe)
{
    return probe_await(probe, shows_menu, NULL, "a whole frame with the menu");
}

void probe_await_silence(struct probe *probe, double silence_ms)
{
    const double deadline = now_ms() + PATIENCE_MS;
    while (probe_pump(probe, now_ms() + silence_ms))
        if (now_ms() > deadline)
            probe_fail(probe, "the output never paused");
}

struct usage probe_usage(struct probe *probe)
{
    if (process_has_ended(&probe->pty->process))
        probe_fail(probe, "the program ended");
    return usage_of(probe->pty->process.pid);
}

double probe_time_start(const char *path, struct window window, double (*await)(struct probe *))
{
    struct samples times = {0};
    for (int i = 0; i < STARTS; i++) {
        struct probe *probe = probe_start(COMMAND(subject_game(), path), window);
        const double shown = await(probe);
        samples_add(&times, shown - probe->started_ms);
        probe_close(probe);
    }
    return samples_median(&times);
}
