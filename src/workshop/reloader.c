#include "workshop/reloader.h"

#include <string.h>

#include "base/file.h"
#include "base/workers.h"
#include "format/level_file.h"

enum {
    SETTLE_MS = 400 /* a doubtful result waits this long, as the save may not be over */
};

static void load(uv_work_t *work)
{
    struct reloader *reloader = work->data;
    struct diagnostics diagnostics = {0};
    reloader->loaded = level_load(reloader->path, &diagnostics);
    reloader->error[0] = '\0';
    if (diagnostics.errors > 0)
        diagnostics_summarise(&diagnostics, file_base_name(reloader->path), reloader->error);
    diagnostics_free(&diagnostics);
}

/* Half a file can be a valid level, with no floor for the player to stand on. */
static bool looks_cut_short(const struct level *old, const struct level *new)
{
    if (new->rows > old->rows)
        return false;
    int32_t column = 0;
    while (column < new->columns &&
           level_tile(new, column, new->rows - 1) == level_tile(old, column, old->rows - 1))
        column++;
    if (column == new->columns && column >= old->columns)
        return false;
    while (column < new->columns && level_tile(new, column, new->rows - 1) == TILE_AIR)
        column++;
    return new->rows < old->rows || (column == new->columns &&new->columns == old->columns);
}

static void discard(struct reloader *reloader)
{
    uv_timer_stop(&reloader->settle);
    level_free(reloader->loaded);
    reloader->loaded = NULL;
}

static void report(uv_timer_t *timer)
{
    struct reloader *reloader = timer->data;
    struct level *level = reloader->loaded;
    reloader->loaded = NULL;
    reloader->client.reloaded(reloader->client.context, level, reloader->error);
}

static void on_saved(void *context);

static void after_load(uv_work_t *work, int status)
{
    struct reloader *reloader = work->data;
    (void)status;
    reloader->busy = false;
    if (reloader->stale) {
        discard(reloader);
    } else if (reloader->by_key || (reloader->loaded && !looks_cut_short(*reloader->client.current,
                                                                         reloader->loaded))) {
        reloader->by_key = false;
        report(&reloader->settle);
    } else {
        uv_timer_start(&reloader->settle, report, SETTLE_MS, 0);
    }
    if (reloader->again && reloader->active)
        on_saved(reloader);
}

static void on_saved(void *context)
{
    struct reloader *reloader = context;
    reloader->again = reloader->busy;
    if (reloader->busy)
        return;
    discard(reloader);
    memcpy(reloader->path, reloader->watcher.named.path, sizeof reloader->path);
    reloader->stale = false;
    reloader->busy = true;
    workers_queue(reloader->settle.loop, &reloader->work, load, after_load);
}

void reloader_init(struct reloader *reloader, uv_loop_t *loop, struct reloader_client client)
{
    reloader->client = client;
    watcher_init(&reloader->watcher, loop, on_saved, reloader);
    uv_timer_init(loop, &reloader->settle);
    reloader->settle.data = reloader;
    reloader->work.data = reloader;
}

void reloader_start(struct reloader *reloader, const char *path)
{
    reloader_stop(reloader);
    reloader->active = true;
    watcher_start(&reloader->watcher, path);
}

void reloader_force(struct reloader *reloader)
{
    reloader->by_key = reloader->active;
    if (reloader->active)
        on_saved(reloader);
}

void reloader_stop(struct reloader *reloader)
{
    watcher_stop(&reloader->watcher);
    reloader->active = false;
    reloader->again = false;
    reloader->by_key = false;
    reloader->stale = true;
    if (!reloader->busy)
        discard(reloader);
}
