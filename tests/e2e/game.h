/* Playing the game in a terminal: start it, type keys, and wait to see the result. */
#ifndef WALLKICK_E2E_GAME_H
#define WALLKICK_E2E_GAME_H

#include "suite.h"
#include "support/pty.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ENTER "\r"
#define TAB "\t"
#define ESCAPE "\033"
#define F5 "\033[15~"
#define CTRL_C "\003"
#define CTRL_L "\014"
#define CTRL_R "\022"
#define CTRL_Z "\032"

/* The terminal that all the rest acts on. Starting another makes it the one. */
extern struct pty *game;

/* The options for the next start alone. */
extern struct pty_options next_game;

void game_start(const char *const *argv);
#define START(...) game_start(LIST(wallkick, __VA_ARGS__))

/* Writes the text to a.level, starts the game on it, and waits for the player to show. */
void game_play(const char *level, const char *const *options);
#define PLAY(level) game_play(level, NULL)
#define PLAY_WITH(level, ...) game_play(level, LIST(__VA_ARGS__))

/* Ends each game with Ctrl-C and wants a clean exit, which is how a sanitizer's report is seen. */
void game_quit_all(void);

/* The lines of a picture must be on the screen one above the other, anywhere. */
bool game_shows(struct pty *pty, const void *picture);
bool game_lacks(struct pty *pty, const void *picture);
bool game_shows_one_player(struct pty *pty, const void *unused);
bool game_sent(struct pty *pty, const void *bytes);

/* Fills the terminal's output queue, as frames do when nobody reads them. */
void game_fill_terminal(void);

/* Waits as a stalled reader does, taking none of the game's output. */
bool game_wait_unread(bool (*condition)(struct pty *pty, const void *context), const void *context);

#define ASSERT_ON_SCREEN(holds, what)                                                              \
    ck_assert_msg(holds, "expected %s:\n%.3000s", what, pty_screen(game))

#define WAIT_UNTIL(condition, context)                                                             \
    ASSERT_ON_SCREEN(pty_wait(game, condition, context, PATIENCE_MS), #condition " " #context)

#define TYPE(keys) ASSERT_ON_SCREEN(pty_type(game, keys), "the game to read " #keys)
#define SEE(picture) WAIT_UNTIL(game_shows, picture)
#define SEE_NO(picture) WAIT_UNTIL(game_lacks, picture)

/* Keys act in order, so once the help has come and gone, all before it has had its effect. */
#define CATCH_UP()                                                                                 \
    do {                                                                                           \
        TYPE("?");                                                                                 \
        SEE("Esc closes");                                                                         \
        TYPE(ENTER);                                                                               \
        SEE_NO("Esc closes");                                                                      \
    } while (0)

#define WIN_BY(keys)                                                                               \
    do {                                                                                           \
        TYPE(keys);                                                                                \
        SEE("Level complete!");                                                                    \
    } while (0)

#define SEE_EXIT(expected)                                                                         \
    ASSERT_ON_SCREEN(pty_wait_exit(game, PATIENCE_MS) && game->process.status == (expected),       \
                     "an exit with status " #expected)

#define QUIT()                                                                                     \
    do {                                                                                           \
        TYPE(CTRL_C);                                                                              \
        SEE_EXIT(0);                                                                               \
    } while (0)

#endif
