/*
 * Runs the tests. Each test_NAME.c is a suite, and the suites run side by side because they mostly
 * wait. CK_RUN_SUITE=NAME picks one suite, and CK_RUN_CASE one test.
 */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game.h"
#include "suite.h"
#include "support/must.h"

enum {
    MOST_SUITES = 32,
    TEST_TIME_LIMIT_SECONDS = 300,
};

const char *wallkick;

static struct {
    char name[32];
    Suite *tests;
} suites[MOST_SUITES];
static size_t suite_count;

static bool is_chosen(const char *variable, const char *name)
{
    const char *choice = getenv(variable);
    return !choice || strcmp(choice, name) == 0;
}

static void move_into_new_home(void)
{
    struct scratch home;
    scratch_create(&home);
    scratch_move_in(&home);
}

/* The tests of one file enrol one after another. */
void suite_enrol(const TTest *test, int rows)
{
    char name[sizeof suites->name];
    must(sscanf(strrchr(test->file, '/'), "/test_%31[^.]", name) == 1, "name a suite");
    if (!is_chosen("CK_RUN_SUITE", name) || !is_chosen("CK_RUN_CASE", test->name))
        return;
    if (suite_count == 0 || strcmp(suites[suite_count - 1].name, name) != 0) {
        must(suite_count < MOST_SUITES, "add a suite");
        memcpy(suites[suite_count].name, name, sizeof name);
        suites[suite_count].tests = suite_create(suites[suite_count].name);
        suite_count++;
    }
    TCase *one = tcase_create(test->name);
    tcase_set_timeout(one, TEST_TIME_LIMIT_SECONDS);
    tcase_add_checked_fixture(one, move_into_new_home, game_quit_all);
    tcase_add_loop_test(one, test, 0, rows);
    suite_add_tcase(suites[suite_count - 1].tests, one);
}

static void prepare_environment(const struct scratch *all_homes)
{
    static char program[PATH_MAX];
    const char *given = getenv("WALLKICK");
    must(realpath(given ? given : "wallkick", program) != NULL, "find $WALLKICK");
    wallkick = program;
    setenv("TMPDIR", all_homes->path, true);
    setenv("UBSAN_OPTIONS", "halt_on_error=1", false);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* some tests crash the game on purpose */
}

/* The report is printed in one piece, so that those of two suites do not mix. */
static void run_suite(size_t index)
{
    SRunner *runner = srunner_create(suites[index].tests);
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run_all(runner, CK_SILENT);
    printf("%s: ", suites[index].name);
    srunner_print(runner, CK_ENV);
    fflush(stdout);
    _Exit(srunner_ntests_failed(runner) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

int main(void)
{
    struct scratch all_homes; /* a test that fails cannot remove its own */
    scratch_create(&all_homes);
    prepare_environment(&all_homes);
    for (size_t i = 0; i < suite_count; i++) {
        const pid_t pid = fork();
        must(pid >= 0, "fork");
        if (pid == 0)
            run_suite(i);
    }
    size_t passed = 0;
    for (int status; wait(&status) > 0;)
        passed += status == 0;
    scratch_remove(&all_homes);
    return passed > 0 && passed == suite_count ? EXIT_SUCCESS : EXIT_FAILURE;
}
