#include "game.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum {
    MOST_GAMES = 8,
    MOST_ARGUMENTS = 16,
};

struct pty *game;
struct pty_options next_game;

static struct pty *started[MOST_GAMES];
static size_t started_count;

void game_start(const char *const *argv)
{
    ck_assert_uint_lt(started_count, MOST_GAMES);
    next_game.launch.argv = argv;
    next_game.keeps_transcript = true;
    game = pty_start(&next_game);
    started[started_count++] = game;
    next_game = (struct pty_options){0};
}

void game_play(const char *level, const char *const *options)
{
    const char *argv[MOST_ARGUMENTS] = {wallkick, "a.level"};
    for (size_t i = 0; options && options[i]; i++)
        argv[2 + i] = options[i];
    scratch_write("a.level", level);
    game_start(argv);
    WAIT_UNTIL(game_shows_one_player, NULL);
}

void game_quit_all(void)
{
    for (size_t i = 0; i < started_count; i++) {
        game = started[i];
        if (!game->process.ended)
            QUIT();
        pty_close(game);
    }
}

/* A row's trailing blanks are left off the screen's text. */
static bool row_matches(const char *row, size_t column, const char *line)
{
    const size_t width = strcspn(row, "\n");
    for (size_t i = 0; line[i] != '\0' && line[i] != '\n'; i++)
        if (line[i] != (column + i < width ? row[column + i] : ' '))
            return false;
    return true;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

static bool matches_at(const char *row, size_t column, const char *picture)
{
    for (; *picture; picture = next_line(picture), row = next_line(row))
        if (!*row || !row_matches(row, column, picture))
            return false;
    return true;
}

bool game_shows(struct pty *pty, const void *picture)
{
    for (const char *row = pty_screen(pty); *row; row = next_line(row))
        for (size_t column = 0; column < (size_t)pty->columns || column < strcspn(row, "\n");
             column++)
            if (matches_at(row, column, picture))
                return true;
    return false;
}

bool game_lacks(struct pty *pty, const void *picture)
{
    return !game_shows(pty, picture);
}

bool game_shows_one_player(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty_find(pty, '@', NULL) == 1;
}

bool game_sent(struct pty *pty, const void *bytes)
{
    return pty->transcript.length > 0 &&
           memmem(pty->transcript.bytes, pty->transcript.length, bytes, strlen(bytes)) != NULL;
}

/* The kernel moves the first bytes on to another buffer, which makes room once more. */
void game_fill_terminal(void)
{
    static const char padding[64];
    const int fd = open(ttyname(game->slave), O_WRONLY | O_NOCTTY | O_NONBLOCK);
    ck_assert_int_ge(fd, 0);
    while (write(fd, padding, sizeof padding) > 0 ||
           poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, 50) > 0)
        continue;
    close(fd);
}

bool game_wait_unread(bool (*condition)(struct pty *pty, const void *context), const void *context)
{
    const int64_t deadline = monotonic_ms() + PATIENCE_MS;
    while (!condition(game, context) && monotonic_ms() < deadline)
        poll(NULL, 0, 2);
    return monotonic_ms() < deadline;
}
