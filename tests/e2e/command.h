/* Running a program to its end, with no terminal. */
#ifndef WALLKICK_E2E_COMMAND_H
#define WALLKICK_E2E_COMMAND_H

#include "suite.h"
#include "support/process.h"

/* What the last command printed. */
extern const char *output, *errors;

/* Returns the status as a shell gives it. */
int command_run(struct launch launch);

#define RUN(...) command_run((struct launch){.argv = LIST(wallkick, __VA_ARGS__)})

#define ASSERT_RUN(status, ...)                                                                    \
    ck_assert_msg(RUN(__VA_ARGS__) == (status), "wrong status, after:\n%.1500s%.1500s", output,    \
                  errors)

#define ASSERT_REFUSED(message, ...)                                                               \
    do {                                                                                           \
        ASSERT_RUN(2, __VA_ARGS__);                                                                \
        ASSERT_CONTAINS(errors, message);                                                          \
    } while (0)

#define SHELL(script)                                                                              \
    ck_assert_msg(command_run((struct launch){.argv = LIST("sh", "-ec", script)}) == 0,            \
                  "%s failed: %.3000s", script, errors)

#endif
