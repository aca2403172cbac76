/* What is kept of a run: the player's record, and the replay that --record asks for. */
#ifndef WALLKICK_APP_SCORES_H
#define WALLKICK_APP_SCORES_H

#include "app/app.h"

/* Updates the record at once, and saves it on a worker. */
void scores_note_win(struct app *app);

/* Call when a run ends, or stops being one that its keys would give again. */
void scores_write_recording(struct app *app);

/* Passes on anything that the catalog found wrong with a record. */
void scores_report_trouble(struct app *app);

/* Call once the workers have ended. Says on stderr what could not be saved. */
void scores_finish(struct app *app);

#endif
