/* Runs the unit tests. Each file is a suite: CK_RUN_SUITE=walls runs test_walls.c alone. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "support.h"

enum {
    TIME_LIMIT_SECONDS = 300 /* only to end a hang, even under sanitizers on a busy machine */
};

static SRunner *runner;

/* The tests of one file enrol one after another. */
void enrol_test(const TTest *test, int count)
{
    static const char *file = "";
    static TCase *tests;
    if (!runner)
        runner = srunner_create(NULL);
    if (strcmp(test->file, file) != 0) {
        file = test->file;
        const char *topic = file_base_name(file) + strlen("test_");
        static char *name; /* Check keeps the pointer */
        name = strndup(topic, strcspn(topic, "."));
        Suite *suite = suite_create(name);
        tests = tcase_create(name);
        tcase_set_timeout(tests, TIME_LIMIT_SECONDS);
        tcase_add_checked_fixture(tests, NULL, free_test_memory);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(tests, test, 0, count);
}

int main(void)
{
    srunner_run_all(runner, CK_ENV);
    return srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0 ? EXIT_SUCCESS
                                                                                : EXIT_FAILURE;
}
