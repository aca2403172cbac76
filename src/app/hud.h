/* Draws the game with its two status rows, for the modes that show a level. */
#ifndef WALLKICK_APP_HUD_H
#define WALLKICK_APP_HUD_H

#include "app/app.h"

enum {
    ROOMY_COLUMNS = 60 /* a narrower window gets shorter words */
};

/* The player's own run, with the first row. */
void hud_draw_run(struct app *app, struct canvas *canvas);

/* The first row: title, time, deaths, gems, and the solver's verdict. */
void hud_draw_top(const struct app *app, struct canvas *canvas, const struct actor *actor);

/* The first row for stepping: position, speed and wall state. */
void hud_draw_physics(struct canvas *canvas, const struct state *state);

/* A file's error or a notice. False if there is neither. */
bool hud_draw_alert(const struct app *app, struct canvas *canvas);

/* Hints, with "{action}" for its key. */
void hud_draw_hints(const struct app *app, struct canvas *canvas, const char *hints);

/* An alert if there is one, or else the hints. */
void hud_draw_bottom(const struct app *app, struct canvas *canvas, const char *hints);

/* Advice on the controls. False if none is due. */
bool hud_draw_advice(const struct app *app, struct canvas *canvas);

/* The nearby sign's words for the controls in force. False if there is none. */
bool hud_draw_sign(const struct app *app, struct canvas *canvas);

void hud_add_line(const struct app *app, struct panel *panel, const char *format, ...)
    PRINTF_LIKE(3, 4);

void hud_draw_panel(const struct app *app, struct canvas *canvas, const struct panel *panel);

#endif
