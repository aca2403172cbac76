#include "app/forecast.h"

#include "base/numbers.h"

enum {
    /* Changes around the player may wait this long, so as to share a frame with a runner's step. */
    SURROUNDINGS_TICKS = TILE / RUN_SPEED
};

static struct looks looks_of(const struct app *app, const struct actor *actor,
                             const struct ghost *ghost)
{
    const struct cell *seen =
        app->ghost_hidden ? NULL : ghost_cell_in(ghost, camera_box(&actor->camera));
    struct looks looks = actor_looks(actor, app_level(app));
    if (seen)
        looks.surroundings =
            hash_mix(hash_mix(looks.surroundings, (uint32_t)seen->column), (uint32_t)seen->row);
    return looks;
}

uint32_t forecast_ticks_until_seen(const struct app *app)
{
    if (!app->run.started)
        return 0;
    struct actor actor = app->run.actor;
    struct ghost ghost = app->run.ghost;
    struct controls controls = app->controls;
    const struct player *player = &actor.state.player;
    const struct looks before = looks_of(app, &actor, &ghost);
    const struct cues cues = controls_cues(&controls);
    for (uint32_t ticks = 1; ticks < TICKS_PER_SECOND; ticks++) {
        const uint8_t keys = controls_keys(&controls, player, ticker_due_ms(&app->ticker, ticks));
        if (actor_step(&actor, app_level(app), keys) != 0)
            return ticks;
        controls_observe(&controls, player, 0);
        ghost_step(&ghost, app_level(app));
        const struct looks now = looks_of(app, &actor, &ghost);
        if (now.player != before.player || !cues_equal(controls_cues(&controls), cues) ||
            (now.surroundings != before.surroundings && ticks >= SURROUNDINGS_TICKS))
            return ticks;
    }
    return TICKS_PER_SECOND;
}
