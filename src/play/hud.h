/* Draws a run with its two status rows. */
#ifndef WALLKICK_PLAY_HUD_H
#define WALLKICK_PLAY_HUD_H

#include "input/coach.h"
#include "input/keymap.h"
#include "play/run.h"
#include "view/status.h"

enum {
    ROOMY_COLUMNS = 60 /* a narrower window gets shorter words */
};

/* All that is shown besides the run itself. In every text, "{action}" stands for that action's key.
 */
struct hud {
    const struct keymap *keymap;
    bool hold_controls;
    uint32_t earlier_ticks; /* of a speedrun's levels before this one, which its clock includes */
    struct cues cues;
    const char *notice; /* these two may be NULL or empty */
    const char *error;
    char verdict[100];  /* the solver's */
    bool shows_physics; /* position, speed and wall state, in place of the usual first row */
    const struct cell *cursor;
    const struct ghost_mark *others; /* players on the same host */
    size_t other_count;
    const uint8_t *overlays[OVERLAY_COUNT];
};

/* The level and the first row. Each fits the camera to the canvas first. */
void hud_draw_run(const struct hud *hud, struct canvas *canvas, struct run *run);
void hud_draw_actor(const struct hud *hud, struct canvas *canvas, const struct level *level,
                    struct actor *actor);

/* The last row. The first always draws the hints. The second puts an error or a notice before them,
 * and the third, which is for play, also puts advice on the controls and the nearest sign. */
void hud_draw_hints(const struct hud *hud, struct canvas *canvas, const char *hints);
void hud_draw_bottom(const struct hud *hud, struct canvas *canvas, const char *hints);
void hud_draw_guidance(const struct hud *hud, struct canvas *canvas, struct actor *actor);

/* Only the signs. Returns the newest for which there was no room over the map, or NULL. */
const char *hud_draw_signs(const struct hud *hud, struct canvas *canvas, struct actor *actor);

void hud_add_line(const struct hud *hud, struct panel *panel, const char *format, ...)
    PRINTF_LIKE(3, 4);

void hud_draw_panel(struct canvas *canvas, const struct panel *panel, const struct actor *actor);

#endif
