/* The terminal on the libuv loop. It parses input and paces frames, and never blocks. */
#ifndef WALLKICK_TERM_TERMINAL_H
#define WALLKICK_TERM_TERMINAL_H

#include <uv.h>

#include "term/pacer.h"
#include "term/parser.h"

struct terminal_listener {
    input_sink *input;
    /* After the inputs of one read, with its bytes; none if a silence gave the input. */
    void (*inputs_done)(void *context, const char *bytes, size_t length);
    /* After terminal_is_ready has said no, when that may have changed. */
    void (*maybe_ready)(void *context);
    /* The terminal's replies have stopped. This comes once, until they start again. */
    void (*stalled)(void *context);
    void (*hung_up)(void *context);
    void *context;
};

struct terminal {
    struct terminal_listener listener;
    uv_tty_t in, out;
    uv_timer_t silence, room, stall, rest;
    uv_write_t write;
    bool writing, waited_on, had_input, stalled;
    struct parser parser;
    struct pacer pacer;
    uint64_t opened_at;
    const char *greeting; /* still to be sent, or NULL */
    bool mouse_wanted, mouse_on;
    /* Past this share of a core, the loop reads no keys and sends no frames. 0 for no bound. */
    uint32_t most_cpu_percent;
    uint64_t cpu_used, cpu_earned_at; /* in microseconds */
};

/* These two return 0 or a libuv error. The strings enter and leave the screen, and must last. */
int terminal_open(struct terminal *terminal, uv_loop_t *loop, struct terminal_listener listener);
int terminal_enter(struct terminal *terminal, const char *greeting, const char *farewell);

/* True while the loop has had more than its share of a core. maybe_ready follows. */
bool terminal_must_rest(struct terminal *terminal);

bool terminal_is_ready(struct terminal *terminal);

/* Call only after terminal_is_ready says yes. Keep the bytes until it says yes again. */
void terminal_send(struct terminal *terminal, const char *frame, size_t length);

/* False if the terminal did not confirm that it has caught up. */
bool terminal_leave(struct terminal *terminal);

#endif
