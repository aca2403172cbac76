/* Checkpoints. After a death the player comes back at the one touched last. */
#include "core/mechanic.h"

/* The step reports the event, because two checkpoints may be touched on one tick. */
static unsigned touch(const struct level *level, struct state *state, struct cell cell)
{
    (void)level;
    state->progress.checkpoint = cell;
    return 0;
}

static struct look look(const struct level *level, const struct state *state, struct cell cell)
{
    (void)level;
    const bool active = cell_equal(cell, state->progress.checkpoint);
    return (struct look){'!', active ? ROLE_ACTIVE_CHECKPOINT : ROLE_CHECKPOINT};
}

static void carry(const struct edit *edit, struct state *state)
{
    struct cell cell = edit->old->progress.checkpoint;
    if (edit_follow(edit, &cell, TILE_CHECKPOINT))
        state->progress.checkpoint = cell;
}

const struct mechanic checkpoint_mechanic = {"checkpoints", .touch = touch, .look = look,
                                             .carry = carry};
