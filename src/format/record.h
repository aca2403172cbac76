/* A record: the replay of a player's fastest win on one level, and their best haul of gems. */
#ifndef WALLKICK_FORMAT_RECORD_H
#define WALLKICK_FORMAT_RECORD_H

#include "format/replay.h"

struct record {
    struct tape fastest; /* empty if the level has never been won */
    uint32_t most_gems;
};

enum record_health {
    RECORD_SOUND,
    RECORD_DAMAGED,
    RECORD_TOO_NEW,
};

/* A sound record is a replay of this level that wins on its last tick. Others leave it empty. */
enum record_health record_parse(struct span text, const struct level *level, struct record *record);

/* Takes whichever of time and gems is better in other. True if anything was. */
bool record_merge(struct record *record, const struct record *other);

void record_free(struct record *record);

#endif
