/* Reads a level again on a worker after each save, and reports what deserves to be shown. */
#ifndef WALLKICK_WORKSHOP_RELOADER_H
#define WALLKICK_WORKSHOP_RELOADER_H

#include "base/diagnostics.h"
#include "core/level.h"
#include "workshop/watcher.h"

struct reloader_client {
    struct level *const *current; /* where the level in play is kept */
    /* Gets a new level to keep, or NULL, and the first error, which is empty if there is none. */
    void (*reloaded)(void *context, struct level *level, const char *error);
    void *context;
};

struct reloader {
    struct reloader_client client;
    struct watcher watcher;
    uv_timer_t settle;
    bool active;

    /* While busy, the worker alone touches path, loaded and error. */
    uv_work_t work;
    bool busy, again, stale, by_key;
    char path[PATH_MAX];
    struct level *loaded;
    char error[DIAGNOSTIC_SUMMARY_SIZE];
};

void reloader_init(struct reloader *reloader, uv_loop_t *loop, struct reloader_client client);

/* Call it before reading the file, so that no save is missed. */
void reloader_start(struct reloader *reloader, const char *path);

/* Reloads without waiting for a save. */
void reloader_force(struct reloader *reloader);

/* Nothing is reported after this. */
void reloader_stop(struct reloader *reloader);

#endif
