/* Records on disk, with several games saving at the same moment. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "random_levels.h"
#include "records/board.h"
#include "solve/bounds.h"
#include "support.h"

enum {
    GAMES = 8
};

/* The slower the run, the more gems it takes, so that no one game's record is the right one. */
static bool save_a_win(const struct store *store, const struct level *level, uint32_t gems)
{
    struct tape tape = {0};
    struct record before;
    struct state state;
    step_begin(level, &state);
    while (!state.player.won) {
        const uint8_t keys = state.progress.gem_count < (int32_t)gems ? HELD_LEFT : HELD_RIGHT;
        step(level, &state, keys);
        tape_append(&tape, keys, 1);
    }
    const struct record win = record_of_win(&tape, (uint32_t)state.progress.gem_count);
    const bool saved =
        store_save(store, (struct contest){.level = level}, &win, &before).text[0] == '\0';
    record_free(&before);
    tape_free(&tape);
    return saved;
}

TEST_EACH(games_that_save_at_once_keep_the_best_time_and_the_most_gems_of_all, 5)
{
    const struct level *level = level_from("* * * * * * * * @E\n"
                                           "##################\n");
    struct store store = {.wanted = true};
    int starting_gun[2];
    snprintf(store.folder.text, sizeof store.folder.text, "%s", scratch_path("."));
    ck_assert_int_eq(pipe(starting_gun), 0);
    for (uint32_t game = 1; game <= GAMES; game++)
        if (fork() == 0) {
            char none;
            close(starting_gun[1]);
            _exit(read(starting_gun[0], &none, 1) == 0 && save_a_win(&store, level, game) ? 0 : 1);
        }
    close(starting_gun[1]);
    for (int game = 0; game < GAMES; game++) {
        int status;
        ck_assert(wait(&status) > 0 && status == 0);
    }

    struct record record;
    const struct store_report report = store_load(&store, level, &record);
    ck_assert_str_eq(report.text, "");
    struct state end;
    ck_assert_uint_eq(record.most_gems, GAMES);
    ck_assert_uint_eq(record.richest_gems, GAMES);
    step_begin(level, &end);
    ck_assert(tape_play(&record.fastest, level, &end));
    ck_assert_int_eq(end.progress.gem_count, 1);
    record_free(&record);
}

/* Saves ever faster wins and asks for its rank, and writes a byte for each answer. */
static _Noreturn void keep_winning(const struct host *host, const struct level *level,
                                   struct board_level subject, int game, int answers)
{
    struct store store = {.host = *host};
    struct board board = {.host = *host};
    struct standing standing;
    store_choose(&store, (const char[]){(char)('a' + game), '\0'});
    for (uint32_t gems = (uint32_t)level->gem_count; gems > 0; gems--) {
        save_a_win(&store, level, gems);
        board_page(&board, &subject, 1, store.player, 0, &standing);
        if (write(answers, "", 1) != 1)
            break;
    }
    _exit(0);
}

TEST_EACH(games_killed_at_any_moment_leave_a_board_equal_to_one_rebuilt, 6)
{
    static const char text[] = "* * * * * * * * @E\n"
                               "##################\n";
    const struct level *level = level_from(text);
    struct board board = {0};
    pid_t games[GAMES];
    int answers[2];
    snprintf(board.host.folder, sizeof board.host.folder, "%s", scratch_path("."));
    const struct path path = host_path(&board.host, "a.level");
    ck_assert(*path.text && file_replace_text(path.text, text) == 0);
    const struct board_level subject = {level->fingerprint, path.text, NULL};
    ck_assert_int_eq(pipe(answers), 0);
    for (int game = 0; game < GAMES; game++) {
        games[game] = fork();
        ck_assert_int_ge(games[game], 0);
        if (games[game] == 0)
            keep_winning(&board.host, level, subject, game, answers[1]);
    }
    close(answers[1]);
    for (int game = 0; game < GAMES; game++) {
        char byte;
        for (int i = 0; i <= row % 3 && read(answers[0], &byte, 1) == 1;)
            i++;
        kill(games[game], SIGKILL);
        waitpid(games[game], NULL, 0);
    }

    struct standing left;
    struct standing rebuilt;
    ck_assert(board_page(&board, &subject, 1, "", 0, &left));
    ck_assert(board_clear(&board) && board_page(&board, &subject, 1, "", 0, &rebuilt));
    ck_assert_uint_gt(rebuilt.players, 0);
    ck_assert_uint_eq(left.players, rebuilt.players);
    for (size_t i = 0; i < rebuilt.top_count; i++) {
        ck_assert_str_eq(left.top[i].player, rebuilt.top[i].player);
        ck_assert_uint_eq(left.top[i].ticks, rebuilt.top[i].ticks);
    }
    board_close(&board);
}

static const struct {
    const char *level;
    uint32_t gems;
} hauls[] = {
    {"* * @E *\n########\n", 3},
    {"%%%%%\n%***%\n%%%%%  @E\n%%%%%%%%%\n", 0},
    {"*\n\n\n\n\n\n\n\n*\n\n\n@E\n%%\n", 1},
    {"*\n\n\n\n\n\n\n\n\nZ @E\n%%%%\n", 1},
    {"p: platform up 12\n*\n\n\n\n\n\n\n\n\n\n\n\n\npp\n  @E\n%%%%\n", 1},
};

TEST_EACH(gems_behind_walls_or_above_any_jump_are_out_of_reach, COUNT_OF(hauls))
{
    ck_assert_uint_eq(bounds_gems_in_reach(level_from(hauls[row].level)), hauls[row].gems);
}

TEST(no_run_takes_more_gems_than_are_in_reach)
{
    uint64_t dice = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct game game = game_from(random_level(seed, false));
        for (int tick = 0; tick < 1000; tick++)
            hold(&game, random_keys(&dice, game.state.player.keys), 1);
        EXPECT((uint32_t)game.state.progress.gem_count <= bounds_gems_in_reach(game.level),
               "seed %d", (int)seed);
    }
}
