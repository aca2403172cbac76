/*
 * Takes the terminal on stdin and stdout over, and hands it back as it was found, even from a
 * crash. Signal handlers need this state, so there is one set of it for the process.
 */
#ifndef WALLKICK_TERM_MODES_H
#define WALLKICK_TERM_MODES_H

#include <stdbool.h>

/* The kitty keyboard protocol, win32-input-mode, focus reports and marked pastes. */
#define MODES_ON "\033[>15u\033[?9001h\033[?1004h\033[?2004h"

/* Clicks; where the terminal has them, motion too, and the encoding with no limit on size. */
#define MOUSE_ON "\033[?1000h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1000l"

/* Makes the terminal raw. The farewell is sent on leaving. Returns 0 or an errno value. */
int modes_take_over(const char *farewell);

/* Call after SIGCONT: the shell may have changed the settings while the game was stopped. */
void modes_make_raw(void);

/*
 * How long to wait for the terminal on leaving: the first while it keeps silent, and the second
 * once it has sent a status reply.
 */
void modes_set_patience(int silent_ms, int answering_ms);

/*
 * False if the terminal did not confirm that it has caught up. Safe in a signal handler. Does
 * nothing if the terminal is not taken over.
 */
bool modes_hand_back(void);

#endif
