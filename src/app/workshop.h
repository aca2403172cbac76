/* The level author's keys: reload, overlays, demonstration, inspector and stepping. */
#ifndef WALLKICK_APP_WORKSHOP_H
#define WALLKICK_APP_WORKSHOP_H

#include "app/app.h"

void workshop_press(struct app *app, enum action action);

/* For the advisor to call, with the app. */
void workshop_answered(void *context);

#endif
