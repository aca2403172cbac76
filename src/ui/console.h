/* The terminal and the display together, with the signals, keys and sizes that concern only them.
 */
#ifndef WALLKICK_UI_CONSOLE_H
#define WALLKICK_UI_CONSOLE_H

#include "term/terminal.h"
#include "view/display.h"

enum {
    CONSOLE_LEAST_COLUMNS = 40,
    CONSOLE_LEAST_ROWS = 12,
    CONSOLE_SIGNALS = 6,
    /* What a bounded client may take. The rest of a larger window stays blank. */
    CONSOLE_BOUND_COLUMNS = 320,
    CONSOLE_BOUND_ROWS = 100,
    CONSOLE_BOUND_CPU_PERCENT = 5,
};

struct console_client {
    input_sink *input;
    /* After the inputs of one read, with its bytes. A frame follows. */
    void (*inputs_done)(void *context, const char *bytes, size_t length);
    /* On a blank canvas, of at least the least size. */
    void (*draw)(void *context, struct canvas *canvas);
    /*
     * The player cannot see the game: it is about to be suspended or has been stopped, the link has
     * stalled, or the window is too small. May be NULL.
     */
    void (*hidden)(void *context);
    void *context;
    bool may_suspend, is_bounded;
};

struct console {
    struct console_client client;
    uv_loop_t *loop;
    struct terminal terminal;
    struct display display;
    uv_tty_t errors;
    uv_signal_t signals[CONSOLE_SIGNALS];
    bool wants_colour; /* a change takes effect from the next frame */
    bool quitting, resized, shows_colour;
    int stop_target; /* whom to stop once the output has drained, as for kill(); -1 for no one */
    int fatal_signal;
};

/* Starts the loop. These two are false, after saying why, if they fail. */
bool console_init(struct console *console, uv_loop_t *loop);
bool console_open(struct console *console, struct console_client client);

/* Runs the loop until console_quit, Ctrl-C, a signal or a hang-up, then hands the terminal back. */
void console_run(struct console *console);

/* Draws now if the link has room, or else as soon as it has. */
void console_draw(struct console *console);

void console_quit(struct console *console);

/* Closes all the loop's handles and waits for its workers. Call it if init worked. */
void console_close(struct console *console);

/* If a signal ended the run, ends the process by that signal, as its parent expects. */
void console_pass_on_signal(const struct console *console);

#endif
