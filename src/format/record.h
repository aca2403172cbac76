/* A record: a player's fastest win on one level, and the win with their best haul of gems. */
#ifndef WALLKICK_FORMAT_RECORD_H
#define WALLKICK_FORMAT_RECORD_H

#include "format/replay.h"

struct record {
    struct tape fastest;   /* empty if the level has never been won */
    struct tape richest;   /* the fastest of the wins that took the most gems */
    uint32_t richest_gems; /* how many gems that run takes */
    uint32_t most_gems;    /* richest_gems, or more if a file claims so without the run */
    bool won_formerly;     /* on the level's earlier map, by a run that may no longer win */
};

enum record_health {
    RECORD_SOUND,
    RECORD_DAMAGED,
    RECORD_TOO_NEW,
    RECORD_UNREADABLE,
};

/* A sound record is a replay of this level that wins on its last tick. Others leave it empty. */
enum record_health record_parse(struct span text, const struct level *level, struct record *record);

/* The same for a record of the level's earlier map. Its run is kept only if it still wins. */
enum record_health record_parse_former(struct span text, const struct level *level,
                                       struct record *record);

static inline bool record_is_won(const struct record *record)
{
    return record->fastest.ticks > 0 || record->won_formerly;
}

/* One win as a record. It borrows the tape, so it is only for merging into another. */
static inline struct record record_of_win(const struct tape *tape, uint32_t gems)
{
    return (struct record){*tape, *tape, gems, gems, false};
}

/* Takes whatever is better in other. True if either of the two runs was. */
bool record_merge(struct record *record, const struct record *other);

void record_free(struct record *record);

#endif
