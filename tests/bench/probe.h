/* A program in a pty, with its output timed and counted, and perhaps a simulated link between. */
#ifndef WALLKICK_BENCH_PROBE_H
#define WALLKICK_BENCH_PROBE_H

#include "samples.h"
#include "support/pty.h"
#include "support/usage.h"
#include "view/playfield.h"
#include "wire.h"

struct window {
    int columns, rows;
};

/* The targets apply to the first window size. The second is only reported. */
enum {
    WINDOW_USUAL,
    WINDOW_LARGE,
    WINDOW_COUNT
};

extern const struct window windows[WINDOW_COUNT];

static inline int playfield_rows(struct window window)
{
    return window.rows - STATUS_ROWS;
}

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

struct probe {
    struct pty *pty;
    double started_ms;  /* just before the exec */
    double shown_at_ms; /* when the latest output arrived, before the emulator's own work on it */
    size_t frames;
    size_t query_matched, bytes_since_query;

    /* Optional: called with each whole frame on the screen. */
    void (*on_frame)(struct probe *probe, void *context);
    void *context;

    bool linked;
    struct wire down, up;
    struct samples *queued_ms; /* optional: the link's backlog after each write of the program's */
};

typedef bool probe_condition(struct probe *probe, const void *context);

struct probe *probe_start(const char *const *command, struct window window);

/* The same, with "NAME=value" set or "NAME" unset. */
struct probe *probe_start_with(const char *const *command, struct window window,
                               const char *variable);

/* Starts the game on a level, and waits for the player to show. */
struct probe *probe_start_level(const char *path, struct window window);

/* Call it before anything is read. */
void probe_add_link(struct probe *probe, double bytes_per_second, double round_trip_ms);

void probe_close(struct probe *probe);

/* Returns the time of sending. */
double probe_type(struct probe *probe, const char *keys);

/* Shows one batch of output, waiting for it until the deadline. False if none came. */
bool probe_pump(struct probe *probe, double deadline_ms);

void probe_watch(struct probe *probe, double duration_ms);

/* Returns when the output that made the condition true arrived. Fails the case if none does. */
double probe_await(struct probe *probe, probe_condition *condition, const void *context,
                   const char *what);

/* The same, but it reads before it looks, so that looking does not delay a quick answer. */
double probe_await_next(struct probe *probe, probe_condition *condition, const void *context,
                        const char *what);

double probe_await_text(struct probe *probe, const char *text);
double probe_await_player(struct probe *probe);
double probe_await_menu(struct probe *probe);

/* Waits until nothing has come for so long. */
void probe_await_silence(struct probe *probe, double silence_ms);

/* Fails the case, showing the screen. */
_Noreturn void probe_fail(struct probe *probe, const char *what);

/* Fails the case if the program has ended, as that would pass for a cheap one. */
struct usage probe_usage(struct probe *probe);

/* The median time that the game takes to start on a file or folder and show what is awaited. */
double probe_time_start(const char *path, struct window window, double (*await)(struct probe *));

#endif
