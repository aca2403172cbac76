#include "process.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "must.h"

/* Whatever terminal the tests are run from must not show through. */
static const char *const plain_environment[] = {
    "TERM=xterm-256color", "LC_ALL=C.UTF-8", "LINES", "COLUMNS", "NO_COLOR", "TMUX", "STY", NULL,
};

static void change_environment(const char *const *changes)
{
    for (; changes && *changes; changes++)
        if (strchr(*changes, '='))
            putenv((char *)*changes);
        else
            unsetenv(*changes);
}

/* A shell that starts "make &" ignores some signals, and children inherit that. */
static void reset_signals(void)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
}

struct process process_start(const struct launch *launch, int input, int output, int errors)
{
    const pid_t pid = fork();
    must(pid >= 0, "fork");
    if (pid > 0)
        return (struct process){.pid = pid};
    must(setsid() >= 0 && (!isatty(input) || ioctl(input, TIOCSCTTY, 0) == 0), "start a session");
    must(dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
             dup2(errors, STDERR_FILENO) >= 0,
         "redirect the program");
    reset_signals();
    change_environment(plain_environment);
    change_environment(launch->environment);
    if (launch->prepare)
        launch->prepare();
    execvp(launch->argv[0], (char *const *)launch->argv);
    perror(launch->argv[0]);
    _Exit(EXIT_HARD_ERROR);
}

static bool reap(struct process *process, int flags)
{
    int status;
    if (!process->ended && waitpid(process->pid, &status, flags) == process->pid) {
        process->ended = true;
        process->status =
            WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNALLED + WTERMSIG(status);
    }
    return process->ended;
}

bool process_has_ended(struct process *process)
{
    return reap(process, WNOHANG);
}

bool process_wait(struct process *process, int timeout_ms)
{
    const int64_t deadline = monotonic_ms() + timeout_ms;
    while (!process_has_ended(process) && monotonic_ms() < deadline)
        poll(NULL, 0, 1);
    return process->ended;
}

void process_kill(struct process *process)
{
    if (process_has_ended(process))
        return;
    kill(process->pid, SIGKILL);
    reap(process, 0);
}

int64_t monotonic_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
