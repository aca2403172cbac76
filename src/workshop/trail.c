#include "workshop/trail.h"

#include <stdlib.h>

#include "core/step.h"
#include "core/transfer.h"
#include "view/playfield.h"
#include "view/sprite.h"

enum {
    LONGEST_ATTEMPT_TICKS = 5 * 60 * TICKS_PER_SECOND, /* so that replaying it takes under a tick */
    LANDING_TICKS = 2 * TICKS_PER_SECOND,
};

static void mark(uint8_t *overlay, const struct level *level, const struct state *state,
                 uint8_t how)
{
    const struct cell cell = sprite_cell(level, state);
    if (level_charts(level, cell))
        overlay[level_chart_index(level, cell)] = how;
}

uint8_t *trail_overlay(const struct level *level, const struct state *from, const struct tape *tape,
                       bool ends_at_death)
{
    uint8_t *overlay = calloc(level_chart_size(level), 1);
    struct playback playback = {.tape = *tape};
    struct state state = *from;
    const struct player *player = &state.player;
    if (!overlay || tape->ticks == 0)
        return overlay;
    while (!(ends_at_death && player->dead_ticks > 0) && playback_step(&playback, level, &state))
        mark(overlay, level, &state, OVERLAY_PASSED);
    /* The keys may end in mid-air, where a spike used to be, so see the jump through. */
    for (int tick = 0; tick < LANDING_TICKS && !player->won && !player->dead_ticks &&
                       !player_has_foothold(player);
         tick++) {
        step(level, &state, player->keys);
        mark(overlay, level, &state, OVERLAY_PASSED);
    }
    if (!player->won)
        mark(overlay, level, &state, OVERLAY_ENDED);
    return overlay;
}

/* An edit may bring a death sooner, and what the keys do after the respawn means nothing. */
static void redraw(struct trail *trail, const struct level *level)
{
    free(trail->overlay);
    trail->overlay =
        trail->shown ? trail_overlay(level, &trail->kept.from, &trail->kept.tape, true) : NULL;
}

static void keep_current(struct trail *trail)
{
    if (!trail->under_way)
        return;
    trail->kept.from = trail->current.from;
    tape_free(&trail->kept.tape);
    tape_copy(&trail->kept.tape, &trail->current.tape);
}

void trail_note(struct trail *trail, const struct state *state, uint8_t keys)
{
    if (!trail->under_way && keys != 0 && state->player.dead_ticks == 0) {
        trail->under_way = true;
        trail->current.from = *state;
        tape_free(&trail->current.tape);
    }
    if (trail->under_way && trail->current.tape.ticks < LONGEST_ATTEMPT_TICKS)
        tape_append(&trail->current.tape, keys, 1);
}

void trail_end_attempt(struct trail *trail, const struct level *level)
{
    keep_current(trail);
    trail->under_way = false;
    redraw(trail, level);
}

void trail_toggle(struct trail *trail, const struct level *level)
{
    trail->shown = !trail->shown;
    keep_current(trail);
    redraw(trail, level);
}

static void transfer_attempt(struct attempt *attempt, const struct level *from,
                             const struct level *to)
{
    if (attempt->tape.ticks > 0)
        transfer_state(from, to, transfer_find_shift(from, to, player_cell(&attempt->from.player)),
                       &attempt->from);
}

void trail_transfer(struct trail *trail, const struct level *from, const struct level *to)
{
    transfer_attempt(trail->under_way ? &trail->current : &trail->kept, from, to);
    keep_current(trail);
    redraw(trail, to);
}

void trail_free(struct trail *trail)
{
    tape_free(&trail->current.tape);
    tape_free(&trail->kept.tape);
    free(trail->overlay);
    *trail = (struct trail){0};
}
