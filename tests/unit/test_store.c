/* Records on disk, with several games saving at the same moment. */
#include <sys/wait.h>
#include <unistd.h>

#include "app/store.h"
#include "support.h"

enum {
    GAMES = 8
};

/* The slower the run, the more gems it claims, so that no one game's record is the right one. */
static bool save_a_win(const struct store *store, const struct level *level, uint32_t wait)
{
    struct record record = {.most_gems = wait};
    struct state state;
    step_begin(level, &state);
    tape_append(&record.fastest, 0, wait);
    for (; !state.player.won; step(level, &state, HELD_RIGHT))
        tape_append(&record.fastest, HELD_RIGHT, 1);
    const bool saved = store_save(store, level, &record).text[0] == '\0';
    record_free(&record);
    return saved;
}

TEST_EACH(games_that_save_at_once_keep_the_best_time_and_the_most_gems_of_all, 5)
{
    const struct level *level = level_from("@********E\n"
                                           "##########\n");
    struct store store = {.wanted = true};
    int starting_gun[2];
    snprintf(store.folder, sizeof store.folder, "%s", scratch_path("."));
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
    ck_assert_uint_eq(record.most_gems, GAMES);
    ck_assert_uint_eq(record.fastest.stretches[0].ticks, 1);
    record_free(&record);
}
