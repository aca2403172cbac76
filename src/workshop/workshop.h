/*
 * A level author's tools: reloading on save, the solver, and the trail of the last attempt. They
 * read files and keep a core busy, so a guest has no workshop.
 */
#ifndef WALLKICK_WORKSHOP_WORKSHOP_H
#define WALLKICK_WORKSHOP_WORKSHOP_H

#include "play/hud.h"
#include "workshop/advisor.h"
#include "workshop/reloader.h"
#include "workshop/trail.h"

struct workshop {
    struct reloader reloader;
    struct advisor advisor;
    struct trail trail;
    bool demo_wanted; /* the route is to be watched once it is found */
    char file_error[STATUS_TEXT_SIZE];
};

/* Both callbacks get the client's context. */
void workshop_init(struct workshop *workshop, uv_loop_t *loop, struct reloader_client client,
                   void (*answered)(void *context, enum question question));

/* Stops watching and searching. Going back to the same file reloads it if it has changed since. */
void workshop_rest(struct workshop *workshop);
void workshop_resume(struct workshop *workshop, const char *path);

/* Rests, and forgets the level. */
void workshop_close(struct workshop *workshop);

/* Adds the file's error, the solver's verdict and the overlays. */
void workshop_fill_hud(const struct workshop *workshop, struct hud *hud);

#endif
