#include "workshop/workshop.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

void workshop_init(struct workshop *workshop, uv_loop_t *loop, struct reloader_client client,
                   void (*answered)(void *context, enum question question))
{
#ifdef M_MMAP_THRESHOLD
    /* Left to itself, glibc raises this, and each worker then keeps a finished search's memory. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    reloader_init(&workshop->reloader, loop, client);
    workshop->advisor =
        (struct advisor){.loop = loop, .answered = answered, .context = client.context};
}

void workshop_rest(struct workshop *workshop)
{
    reloader_stop(&workshop->reloader);
    advisor_sleep(&workshop->advisor);
    workshop->demo_wanted = false;
}

void workshop_resume(struct workshop *workshop, const char *path)
{
    const uint64_t signature = workshop->reloader.watcher.signature;
    reloader_start(&workshop->reloader, path);
    if (workshop->reloader.watcher.signature != signature || workshop->file_error[0] != '\0')
        reloader_force(&workshop->reloader);
}

void workshop_close(struct workshop *workshop)
{
    workshop_rest(workshop);
    trail_free(&workshop->trail);
    workshop->file_error[0] = '\0';
}

void workshop_fill_hud(const struct workshop *workshop, struct hud *hud)
{
    hud->error = workshop->file_error;
    hud->overlays[OVERLAY_TRAIL] = workshop->trail.overlay;
    hud->overlays[OVERLAY_ROUTE] = advisor_overlay(&workshop->advisor, QUESTION_ROUTE);
    hud->overlays[OVERLAY_REACH] = advisor_overlay(&workshop->advisor, QUESTION_REACH);
    hud->overlays[OVERLAY_RATING] = advisor_overlay(&workshop->advisor, QUESTION_RATING);
    advisor_describe(&workshop->advisor, hud->verdict, sizeof hud->verdict);
}
