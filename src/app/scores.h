/*
 * What is kept of a run: the player's record, and the replay that --record asks for. Saves are made
 * one at a time on a worker. One that fails is tried again later, and a last time on leaving.
 */
#ifndef WALLKICK_APP_SCORES_H
#define WALLKICK_APP_SCORES_H

#include <uv.h>

#include "records/store.h"

struct app;

struct scores {
    struct save *saves; /* not yet made, oldest first */
    struct save *running;
    uv_timer_t retry;
    uint64_t retry_ms;
    bool win_recorded; /* for --record, which no later attempt may then replace */
    bool kept_old_win; /* that file held a win already, so an attempt was left out */
    bool lost_recording;
};

void scores_init(struct app *app);

/* Updates the record at once, and saves it. */
void scores_note_win(struct app *app);

/* Call when a run ends, or stops being one that its keys would give again. */
void scores_write_recording(struct app *app);

/* Passes on anything that the catalog found wrong with a record. */
void scores_report_trouble(struct app *app);

/* Call once the loop has ended. Says on stderr what could still not be saved. */
void scores_finish(struct app *app);

#endif
