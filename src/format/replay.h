/* Replay files: a tape, with checks that it is played on the same level to the same effect. */
#ifndef WALLKICK_FORMAT_REPLAY_H
#define WALLKICK_FORMAT_REPLAY_H

#include <stdio.h>

#include "base/diagnostics.h"
#include "base/span.h"
#include "core/tape.h"

enum {
    REPLAY_VERSION = 1
};

struct replay_check {
    uint32_t tick;
    uint32_t digest;
    int32_t line;
};

struct replay {
    struct tape tape;
    char level_title[LEVEL_TEXT_SIZE];
    uint64_t fingerprint;
    int32_t fingerprint_line; /* 0 if it has none */
    struct replay_check *checks;
    size_t check_count;
    uint32_t most_gems; /* in a record: the most that any winning run took */
    bool too_new;       /* set on failure, if a later release wrote it */
};

/* False, with errors, if it is not valid. There is nothing to free then. */
bool replay_parse(struct span text, struct replay *replay, struct diagnostics *diagnostics);
bool replay_load(const char *path, struct replay *replay, struct diagnostics *diagnostics);

/* Plays it into state, and warns if it is for another level or drifts. True if neither. */
bool replay_verify(const struct replay *replay, const struct level *level, struct state *state,
                   struct diagnostics *diagnostics);

/* Writes a run from the level's start. most_gems is left out if 0. */
void replay_write(FILE *stream, const struct level *level, const struct tape *tape,
                  uint32_t most_gems);

/* As replay_write, into a file, all or nothing. Returns 0 or an errno value. */
int replay_save(const char *path, const struct level *level, const struct tape *tape,
                uint32_t most_gems);

/* The same with no checks, for a run that is not of one level. */
int replay_save_unchecked(const char *path, const char *title, uint64_t fingerprint,
                          const struct tape *tape);

/* Does the text begin as a replay of any version does? */
bool replay_is_one(struct span text);

/* "LRDJ" or the part of it that is held, or "-". */
void replay_spell_keys(char out[static 5], uint8_t keys);

void replay_free(struct replay *replay);

#endif
