#include "app/ghost.h"

#include "core/step.h"
#include "view/sprite.h"

void ghost_begin(struct ghost *ghost, const struct level *level, const struct tape *tape)
{
    *ghost = (struct ghost){.tape = tape->ticks > 0 ? tape : NULL, .cell = level->start};
    step_begin(level, &ghost->state);
}

void ghost_step(struct ghost *ghost, const struct level *level)
{
    uint8_t keys;
    if (!ghost->tape || !tape_next(ghost->tape, &ghost->cursor, &keys)) {
        ghost->tape = NULL;
        return;
    }
    const unsigned events = step(level, &ghost->state, keys);
    ghost->cell = sprite_follow(level, &ghost->state, events, ghost->cell);
}

static bool is_in(const struct ghost *ghost, struct box view)
{
    return ghost->tape && box_overlaps(view, box_moved((struct box){0, 0, 1, 1}, ghost->cell.column,
                                                       ghost->cell.row));
}

uint32_t ghost_ticks_until_in(const struct ghost *ghost, const struct level *level, struct box view,
                              uint32_t most)
{
    if (is_in(ghost, view))
        return 1;
    struct ghost ahead = *ghost;
    for (uint32_t ticks = 1; ahead.tape && ticks < most; ticks++) {
        ghost_step(&ahead, level);
        if (is_in(&ahead, view))
            return ticks;
    }
    return most;
}
