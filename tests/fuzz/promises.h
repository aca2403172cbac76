/* What must hold for any input, in more than one target. */
#ifndef WALLKICK_FUZZ_PROMISES_H
#define WALLKICK_FUZZ_PROMISES_H

#include "base/diagnostics.h"
#include "base/span.h"
#include "core/tape.h"

/* Unlike assert, this survives NDEBUG. */
#define REQUIRE(condition) ((condition) ? (void)0 : broken_promise(__FILE__, __LINE__, #condition))

_Noreturn void broken_promise(const char *file, int line, const char *condition);

/* Valid UTF-8, with no control character. */
void require_printable(const char *text);

/* A refusal has an error, and each message is printable, in order and placed within the input. */
void require_sound_report(const struct diagnostics *report, struct span input, bool accepted);

void require_same_tape(const struct tape *a, const struct tape *b);

/* A small level that running right wins, with one gem on the way. It is never freed. */
const struct level *fixed_level(void);

/* The replay file for a run on that level. The caller frees it. */
char *fixed_level_replay(const struct tape *tape, uint32_t most_gems);

#endif
