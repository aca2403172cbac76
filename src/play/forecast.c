#include "play/forecast.h"

enum {
    /* Changes around the player may wait this long, so as to share a frame with a runner's step. */
    SURROUNDINGS_TICKS = TILE / RUN_SPEED
};

static uint32_t until_actor_changes(const struct run *run, struct controls *controls,
                                    uint64_t last_tick_us, uint64_t tick_us)
{
    struct actor actor = run->actor;
    const struct player *player = &actor.state.player;
    const struct looks before = actor_looks(&actor, run->level);
    const struct cues cues = controls_cues(controls);
    uint32_t ticks = 1;
    for (; ticks < TICKS_PER_SECOND; ticks++) {
        const uint64_t time_ms = (last_tick_us + ticks * tick_us) / 1000;
        if (actor_step(&actor, run->level, controls_keys(controls, player, time_ms)) != 0)
            break;
        controls_observe(controls, player, 0);
        const struct looks now = actor_looks(&actor, run->level);
        if (now.player != before.player || !cues_equal(controls_cues(controls), cues) ||
            (now.surroundings != before.surroundings && ticks >= SURROUNDINGS_TICKS))
            break;
    }
    return ticks;
}

/* The view holds still until the actor changes, so each ghost can be tried by itself. */
static uint32_t until_ghost_moves(const struct run *run, const struct ghost *before, uint32_t most)
{
    struct ghost ghost = *before;
    const bool was_seen = ghost_is_seen(run, before);
    for (uint32_t ticks = 1; before->running && ticks < most; ticks++) {
        ghost_step(&ghost, run->level);
        const bool is_seen = ghost_is_seen(run, &ghost);
        if (ticks >= SURROUNDINGS_TICKS &&
            (is_seen != was_seen || (is_seen && !cell_equal(ghost.cell, before->cell))))
            return ticks;
    }
    return most;
}

uint32_t forecast_ticks_until_seen(const struct run *run, struct controls controls,
                                   uint64_t last_tick_us, uint64_t tick_us)
{
    if (!run->started)
        return 0;
    uint32_t ticks = until_actor_changes(run, &controls, last_tick_us, tick_us);
    for (size_t i = 0; i < run->ghost_count && ticks > SURROUNDINGS_TICKS; i++)
        ticks = until_ghost_moves(run, &run->ghosts[i], ticks);
    return ticks;
}
