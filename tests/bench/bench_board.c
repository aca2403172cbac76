/*
 * Every player has won the first shipped level, and one in ten has won them all. Each record is a
 * stored run after a wait at the start. The files are in the cache. A question is timed in process,
 * with the opening of the database, as a game's first one is.
 */
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"
#include "batch.h"
#include "cases.h"
#include "core/step.h"
#include "probe.h"
#include "records/board.h"
#include "sections.h"
#include "subject.h"
#include "support/must.h"
#include "support/scratch.h"

enum {
    WAITS = 200,
    ONE_IN = 10,
    REPEATS = 21,
};

static const unsigned crowds[] = {1000, 10000};

struct name {
    char text[PLAYER_NAME_SIZE];
};

static struct name name_of(unsigned player)
{
    struct name name;
    snprintf(name.text, sizeof name.text, "p%u", player);
    return name;
}

/* Without the wait, if that would spoil the run. The caller frees it. */
static char *write_run(const struct level *level, const struct tape *run, uint32_t wait)
{
    struct tape tape = {0};
    struct state state;
    char *text;
    size_t size;
    tape_append(&tape, 0, wait + 1);
    for (size_t i = 0; i < run->count; i++)
        tape_append(&tape, run->stretches[i].keys, run->stretches[i].ticks);
    step_begin(level, &state);
    tape_play(&tape, level, &state);
    const bool wins = state.player.won && state.progress.ticks == tape.ticks;
    FILE *stream = open_memstream(&text, &size);
    must(stream, "write a run");
    replay_write(stream, level, wins ? &tape : run, 0);
    fclose(stream);
    tape_free(&tape);
    return text;
}

static struct board_level give_records(const char *level_path, unsigned players, unsigned one_in)
{
    char path[PATH_MAX];
    struct diagnostics diagnostics = {0};
    struct replay replay;
    struct level *level = batch_load_level(level_path);
    const struct board_level subject = {level->fingerprint, level_path, NULL};
    const char *base = file_base_name(level_path);
    snprintf(path, sizeof path, "%s/tests/campaign/runs/%.*s.replay", getenv("SOURCE_DIR"),
             (int)strcspn(base, "."), base);
    must(replay_load(path, &replay, &diagnostics), "read a stored run");
    for (unsigned wait = 0; wait < WAITS; wait += one_in) {
        char *text = write_run(level, &replay.tape, wait);
        for (unsigned player = wait; player < players; player += WAITS) {
            snprintf(path, sizeof path, "data/wallkick/players/%s/%016llx.replay",
                     name_of(player).text, (unsigned long long)level->fingerprint);
            scratch_write(path, text);
        }
        free(text);
    }
    replay_free(&replay);
    level_free(level);
    return subject;
}

/* Returns the time taken. */
static double ask(const struct board_level *levels, size_t count, unsigned player, unsigned players)
{
    struct board board = {.host = {"data/wallkick"}};
    struct standing standing;
    const double began = now_ms();
    if (!board_page(&board, levels, count, name_of(player).text, 0, &standing))
        report_failure("the board failed: %s", board.error);
    const double taken = now_ms() - began;
    board_close(&board);
    if (standing.players != players || standing.own.rank == 0)
        report_failure("%u are ranked, not %u", (unsigned)standing.players, players);
    return taken;
}

/* While one game reads every level for the first time, another has a win to enter every 10 ms. */
static void measure_first_reading(const struct board_level *levels, size_t count, unsigned players)
{
    struct samples waits = {0};
    char word[PATH_MAX];
    int status = 0;
    double *taken = cases_share(sizeof *taken);
    snprintf(word, sizeof word, "data/wallkick/pending/%016llx/p0",
             (unsigned long long)levels->fingerprint);
    const pid_t reader = fork();
    must(reader >= 0, "fork");
    if (reader == 0) {
        *taken = ask(levels, count, 0, players);
        _exit(0);
    }
    do {
        scratch_write(word, "");
        samples_add(&waits, ask(levels, 1, 0, players));
        usleep(10000);
    } while (waitpid(reader, &status, WNOHANG) == 0);
    must(status == 0, "read every level");
    report_figure("first reading of all the other levels", *taken, "ms", NO_TARGET);
    report_figure("another game's win meanwhile, slowest", samples_percentile(&waits, 100), "ms",
                  NO_TARGET);
}

static double time_menu(void)
{
    struct samples times = {0};
    for (int i = 0; i < REPEATS; i++) {
        struct probe *probe = probe_start(
            COMMAND(subject_game(), "--player", "p0", subject_levels()), windows[WINDOW_USUAL]);
        samples_add(&times, probe_await_menu(probe) - probe->started_ms);
        probe_close(probe);
    }
    return samples_median(&times);
}

static void measure(size_t which)
{
    const unsigned players = crowds[which];
    glob_t paths = subject_level_paths();
    struct board_level *levels = calloc(paths.gl_pathc, sizeof *levels);
    struct samples times = {0};
    must(levels, "allocate");
    report_case("%u players", players);
    for (size_t i = 0; i < paths.gl_pathc; i++)
        levels[i] = give_records(paths.gl_pathv[i], players, i == 0 ? 1 : ONE_IN);
    report_figure("start to the menu, median", time_menu(), "ms", at_most(20));
    report_figure("first reading of a level", ask(levels, 1, 0, players), "ms", NO_TARGET);
    measure_first_reading(levels, paths.gl_pathc, players);
    for (unsigned i = 1; i <= REPEATS; i++)
        samples_add(&times, ask(levels, 1, i * WAITS / REPEATS - 1, players));
    report_figure("a level's board and your rank, median", samples_median(&times), "ms",
                  at_most(5));
    report_figure("the overall table and your rank", ask(levels, paths.gl_pathc, 0, players), "ms",
                  NO_TARGET);
    report_figure("wallkick board LEVEL, which sweeps",
                  batch_time(COMMAND(subject_game(), "board", levels->path)), "ms", NO_TARGET);
    report_figure("wallkick board, overall",
                  batch_time(COMMAND(subject_game(), "board", subject_levels())), "ms", NO_TARGET);
    free(levels);
    globfree(&paths);
}

void bench_board(void)
{
    cases_in_turn(measure, COUNT_OF(crowds));
}
