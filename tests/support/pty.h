/*
 * A program running in a real pseudo-terminal, with libvterm as the terminal on the other side.
 * Rows and columns count from 0. A failure of the machinery itself ends the caller with a message.
 */
#ifndef WALLKICK_TESTS_PTY_H
#define WALLKICK_TESTS_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <termios.h>
#include <vterm.h>

#include "buffer.h"
#include "process.h"

struct pty_options {
    struct launch
        launch;         /* TERM is xterm-256color and LC_ALL is C.UTF-8 unless it says otherwise */
    int rows, columns;  /* 24 and 80 if left at 0 */
    bool never_answers; /* status and attributes queries get no reply */
    bool keeps_transcript;
};

struct pty {
    struct process process;
    int master, slave; /* the slave stays open so that it can be examined after the program */
    int rows, columns;
    struct termios first_settings;
    size_t bytes_read;
    struct buffer transcript; /* every byte read, if the options asked for it */
    bool never_answers, keeps_transcript;

    /* If set, takes the terminal's replies in place of the program; pass them on with pty_send. */
    void (*divert_reply)(void *context, const char *bytes, size_t length);
    void *divert_context;

    VTerm *vterm;
    VTermScreen *screen;
    struct buffer outbox, text;
};

struct pty_cell {
    int row, column;
};

/* The program leads a new session, with the terminal as its controlling one. */
struct pty *pty_start(const struct pty_options *options);

/* Kills the program if it still runs. */
void pty_close(struct pty *pty);

/* Reads output only if the program's input is full. False if it stays full. */
bool pty_send(struct pty *pty, const char *bytes, size_t length);
bool pty_type(struct pty *pty, const char *text);

/* Waits for output, shows one read's worth on the screen, and returns its length. */
size_t pty_pump(struct pty *pty, int timeout_ms);

/* The two halves of pty_pump, for a caller that puts a slow link between them. */
size_t pty_read(struct pty *pty, char *bytes, size_t size, int timeout_ms);
void pty_show(struct pty *pty, const char *bytes, size_t length);

/* Pumps until the condition holds. It is also tried every few milliseconds while nothing comes. */
bool pty_wait(struct pty *pty, bool (*condition)(struct pty *pty, const void *context),
              const void *context, int timeout_ms);
bool pty_wait_text(struct pty *pty, const char *text, int timeout_ms);

/* Pumps until the program has ended and its last output is shown. See process.status. */
bool pty_wait_exit(struct pty *pty, int timeout_ms);

/* UTF-8 without trailing blanks, valid until the next call of either. */
const char *pty_row(struct pty *pty, int row);
const char *pty_screen(struct pty *pty); /* every row, each ending in a newline */

/* Returns how many cells show the character, and gives the first unless that is NULL. */
int pty_find(const struct pty *pty, uint32_t character, struct pty_cell *first);

void pty_resize(struct pty *pty, int rows, int columns);
void pty_hang_up(struct pty *pty);

#endif
