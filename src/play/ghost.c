#include "play/ghost.h"

#include "core/step.h"
#include "view/sprite.h"

void ghost_begin(struct ghost *ghost, const struct level *level, const struct tape *tape)
{
    *ghost =
        (struct ghost){.playback.tape = *tape, .running = tape->ticks > 0, .cell = level->start};
    step_begin(level, &ghost->state);
}

void ghost_step(struct ghost *ghost, const struct level *level)
{
    ghost->running = ghost->running && playback_step(&ghost->playback, level, &ghost->state);
    if (ghost->running)
        ghost->cell = sprite_follow(level, &ghost->state, ghost->playback.events, ghost->cell);
}

const struct cell *ghost_cell_in(const struct ghost *ghost, struct box view)
{
    const struct box box = box_moved((struct box){0, 0, 1, 1}, ghost->cell.column, ghost->cell.row);
    return ghost->running && box_overlaps(view, box) ? &ghost->cell : NULL;
}
