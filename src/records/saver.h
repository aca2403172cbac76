/*
 * Writes what is kept of a run: the player's record, and the replay that --record asks for. Saves
 * are made one at a time on a worker. One that fails is tried again later, and once more on
 * leaving.
 */
#ifndef WALLKICK_RECORDS_SAVER_H
#define WALLKICK_RECORDS_SAVER_H

#include <uv.h>

#include "records/store.h"

struct saver_client {
    /*
     * After each try. The message is for the player, and may be empty. For a record, on_disk is
     * what its files held before, which another game may have put there; otherwise it is NULL.
     */
    void (*tried)(void *context, const char *message, const struct level *level,
                  const struct record *on_disk, bool saved);
    /* The same for a speedrun. */
    void (*tried_course)(void *context, const char *message, struct course *course,
                         const struct record *on_disk, bool saved);
    void *context;
};

struct saver {
    struct saver_client client;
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
                struct saver_client client);

/* These copy what they are given, and do nothing if no such file is wanted. */
void saver_keep_record(struct saver *saver, struct level *level, const struct record *record);
void saver_keep_speedrun(struct saver *saver, struct course *course, const struct tape *tape);
void saver_keep_recording(struct saver *saver, struct level *level, const struct tape *tape,
                          bool won);

/* Is a record still to have its first try? Until then, another game may hold a better one. */
bool saver_awaits_record(const struct saver *saver);

/* Call once the loop has ended. Says on stderr what is still unsaved; false if the recording is. */
bool saver_finish(struct saver *saver);

#endif
