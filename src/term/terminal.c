#include "term/terminal.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/numbers.h"
#include "term/modes.h"

/* How long to wait on leaving. Replies that come after that land at the shell's prompt. */
enum {
    FIRST_REPLY_MS = 2000, /* from the start; a terminal silent for longer may never answer */
    LEAST_PATIENCE_MS = 200,
    HICCUP_MS = 5000,
    LONGEST_DRAIN_MS = 15000,
};

enum {
    CPU_SAVED_US = 2000000, /* the share left unused in this much time may be spent in a burst */
    LEAST_REST_MS = 10,
    BOUNDED_READ = 256, /* bytes; a rest can begin only between reads, and a key may load a level */
};

static uint64_t now_us(void)
{
    return uv_hrtime() / 1000;
}

static int32_t capped_ms(uint64_t microseconds, int32_t most)
{
    return microseconds / 1000 < (uint64_t)most ? (int32_t)(microseconds / 1000) : most;
}

static void update_patience(const struct terminal *terminal, uint64_t now)
{
    const struct pacer *pacer = &terminal->pacer;
    const int32_t answering = HICCUP_MS + capped_ms(pacer_longest_drain(pacer), LONGEST_DRAIN_MS);
    const int32_t unheard = max32(
        FIRST_REPLY_MS - capped_ms(now - terminal->opened_at, FIRST_REPLY_MS), LEAST_PATIENCE_MS);
    modes_set_patience(pacer->state == PACER_UNHEARD ? unheard : answering, answering);
}

static void on_stall(uv_timer_t *timer)
{
    struct terminal *terminal = timer->data;
    terminal->stalled = true;
    terminal->listener.stalled(terminal->listener.context);
}

/* Call it whenever a query has gone or a reply has come. */
static void update_expectations(struct terminal *terminal, uint64_t now)
{
    const uint64_t stalls_at = pacer_stalls_at(&terminal->pacer);
    update_patience(terminal, now);
    if (stalls_at == PACER_NEVER || terminal->stalled)
        uv_timer_stop(&terminal->stall);
    else
        uv_timer_start(&terminal->stall, on_stall, stalls_at > now ? (stalls_at - now) / 1000 : 0,
                       0);
}

static void wake_waiter(struct terminal *terminal)
{
    if (!terminal->waited_on)
        return;
    terminal->waited_on = false;
    terminal->listener.maybe_ready(terminal->listener.context);
}

static void on_input(void *context, const struct input *input)
{
    struct terminal *terminal = context;
    if (input->kind == INPUT_STATUS_REPLY) {
        terminal->stalled = false;
        pacer_status_reply(&terminal->pacer, now_us());
    } else if (input->kind == INPUT_ATTRIBUTES_REPLY) {
        terminal->stalled = false;
        pacer_attributes_reply(&terminal->pacer);
    } else {
        terminal->had_input = true;
        terminal->listener.input(terminal->listener.context, input);
    }
}

static void on_silence(uv_timer_t *timer);

static void finish_inputs(struct terminal *terminal, const char *bytes, size_t length)
{
    const uint32_t patience = parser_patience_ms(&terminal->parser);
    if (patience > 0)
        uv_timer_start(&terminal->silence, on_silence, patience, 0);
    else
        uv_timer_stop(&terminal->silence);
    update_expectations(terminal, now_us());
    if (terminal->had_input)
        terminal->listener.inputs_done(terminal->listener.context, bytes, length);
    terminal->had_input = false;
    wake_waiter(terminal);
}

static void on_silence(uv_timer_t *timer)
{
    struct terminal *terminal = timer->data;
    parser_time_out(&terminal->parser, on_input, terminal);
    finish_inputs(terminal, "", 0);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    static char bytes[4096];
    const struct terminal *terminal = handle->data;
    (void)suggested;
    *buffer = uv_buf_init(bytes, terminal->most_cpu_percent > 0 ? BOUNDED_READ : sizeof bytes);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *buffer)
{
    struct terminal *terminal = stream->data;
    if (length < 0) {
        uv_read_stop(stream);
        terminal->listener.hung_up(terminal->listener.context);
    } else if (length > 0) {
        parser_feed(&terminal->parser, buffer->base, (size_t)length, on_input, terminal);
        finish_inputs(terminal, buffer->base, (size_t)length);
        terminal_must_rest(terminal);
    }
}

static void on_rested(uv_timer_t *timer)
{
    struct terminal *terminal = timer->data;
    uv_read_start((uv_stream_t *)&terminal->in, lend_buffer, on_read);
    wake_waiter(terminal);
}

/* Only this thread is counted, so that a worker's long job does not hold up play. */
bool terminal_must_rest(struct terminal *terminal)
{
    struct timespec cpu;
    if (terminal->most_cpu_percent == 0 || clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu) != 0)
        return false;
    const uint64_t now = now_us();
    const uint64_t used = (uint64_t)cpu.tv_sec * 1000000 + (uint64_t)cpu.tv_nsec / 1000;
    if (terminal->cpu_earned_at + CPU_SAVED_US < now)
        terminal->cpu_earned_at = now - CPU_SAVED_US;
    terminal->cpu_earned_at += (used - terminal->cpu_used) * 100 / terminal->most_cpu_percent;
    terminal->cpu_used = used;
    if (terminal->cpu_earned_at > now && !uv_is_active((uv_handle_t *)&terminal->rest)) {
        uv_read_stop((uv_stream_t *)&terminal->in);
        uv_timer_start(&terminal->rest, on_rested,
                       (terminal->cpu_earned_at - now) / 1000 + LEAST_REST_MS, 0);
    }
    const bool rests = uv_is_active((uv_handle_t *)&terminal->rest);
    terminal->waited_on |= rests;
    return rests;
}

/* uv_tty_init reopens the terminal, so making it non-blocking does not reach the shell's copy. */
int terminal_open(struct terminal *terminal, uv_loop_t *loop, struct terminal_listener listener)
{
    *terminal = (struct terminal){.listener = listener, .opened_at = now_us()};
    uv_timer_t *const timers[] = {&terminal->silence, &terminal->room, &terminal->stall,
                                  &terminal->rest};
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        uv_timer_init(loop, timers[i]);
        timers[i]->data = terminal;
    }
    int error = uv_tty_init(loop, &terminal->in, STDIN_FILENO, 1);
    if (error == 0)
        error = uv_tty_init(loop, &terminal->out, STDOUT_FILENO, 0);
    terminal->in.data = terminal;
    terminal->write.data = terminal;
    return error;
}

int terminal_enter(struct terminal *terminal, const char *greeting, const char *farewell)
{
    update_patience(terminal, now_us());
    const int error = modes_take_over(farewell);
    if (error != 0)
        return uv_translate_sys_error(error);
    terminal->greeting = greeting;
    terminal->mouse_on = false;
    return uv_read_start((uv_stream_t *)&terminal->in, lend_buffer, on_read);
}

static void on_room(uv_timer_t *timer)
{
    wake_waiter(timer->data);
}

bool terminal_is_ready(struct terminal *terminal)
{
    const uint64_t now = now_us();
    const uint64_t ready_at = pacer_ready_at(&terminal->pacer, now);
    if (!terminal->writing && ready_at > now)
        uv_timer_start(&terminal->room, on_room, (ready_at - now) / 1000 + 1, 0);
    terminal->waited_on = terminal->writing || ready_at > now;
    return !terminal->waited_on;
}

static void on_written(uv_write_t *write, int status)
{
    struct terminal *terminal = write->data;
    terminal->writing = false;
    if (status == 0)
        wake_waiter(terminal);
    else if (status != UV_ECANCELED)
        terminal->listener.hung_up(terminal->listener.context);
}

static void write_pieces(struct terminal *terminal, uv_buf_t *pieces, unsigned count)
{
    uv_stream_t *out = (uv_stream_t *)&terminal->out;
    const int tried = uv_try_write(out, pieces, count);
    size_t written = tried > 0 ? (size_t)tried : 0;
    for (; count > 0 && written >= pieces->len; pieces++, count--)
        written -= pieces->len;
    if (count == 0)
        return;
    *pieces = uv_buf_init(pieces->base + written, (unsigned)(pieces->len - written));
    terminal->writing = uv_write(&terminal->write, out, pieces, count, on_written) == 0;
}

static uv_buf_t piece(const char *text)
{
    return uv_buf_init((char *)text, (unsigned)strlen(text));
}

void terminal_send(struct terminal *terminal, const char *frame, size_t length)
{
    const char *mouse = terminal->mouse_wanted ? MOUSE_ON : MOUSE_OFF;
    if (terminal->mouse_on == terminal->mouse_wanted)
        mouse = "";
    if (length == 0 && !*mouse)
        return;
    const uint64_t now = now_us();
    const struct queries queries = pacer_send(&terminal->pacer, length, now);
    uv_buf_t pieces[] = {
        piece(terminal->greeting ? terminal->greeting : ""),
        piece(terminal->greeting ? MODES_ON : ""),
        piece(mouse),
        piece(queries.before),
        uv_buf_init((char *)frame, (unsigned)length),
        piece(queries.after),
    };
    terminal->greeting = NULL;
    terminal->mouse_on = terminal->mouse_wanted;
    update_expectations(terminal, now);
    write_pieces(terminal, pieces, COUNT_OF(pieces));
}

bool terminal_leave(struct terminal *terminal)
{
    uv_read_stop((uv_stream_t *)&terminal->in);
    uv_timer_stop(&terminal->silence);
    uv_timer_stop(&terminal->room);
    uv_timer_stop(&terminal->stall);
    uv_timer_stop(&terminal->rest);
    terminal->waited_on = false;
    terminal->stalled = false;
    terminal->parser = (struct parser){0};
    update_patience(terminal, now_us());
    pacer_forget_flights(&terminal->pacer);
    return modes_hand_back();
}
