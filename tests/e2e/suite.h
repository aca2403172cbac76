/*
 * What every end-to-end test has. Each runs in a process of its own, in an empty scratch folder
 * that is also its HOME.
 */
#ifndef WALLKICK_E2E_SUITE_H
#define WALLKICK_E2E_SUITE_H

#include <check.h>
#include <stdbool.h>
#include <string.h>

#include "base/numbers.h"
#include "support/scratch.h"

enum {
    PATIENCE_MS = 30000 /* for any one thing to happen; only a failure waits so long */
};

/* Defines a test that runs once for each row of the table. */
#define TEST_EACH(name, table) ENROLLED(name, COUNT_OF(table))
#define TEST(name) ENROLLED(name, 1)

#define ENROLLED(name, rows)                                                                       \
    static void name(int row);                                                                     \
    static const TTest name##_test = {#name, name, __FILE__, __LINE__};                            \
    __attribute__((constructor)) static void name##_enrol(void)                                    \
    {                                                                                              \
        suite_enrol(&name##_test, rows);                                                           \
    }                                                                                              \
    static void name(int row __attribute__((unused)))

void suite_enrol(const TTest *test, int rows);

/* The absolute path of the program under test. */
extern const char *wallkick;

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

#define ASSERT_CONTAINS(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "no \"%s\" in:\n%.3000s", part, text)
#define ASSERT_LACKS(text, part)                                                                   \
    ck_assert_msg(!strstr(text, part), "unwanted \"%s\" in:\n%.3000s", part, text)

#endif
