#include "floor.h"

#include <math.h>
#include <poll.h>
#include <unistd.h>

#include "meter.h"
#include "support/must.h"

enum {
    MOST_FRAMES = 4096,
    HEAD_START_MS = 200,
};

static struct {
    double at_ms;
    size_t end; /* in the transcript */
} frames[MOST_FRAMES];
static size_t frame_count;
static const char *transcript;

void floor_note_frame(const struct probe *probe)
{
    must(frame_count < MOST_FRAMES, "note a frame");
    frames[frame_count].at_ms = probe->shown_at_ms;
    frames[frame_count++].end = probe->pty->transcript.length;
}

static void read_replies_until(double deadline_ms)
{
    char replies[256];
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    while (poll(&input, 1, (int)ceil(fmax(deadline_ms - now_ms(), 0))) > 0)
        must(read(STDIN_FILENO, replies, sizeof replies) > 0, "read a reply");
}

/* Runs in the new terminal, in place of a program, until it is killed. */
static void send_frames(void)
{
    struct termios raw;
    must(tcgetattr(STDIN_FILENO, &raw) == 0, "read the terminal's settings");
    cfmakeraw(&raw);
    must(tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0, "make the terminal raw");
    const double later_ms = now_ms() + HEAD_START_MS - frames[0].at_ms;
    for (size_t i = 0, sent = 0; i < frame_count; sent = frames[i++].end) {
        read_replies_until(frames[i].at_ms + later_ms);
        must(write(STDOUT_FILENO, transcript + sent, frames[i].end - sent) >= 0, "send a frame");
    }
    for (;;)
        pause();
}

static bool has_shown(struct probe *probe, const void *bytes)
{
    return probe->pty->bytes_read >= *(const size_t *)bytes;
}

double floor_cpu_percent(const struct probe *probe)
{
    transcript = probe->pty->transcript.bytes;
    struct probe sender = {.pty = pty_start(&(struct pty_options){
                               .launch = {.argv = COMMAND("false"), .prepare = send_frames},
                               .rows = probe->pty->rows,
                               .columns = probe->pty->columns,
                           })};
    probe_await(&sender, has_shown, &frames[0].end, "the floor's first frame");
    const struct meter meter = meter_start(&sender);
    probe_watch(&sender, frames[frame_count - 1].at_ms - frames[0].at_ms);
    probe_await(&sender, has_shown, &frames[frame_count - 1].end, "the floor's last frame");
    const double cpu_percent = meter_read(&meter).cpu_percent;
    pty_close(sender.pty);
    return cpu_percent;
}
