#include "workshop/watcher.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/paths.h"

enum {
    QUIET_MS = 8, /* the events of one save come closer together than this, as a rule */
    LONGEST_WAIT_MS = 200,
    /* Network mounts send no events, and nor does a watch that could not start. */
    POLL_MS = 1000,
    UNWATCHED_POLL_MS = 250,
};

static void rearm(struct watcher *watcher);

static void on_quiet(uv_timer_t *timer)
{
    struct watcher *watcher = timer->data;
    rearm(watcher);
    watcher->saved(watcher->context);
}

static void note_change(struct watcher *watcher)
{
    const uint64_t now = uv_now(watcher->quiet.loop);
    if (!uv_is_active((uv_handle_t *)&watcher->quiet))
        watcher->first_event_ms = now;
    if (now - watcher->first_event_ms < LONGEST_WAIT_MS)
        uv_timer_start(&watcher->quiet, on_quiet, QUIET_MS, 0);
}

static void on_poll(uv_timer_t *timer)
{
    struct watcher *watcher = timer->data;
    if (paths_signature(watcher->named.path) != watcher->signature)
        note_change(watcher);
}

/*
 * An event under another name may be the folder's own, when that is moved or removed. On the BSDs
 * no event of a folder names the file that it is about. So these count if the file has changed.
 */
static void on_event(uv_fs_event_t *handle, const char *name, int events, int status)
{
    (void)events;
    struct watcher *watcher = handle->data;
    const bool names_the_file =
        name && handle != &watcher->file &&
        strcmp(name, file_base_name(((const struct folder_watch *)handle)->path)) == 0;
    if (status < 0 || names_the_file)
        note_change(watcher);
    else
        on_poll(&watcher->poll);
}

static bool watch_folder(struct folder_watch *watch)
{
    char copy[PATH_MAX];
    memcpy(copy, watch->path, sizeof copy);
    uv_fs_event_stop(&watch->handle);
    return uv_fs_event_start(&watch->handle, on_event, dirname(copy), 0) == 0;
}

/* Any save may have replaced the folder or the link, so each begins the watching anew. */
static void rearm(struct watcher *watcher)
{
    char real[PATH_MAX];
    bool watched = watch_folder(&watcher->named);
    if (realpath(watcher->named.path, real))
        memcpy(watcher->target.path, real, strlen(real) + 1);
    if (strcmp(watcher->target.path, watcher->named.path) != 0)
        watched = watch_folder(&watcher->target) && watched;
    else
        uv_fs_event_stop(&watcher->target.handle);
    uv_fs_event_stop(&watcher->file);
    uv_fs_event_start(&watcher->file, on_event, watcher->named.path, 0);
    watcher->signature = paths_signature(watcher->named.path);
    const uint64_t interval = watched && watcher->signature != 0 ? POLL_MS : UNWATCHED_POLL_MS;
    uv_timer_start(&watcher->poll, on_poll, interval, interval);
}

void watcher_init(struct watcher *watcher, uv_loop_t *loop, void (*saved)(void *), void *context)
{
    watcher->saved = saved;
    watcher->context = context;
    uv_fs_event_init(loop, &watcher->named.handle);
    uv_fs_event_init(loop, &watcher->target.handle);
    uv_fs_event_init(loop, &watcher->file);
    uv_timer_init(loop, &watcher->quiet);
    uv_timer_init(loop, &watcher->poll);
    watcher->named.handle.data = watcher;
    watcher->target.handle.data = watcher;
    watcher->file.data = watcher;
    watcher->quiet.data = watcher;
    watcher->poll.data = watcher;
}

/* The path is made absolute, as the folder that gets replaced may be the working one. */
void watcher_start(struct watcher *watcher, const char *path)
{
    char here[PATH_MAX];
    size_t size = sizeof here;
    watcher_stop(watcher);
    const bool is_relative = path[0] != '/' && uv_cwd(here, &size) == 0;
    const struct path whole = paths_within(is_relative ? here : "", path);
    snprintf(watcher->named.path, PATH_MAX, "%s", *whole.text ? whole.text : path);
    memcpy(watcher->target.path, watcher->named.path, PATH_MAX);
    rearm(watcher);
}

void watcher_stop(struct watcher *watcher)
{
    uv_fs_event_stop(&watcher->named.handle);
    uv_fs_event_stop(&watcher->target.handle);
    uv_fs_event_stop(&watcher->file);
    uv_timer_stop(&watcher->quiet);
    uv_timer_stop(&watcher->poll);
}
