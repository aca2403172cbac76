/* Starting a program in a session of its own, and learning how it ended. */
#ifndef WALLKICK_TESTS_PROCESS_H
#define WALLKICK_TESTS_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct launch {
    const char *const *argv;        /* ends in NULL; the program is looked up in PATH */
    const char *const *environment; /* optional, ends in NULL: "NAME=value" sets, "NAME" unsets */
    void (*prepare)(void);          /* optional: runs in the child, just before the program */
};

enum {
    STATUS_SIGNALLED = 128,
};

struct process {
    pid_t pid;
    bool ended;
    int status; /* as a shell gives it: the exit status, or STATUS_SIGNALLED plus the signal */
};

/* If the input is a terminal, it becomes the controlling one. */
struct process process_start(const struct launch *launch, int input, int output, int errors);

bool process_has_ended(struct process *process);
bool process_wait(struct process *process, int timeout_ms);

/* Kills and reaps it, unless it has ended. */
void process_kill(struct process *process);

int64_t monotonic_ms(void);

#endif
