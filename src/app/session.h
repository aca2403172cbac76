/* The level in play: opening it, running it, and carrying the player through each reload. */
#ifndef WALLKICK_APP_SESSION_H
#define WALLKICK_APP_SESSION_H

#include "app/app.h"

void session_init(struct app *app);

/* Stops what was in play and starts watching the chosen entry. Then load it, and call begin. */
void session_prepare(struct app *app);

/* Takes the level over. False if it is NULL, or memory ran out. */
bool session_begin(struct app *app, struct level *level);

/* All three steps for one entry. If it is broken, goes to the menu. */
void session_open(struct app *app, size_t entry);

void session_restart(struct app *app);

/* Runs the tick that is due at this time. */
void session_tick(struct app *app, uint64_t time_ms);

/* Puts the player at a cell, which is also where a death then leads. */
void session_teleport(struct app *app, struct cell cell);

/* For the menu. A run that is under way is kept for session_resume; any other is closed. */
void session_leave(struct app *app);

/* Goes back to that run, paused. Its entry must be the chosen one. */
void session_resume(struct app *app);

void session_close(struct app *app);

#endif
