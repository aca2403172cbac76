/* Notices each save of one file, however the editor goes about it. */
#ifndef WALLKICK_WORKSHOP_WATCHER_H
#define WALLKICK_WORKSHOP_WATCHER_H

#include <limits.h>
#include <uv.h>

/* A watch on a file goes silent once the file is replaced, so it is the folder that is watched. */
struct folder_watch {
    uv_fs_event_t handle;
    char path[PATH_MAX]; /* of the file */
};

struct watcher {
    void (*saved)(void *context);
    void *context;
    struct folder_watch named, target; /* the second is for where a symlink leads */
    uv_fs_event_t file; /* on the BSDs, a folder has no event for a file written in place */
    uv_timer_t quiet, poll;
    uint64_t first_event_ms;
    uint64_t signature;
};

void watcher_init(struct watcher *watcher, uv_loop_t *loop, void (*saved)(void *), void *context);

/* Call it before reading the file, so that no save is missed. */
void watcher_start(struct watcher *watcher, const char *path);

void watcher_stop(struct watcher *watcher);

#endif
