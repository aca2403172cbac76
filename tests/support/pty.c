#include "pty.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "must.h"

enum {
    RECHECK_MS = 5,
    SEND_PATIENCE_MS = 20000,
    BYTES_PER_CELL = 4 * VTERM_MAX_CHARS_PER_CELL,
};

static void flush_outbox(struct pty *pty)
{
    if (pty->outbox.length == 0)
        return;
    const ssize_t written = write(pty->master, pty->outbox.bytes, pty->outbox.length);
    if (written > 0)
        buffer_drop(&pty->outbox, (size_t)written);
}

static void on_reply(const char *bytes, size_t length, void *context)
{
    struct pty *pty = context;
    if (pty->never_answers)
        return;
    if (pty->divert_reply)
        pty->divert_reply(pty->divert_context, bytes, length);
    else
        buffer_add(&pty->outbox, bytes, length);
}

static void tell_size(const struct pty *pty)
{
    const struct winsize size = {.ws_row = (unsigned short)pty->rows,
                                 .ws_col = (unsigned short)pty->columns};
    must(ioctl(pty->master, TIOCSWINSZ, &size) == 0, "set the terminal's size");
}

static void open_device(struct pty *pty)
{
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    must(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0 &&
             fcntl(pty->master, F_SETFL, O_NONBLOCK) == 0 &&
             fcntl(pty->master, F_SETFD, FD_CLOEXEC) == 0,
         "open a pseudo-terminal");
    const char *name = ptsname(pty->master);
    must(name != NULL, "name the terminal's slave");
    pty->slave = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);
    must(pty->slave >= 0 && tcgetattr(pty->slave, &pty->first_settings) == 0,
         "open the terminal's slave");
    tell_size(pty);
}

static void open_emulator(struct pty *pty)
{
    pty->vterm = vterm_new(pty->rows, pty->columns);
    vterm_set_utf8(pty->vterm, true);
    vterm_output_set_callback(pty->vterm, on_reply, pty);
    pty->screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_enable_altscreen(pty->screen, true);
    vterm_screen_reset(pty->screen, true);
}

struct pty *pty_start(const struct pty_options *options)
{
    struct pty *pty = malloc(sizeof *pty);
    must(pty != NULL, "allocate a terminal");
    *pty = (struct pty){
        .rows = options->rows ? options->rows : 24,
        .columns = options->columns ? options->columns : 80,
        .never_answers = options->never_answers,
        .keeps_transcript = options->keeps_transcript,
    };
    open_device(pty);
    open_emulator(pty);
    pty->process = process_start(&options->launch, pty->slave, pty->slave, pty->slave);
    return pty;
}

void pty_close(struct pty *pty)
{
    process_kill(&pty->process);
    pty_hang_up(pty);
    vterm_free(pty->vterm);
    buffer_free(&pty->transcript);
    buffer_free(&pty->outbox);
    buffer_free(&pty->text);
    free(pty);
}

/* Replies share the queue with keys, so that neither lands in the middle of the other. */
bool pty_send(struct pty *pty, const char *bytes, size_t length)
{
    const int64_t deadline = monotonic_ms() + SEND_PATIENCE_MS;
    buffer_add(&pty->outbox, bytes, length);
    flush_outbox(pty);
    while (pty->outbox.length > 0 && pty->master >= 0 && monotonic_ms() < deadline)
        pty_pump(pty, RECHECK_MS);
    return pty->outbox.length == 0;
}

bool pty_type(struct pty *pty, const char *text)
{
    return pty_send(pty, text, strlen(text));
}

size_t pty_read(struct pty *pty, char *bytes, size_t size, int timeout_ms)
{
    struct pollfd watch = {.fd = pty->master, .events = POLLIN};
    if (pty->outbox.length > 0)
        watch.events |= POLLOUT;
    if (poll(&watch, 1, timeout_ms) <= 0)
        return 0;
    flush_outbox(pty);
    const ssize_t length = read(pty->master, bytes, size);
    if (length <= 0)
        return 0;
    pty->bytes_read += (size_t)length;
    if (pty->keeps_transcript)
        buffer_add(&pty->transcript, bytes, (size_t)length);
    return (size_t)length;
}

void pty_show(struct pty *pty, const char *bytes, size_t length)
{
    vterm_input_write(pty->vterm, bytes, length);
    flush_outbox(pty);
}

size_t pty_pump(struct pty *pty, int timeout_ms)
{
    char bytes[16384];
    const size_t length = pty_read(pty, bytes, sizeof bytes, timeout_ms);
    if (length > 0)
        pty_show(pty, bytes, length);
    return length;
}

bool pty_wait(struct pty *pty, bool (*condition)(struct pty *pty, const void *context),
              const void *context, int timeout_ms)
{
    const int64_t deadline = monotonic_ms() + timeout_ms;
    while (!condition(pty, context)) {
        if (monotonic_ms() >= deadline)
            return false;
        pty_pump(pty, RECHECK_MS);
    }
    return true;
}

static bool shows_text(struct pty *pty, const void *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

bool pty_wait_text(struct pty *pty, const char *text, int timeout_ms)
{
    return pty_wait(pty, shows_text, text, timeout_ms);
}

static bool has_ended(struct pty *pty, const void *unused)
{
    (void)unused;
    return process_has_ended(&pty->process) && pty_pump(pty, 0) == 0;
}

bool pty_wait_exit(struct pty *pty, int timeout_ms)
{
    return pty_wait(pty, has_ended, NULL, timeout_ms);
}

static void add_row(struct pty *pty, int row)
{
    const VTermRect cells = {.start_row = row, .end_row = row + 1, .end_col = pty->columns};
    const size_t size = (size_t)pty->columns * BYTES_PER_CELL;
    char *end = buffer_reserve(&pty->text, size);
    size_t length = vterm_screen_get_text(pty->screen, end, size, cells);
    while (length > 0 && end[length - 1] == ' ')
        length--;
    buffer_keep(&pty->text, pty->text.length + length);
}

const char *pty_row(struct pty *pty, int row)
{
    buffer_keep(&pty->text, 0);
    add_row(pty, row);
    return pty->text.bytes;
}

const char *pty_screen(struct pty *pty)
{
    buffer_keep(&pty->text, 0);
    for (int row = 0; row < pty->rows; row++) {
        add_row(pty, row);
        buffer_add(&pty->text, "\n", 1);
    }
    return pty->text.bytes;
}

int pty_find(const struct pty *pty, uint32_t character, struct pty_cell *first)
{
    int count = 0;
    for (int row = 0; row < pty->rows; row++)
        for (int column = 0; column < pty->columns; column++) {
            const VTermRect cell = {row, row + 1, column, column + 1};
            uint32_t shown = 0;
            vterm_screen_get_chars(pty->screen, &shown, 1, cell);
            if (shown == character && count++ == 0 && first)
                *first = (struct pty_cell){row, column};
        }
    return count;
}

void pty_resize(struct pty *pty, int rows, int columns)
{
    pty->rows = rows;
    pty->columns = columns;
    vterm_set_size(pty->vterm, rows, columns);
    tell_size(pty);
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master < 0)
        return;
    close(pty->slave);
    close(pty->master);
    pty->master = -1;
    pty->slave = -1;
}
