#include "play/ghost.h"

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

const struct cell *ghost_cell_in(const struct ghost *ghost, struct box view)
{
    const struct box box = box_moved((struct box){0, 0, 1, 1}, ghost->cell.column, ghost->cell.row);
    return ghost->tape && box_overlaps(view, box) ? &ghost->cell : NULL;
}
