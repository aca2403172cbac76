/* The ways into modes that need more than app_set_mode. */
#ifndef WALLKICK_APP_MODE_H
#define WALLKICK_APP_MODE_H

#include "app/app.h"

/* The keys that work wherever a level is on the screen. */
void level_keys_press(struct app *app, enum action action);

void menu_init(struct app *app);

/* A run that is under way waits behind the menu, until another level is opened. */
void menu_enter(struct app *app);

void help_enter(struct app *app);

/* Shows a copy of the tape, from the level's start. */
void watch_enter(struct app *app, const struct tape *tape, const char *caption);

/* The mode to come back to after an interruption: a run under way is then paused. */
const struct mode *mode_to_resume(const struct app *app);

#endif
