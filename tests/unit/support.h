/* What all the unit tests share. Whatever these functions return is freed when the test ends. */
#ifndef WALLKICK_UNIT_SUPPORT_H
#define WALLKICK_UNIT_SUPPORT_H

#include <check.h>

#include "base/diagnostics.h"
#include "base/numbers.h"
#include "core/keys.h"
#include "core/step.h"

/* Defines a test that runs once for each value of "row" below count. It enrols itself. */
#define TEST_EACH(name, count)                                                                     \
    static void name(int row);                                                                     \
    __attribute__((constructor)) static void enrol_##name(void)                                    \
    {                                                                                              \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        enrol_test(&test, (int)(count));                                                           \
    }                                                                                              \
    static void name(__attribute__((unused)) int row)

#define TEST(name) TEST_EACH(name, 1)

/* For long loops: Check's own assertions write to a file each time that they pass. */
#define EXPECT(condition, ...) ((condition) ? (void)0 : (void)(ck_abort_msg(__VA_ARGS__)))

void enrol_test(const TTest *test, int count);
void free_test_memory(void);

const char *printed(const char *format, ...) PRINTF_LIKE(1, 2);
const char *repeated(const char *piece, size_t count);

/* A path in this folder, found by SOURCE_DIR as "make check" sets it, or from the tree's top. */
const char *data_path(const char *name);

/* A path in a scratch folder of the test's own. */
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *text);
const char *file_text(const char *path);

/*
 * Each line of expected must begin the same line of the report, as in "2:1: error: unknown key".
 * Frees the report.
 */
void expect_report(struct diagnostics *report, const char *expected);

const struct level *level_from(const char *text);

enum {
    PATIENCE_TICKS = 20 * TICKS_PER_SECOND
};

struct game {
    const struct level *level;
    struct state state;
};

struct game game_from(const char *text);

/* Returns all the events. */
unsigned hold(struct game *game, uint8_t keys, int ticks);

/* Returns the ticks until one of the events, and fails the test if none comes. */
int hold_until(struct game *game, uint8_t keys, unsigned events);

/* How far the player rises before starting to fall. */
int32_t rise_holding(struct game *game, uint8_t keys);

/* Works from the tiles' geometry, and shares none of the core's collision code. */
bool is_inside_solid(const struct game *game);

#define ASSERT_STATE(game, name) ck_assert_str_eq(step_state_name(&(game).state.player), name)

#define ASSERT_CELL(cell, at_column, at_row)                                                       \
    ck_assert_str_eq(printed("%d,%d", (cell).column, (cell).row),                                  \
                     printed("%d,%d", at_column, at_row))

#define ASSERT_PLAYER_IN(game, at_column, at_row)                                                  \
    ASSERT_CELL(player_cell(&(game).state.player), at_column, at_row)

#endif
