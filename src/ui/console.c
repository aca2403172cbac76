#include "ui/console.h"

#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/numbers.h"
#include "base/workers.h"
#include "input/codes.h"
#include "term/modes.h"

enum {
    NO_ONE = -1
};

/* A serial line or a careless client reports no size at all. */
static struct cell window_size(struct console *console)
{
    int columns = 0;
    int rows = 0;
    uv_tty_get_winsize(&console->terminal.out, &columns, &rows);
    return (struct cell){columns > 0 ? columns : 80, rows > 0 ? rows : 24};
}

static void fit_window(struct console *console)
{
    const struct cell size = window_size(console);
    const struct cell most = console->client.is_bounded
                                 ? (struct cell){CONSOLE_BOUND_COLUMNS, CONSOLE_BOUND_ROWS}
                                 : size;
    display_resize(&console->display, min32(size.column, most.column), min32(size.row, most.row));
    console->display.window_is_wider |= size.column > most.column;
    console->resized = false;
}

static bool is_too_small(const struct canvas *canvas)
{
    return canvas->columns < CONSOLE_LEAST_COLUMNS || canvas->rows < CONSOLE_LEAST_ROWS;
}

static void draw_too_small(struct canvas *canvas)
{
    char need[32];
    snprintf(need, sizeof need, "Paused: needs %dx%d", CONSOLE_LEAST_COLUMNS, CONSOLE_LEAST_ROWS);
    canvas_centre(canvas, canvas->rows / 2, need, 0);
    canvas_centre(canvas, max32(canvas->rows / 2 - 1, 0), "Window too small", STYLE_BOLD);
}

static void tell_hidden(const struct console *console)
{
    if (console->client.hidden && !console->quitting)
        console->client.hidden(console->client.context);
}

static int enter(struct console *console)
{
    console->resized = true;
    return terminal_enter(&console->terminal, console->display.greeting, console->display.farewell);
}

/* The SIGCONT that ends this stop is not reported, as it could pause a game already resumed. */
static void suspend(struct console *console)
{
    const struct sigaction standard = {.sa_handler = SIG_DFL};
    struct sigaction on_stop;
    struct sigaction on_continue;
    tell_hidden(console);
    terminal_leave(&console->terminal);
    sigaction(SIGCONT, &standard, &on_continue);
    sigaction(SIGTSTP, &standard, &on_stop);
    kill(console->stop_target, SIGTSTP);
    sigaction(SIGTSTP, &on_stop, NULL);
    console->stop_target = NO_ONE;
    console->client.input(console->client.context, &(struct input){.kind = INPUT_FOCUS_LOST});
    if (enter(console) != 0)
        console_quit(console);
    sigaction(SIGCONT, &on_continue, NULL);
}

void console_draw(struct console *console)
{
    struct canvas *canvas = &console->display.next;
    if (console->quitting)
        return;
    if (console->stop_target != NO_ONE && !console->terminal.writing)
        suspend(console);
    if (terminal_must_rest(&console->terminal))
        return;
    /* The display holds the bytes of a frame until they have been written. */
    if (console->shows_colour != console->wants_colour && !console->terminal.writing) {
        console->shows_colour = console->wants_colour;
        console->resized = true;
        display_close(&console->display);
        if (display_open(&console->display, getenv("TERM"), console->shows_colour)) {
            console_quit(console);
            return;
        }
    }
    if (console->resized) {
        fit_window(console);
        if (is_too_small(canvas))
            tell_hidden(console);
    }
    if (console->quitting || !terminal_is_ready(&console->terminal))
        return;
    canvas_clear(canvas);
    struct canvas cropped = *canvas; /* a screen may narrow it to the part that it uses */
    if (is_too_small(canvas))
        draw_too_small(canvas);
    else
        console->client.draw(console->client.context, &cropped);
    canvas->origin = cropped.origin;
    const size_t length = display_render(&console->display);
    terminal_send(&console->terminal, console->display.bytes, length);
}

void console_quit(struct console *console)
{
    console->quitting = true;
    uv_stop(console->loop);
}

static void on_input(void *context, const struct input *input)
{
    struct console *console = context;
    const bool pressed = input->kind == INPUT_KEY && input->motion == MOTION_PRESS;
    if (console->quitting)
        return;
    const bool hidden = is_too_small(&console->display.next);
    if (pressed && (input->code == CODE_CTRL + 'c' || (hidden && input->code == 'q')))
        console_quit(console);
    else if (pressed && input->code == CODE_CTRL + 'z' && console->client.may_suspend)
        console->stop_target = 0; /* the whole job, as the terminal itself would stop it */
    else if (pressed && input->code == CODE_CTRL + 'l')
        console->resized = true;
    else if (!hidden || input->motion == MOTION_RELEASE || input->kind == INPUT_FOCUS_LOST)
        console->client.input(console->client.context, input);
}

static void on_inputs_done(void *context, const char *bytes, size_t length)
{
    struct console *console = context;
    if (!console->quitting)
        console->client.inputs_done(console->client.context, bytes, length);
    console_draw(console);
}

static void on_maybe_ready(void *context)
{
    console_draw(context);
}

static void on_stalled(void *context)
{
    tell_hidden(context);
    console_draw(context);
}

static void on_hung_up(void *context)
{
    console_quit(context);
}

static void on_signal(uv_signal_t *handle, int number)
{
    struct console *console = handle->data;
    if (number == SIGCONT) {
        modes_make_raw();
        tell_hidden(console);
    }
    if (number == SIGWINCH || number == SIGCONT) {
        console->resized = true;
    } else if (number != SIGTSTP) {
        console->fatal_signal = number;
        console_quit(console);
    } else if (console->client.may_suspend) {
        console->stop_target = getpid();
    }
    console_draw(console);
}

static int watch_signals(struct console *console)
{
    static const int numbers[CONSOLE_SIGNALS] = {SIGWINCH, SIGCONT, SIGTSTP,
                                                 SIGINT,   SIGTERM, SIGHUP};
    int error = 0;
    signal(SIGPIPE, SIG_IGN);
    for (size_t i = 0; i < CONSOLE_SIGNALS && error == 0; i++) {
        error = uv_signal_init(console->loop, &console->signals[i]);
        console->signals[i].data = console;
        if (error == 0)
            error = uv_signal_start(&console->signals[i], on_signal, numbers[i]);
    }
    return error;
}

bool console_init(struct console *console, uv_loop_t *loop)
{
    *console = (struct console){.loop = loop, .stop_target = NO_ONE};
    const int error = uv_loop_init(loop);
    return error == 0 || complain("cannot start: %s", uv_strerror(error));
}

bool console_open(struct console *console, struct console_client client)
{
    const struct terminal_listener listener = {on_input,   on_inputs_done, on_maybe_ready,
                                               on_stalled, on_hung_up,     console};
    console->client = client;
    console->shows_colour = console->wants_colour;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return complain("this needs a terminal for input and output; over SSH, use ssh -t");
    setlocale(LC_CTYPE, "");
    int error = watch_signals(console);
    if (error == 0)
        error = terminal_open(&console->terminal, console->loop, listener);
    if (error == 0) {
        console->terminal.most_cpu_percent = client.is_bounded ? CONSOLE_BOUND_CPU_PERCENT : 0;
        const char *problem =
            display_open(&console->display, getenv("TERM"), console->wants_colour);
        if (problem)
            return complain("%s", problem);
        error = enter(console);
    }
    return error == 0 || complain("cannot use the terminal: %s", uv_strerror(error));
}

void console_run(struct console *console)
{
    uv_run(console->loop, UV_RUN_DEFAULT);
    /*
     * A last message to a terminal that takes no more output would block for ever. This reopens
     * stderr so that such a write fails instead.
     */
    if (!terminal_leave(&console->terminal) && isatty(STDERR_FILENO))
        uv_tty_init(console->loop, &console->errors, STDERR_FILENO, 0);
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle) && !workers_own(handle))
        uv_close(handle, NULL);
}

void console_close(struct console *console)
{
    console->quitting = true;
    uv_walk(console->loop, close_handle, NULL);
    signal(SIGHUP, SIG_IGN); /* a hang-up sends more than one, and a record may be half saved */
    while (uv_run(console->loop, UV_RUN_DEFAULT) != 0)
        continue;
    uv_loop_close(console->loop);
    display_close(&console->display);
}

void console_pass_on_signal(const struct console *console)
{
    if (console->fatal_signal == 0)
        return;
    signal(console->fatal_signal, SIG_DFL);
    raise(console->fatal_signal);
}
