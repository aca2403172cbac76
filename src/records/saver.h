/*
 * Writes what is kept of a run: the player's record, and the replay that --record asks for. Saves
 * are made one at a time on a worker. One that fails is tried again later, and once more on
 * leaving.
 */
#ifndef WALLKICK_RECORDS_SAVER_H
#define WALLKICK_RECORDS_SAVER_H

#include <uv.h>

#include "records/store.h"

/*
 * Called after each try. The message is for the player, and may be empty. A speedrun has a course
 * and no level, here and below. For a record, on_disk is what its files held before, which another
 * game may have put there; otherwise it is NULL.
 */
typedef void saver_listener(void *context, const char *message, const struct level *level,
                            struct course *course, const struct record *on_disk, bool saved);

struct saver {
    saver_listener *tried;
    void *context;
    const struct store *store;
    const char *recording_path; /* or NULL */
    uv_timer_t retry;
    uint64_t retry_ms;
    struct save *saves; /* not yet made, oldest first */
    struct save *running;
    bool win_recorded; /* no later attempt may then replace it */
    bool kept_old_win; /* the file held a win already, so the last attempt was left out */
};

void saver_init(struct saver *saver, uv_loop_t *loop, const struct store *store,
                saver_listener *tried, void *context);

/* These copy what they are given, and do nothing if no such file is wanted. */
void saver_keep_record(struct saver *saver, struct level *level, struct course *course,
                       const struct record *record);
void saver_keep_recording(struct saver *saver, struct level *level, const struct tape *tape,
                          bool won);

/* Is a record still to have its first try? Until then, another game may hold a better one. */
bool saver_awaits_record(const struct saver *saver);

/* Call once the loop has ended. Says on stderr what is still unsaved; false if the recording is. */
bool saver_finish(struct saver *saver);

#endif
