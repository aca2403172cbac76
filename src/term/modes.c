#include "term/modes.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "core/numbers.h"
#include "term/pacer.h"

/* The keyboard protocol is popped before the farewell leaves the screen whose stack holds it. */
#define MODES_OFF MOUSE_OFF "\033[?2004l\033[?1004l\033[?9001l\033[<u"

static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP,
                                    SIGSYS,  SIGQUIT, SIGXCPU, SIGUSR1, SIGUSR2, SIGALRM};

static struct {
    volatile sig_atomic_t taken_over;
    volatile sig_atomic_t replies_due, patience_ms;
    bool guarded;
    struct termios found;
    char goodbye[512];
    struct sigaction earlier[COUNT_OF(fatal_signals)];
} modes;

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool wait_for(int fd, short event, int64_t deadline)
{
    struct pollfd watch = {.fd = fd, .events = event};
    for (int64_t left = deadline - now_ms(); left > 0; left = deadline - now_ms())
        if (poll(&watch, 1, (int)left) > 0)
            return watch.revents == event;
    return false;
}

static bool send_goodbye(int64_t deadline)
{
    const char *rest = modes.goodbye;
    while (*rest && wait_for(STDOUT_FILENO, POLLOUT, deadline)) {
        const ssize_t written = write(STDOUT_FILENO, rest, strlen(rest));
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            return false;
        rest += written > 0 ? written : 0;
    }
    return *rest == '\0';
}

/* Reads up to the end of one "ESC [ ? ... c", a byte at a time so as to leave what is typed next.
 */
static bool skip_to_attributes_reply(int64_t deadline)
{
    static const char opening[] = "\033[?";
    size_t matched = 0;
    char byte;
    while (wait_for(STDIN_FILENO, POLLIN, deadline) && read(STDIN_FILENO, &byte, 1) == 1) {
        if (opening[matched] != '\0' && byte == opening[matched])
            matched++;
        else if (opening[matched] == '\0' && byte == 'c')
            return true;
        else if (opening[matched] != '\0' || byte < '0' || byte > ';')
            matched = byte == opening[0];
    }
    return false;
}

/* Releases and replies in flight would land in the shell. They all come before this last reply. */
void modes_hand_back(void)
{
    if (!modes.taken_over)
        return;
    modes.taken_over = false;
    const int64_t deadline = now_ms() + modes.patience_ms;
    bool answered = send_goodbye(deadline);
    for (int due = modes.replies_due + 1; answered && due > 0; due--)
        answered = skip_to_attributes_reply(deadline);
    if (!answered)
        tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes.found);
}

static void on_fatal_signal(int number)
{
    modes_hand_back();
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        if (fatal_signals[i] == number)
            sigaction(number, &modes.earlier[i], NULL);
    raise(number);
}

static void guard_against_crashes(void)
{
    static char spare_stack[64 * 1024]; /* the crash may be that the real one ran out */
    struct sigaction action = {.sa_handler = on_fatal_signal, .sa_flags = SA_ONSTACK};
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && (current.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i], &action, &modes.earlier[i]);
    modes.guarded = true;
}

void modes_make_raw(void)
{
    struct termios raw = modes.found;
    cfmakeraw(&raw);
    if (modes.taken_over)
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

int modes_take_over(const char *farewell)
{
    /* From the background, tcdrain stops the process, so the settings read are not the shell's. */
    if (modes.guarded)
        tcdrain(STDIN_FILENO);
    if (tcgetattr(STDIN_FILENO, &modes.found) != 0)
        return errno;
    snprintf(modes.goodbye, sizeof modes.goodbye, MODES_OFF "%s" QUERY_ATTRIBUTES, farewell);
    if (!modes.guarded)
        guard_against_crashes();
    modes.taken_over = true;
    modes_make_raw();
    return 0;
}

void modes_expect(uint32_t replies_due, int patience_ms)
{
    modes.replies_due = (sig_atomic_t)replies_due;
    modes.patience_ms = patience_ms;
}
