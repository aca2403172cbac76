#include "term/modes.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/numbers.h"

/* Sent before the farewell, as each of the two screens has its own keyboard protocol stack. */
#define MODES_OFF MOUSE_OFF "\033[?2004l\033[?1004l\033[?9001l\033[<u"

/* Nothing else asks where the cursor is, so the reply to this is known to be the last. */
#define QUERY_CURSOR "\033[6n"

static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP,
                                    SIGSYS,  SIGQUIT, SIGXCPU, SIGUSR1, SIGUSR2, SIGALRM};

static struct {
    volatile sig_atomic_t taken_over;
    volatile sig_atomic_t silent_ms, answering_ms;
    bool guarded;
    struct termios found;
    char goodbye[512];
    struct sigaction earlier[NSIG];
} modes;

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* This uses select because poll does not work on /dev/tty under macOS. */
static bool is_ready(int fd, int64_t within_ms)
{
    struct timeval limit = {(time_t)(within_ms / 1000), (suseconds_t)(within_ms % 1000 * 1000)};
    fd_set set;
    FD_ZERO(&set);
    FD_SET(fd, &set);
    return select(fd + 1, fd == STDIN_FILENO ? &set : NULL, fd == STDOUT_FILENO ? &set : NULL, NULL,
                  &limit) > 0;
}

static bool wait_for(int fd, int64_t deadline)
{
    for (int64_t left = deadline - now_ms(); left > 0; left = deadline - now_ms())
        if (is_ready(fd, left))
            return true;
    return false;
}

static bool send_goodbye(int64_t deadline)
{
    const char *rest = modes.goodbye;
    if (!is_ready(STDOUT_FILENO, 0))
        tcflush(STDOUT_FILENO, TCOFLUSH); /* drop unread frames, to make room */
    while (*rest && wait_for(STDOUT_FILENO, deadline)) {
        const ssize_t written = write(STDOUT_FILENO, rest, strlen(rest));
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            return false;
        rest += written > 0 ? written : 0;
    }
    return *rest == '\0';
}

/* Reads one byte at a time, so as to leave what is typed next. Returns 0 if none came in time. */
static char next_sequence_ending(int64_t deadline)
{
    static const char opening[] = "\033[";
    size_t matched = 0;
    char byte;
    while (wait_for(STDIN_FILENO, deadline) && read(STDIN_FILENO, &byte, 1) == 1) {
        if (byte == opening[0])
            matched = 1;
        else if (opening[matched] != '\0')
            matched = byte == opening[matched] ? matched + 1 : 0;
        else if (byte >= '@')
            return byte;
    }
    return 0;
}

static bool skip_to_cursor_reply(int64_t started)
{
    int patience_ms = modes.silent_ms;
    char ending;
    while ((ending = next_sequence_ending(started + patience_ms)) != 0 && ending != 'R')
        if (ending == 'n')
            patience_ms = modes.answering_ms;
    return ending == 'R';
}

/*
 * Key releases and replies that are still on their way would be typed at the shell's prompt. So the
 * goodbye ends with a query, and all input is thrown away up to the reply to that.
 */
bool modes_hand_back(void)
{
    if (!modes.taken_over)
        return true;
    modes.taken_over = false;
    const int64_t started = now_ms();
    const bool answered = send_goodbye(started + modes.silent_ms) && skip_to_cursor_reply(started);
    if (!answered)
        tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes.found);
    return answered;
}

static void on_fatal_signal(int number)
{
    modes_hand_back();
    sigaction(number, &modes.earlier[number], NULL);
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
        sigaction(fatal_signals[i], &action, &modes.earlier[fatal_signals[i]]);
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
    /*
     * In the background, tcdrain stops us until "fg", so that we never save the shell's settings.
     */
    if (modes.guarded)
        tcdrain(STDIN_FILENO);
    if (tcgetattr(STDIN_FILENO, &modes.found) != 0)
        return errno;
    snprintf(modes.goodbye, sizeof modes.goodbye, MODES_OFF "%s" QUERY_CURSOR, farewell);
    if (!modes.guarded)
        guard_against_crashes();
    modes.taken_over = true;
    modes_make_raw();
    return 0;
}

void modes_set_patience(int silent_ms, int answering_ms)
{
    modes.silent_ms = silent_ms;
    modes.answering_ms = answering_ms;
}
