/* Gems. They never affect movement, so they are kept in the progress and a search ignores them. */
#include "core/mechanic.h"

static unsigned take(const struct level *level, struct state *state, struct cell cell)
{
    const uint16_t gem = level_mark(level, cell.column, cell.row);
    if (progress_has_gem(&state->progress, gem))
        return 0;
    state->progress.gems[gem / 8] |= (uint8_t)(1 << (gem % 8));
    state->progress.gem_count++;
    return EVENT_GEM;
}

static struct look look(const struct level *level, const struct state *state, struct cell cell)
{
    const bool taken = progress_has_gem(&state->progress, level_mark(level, cell.column, cell.row));
    return (struct look){taken ? ' ' : '*', ROLE_PRIZE};
}

static void carry(const struct edit *edit, struct state *state)
{
    for (size_t i = 0; i < edit->from->mark_count; i++) {
        const struct mark *mark = &edit->from->marks[i];
        struct cell cell = level_cell(edit->from, mark->tile_index);
        if (edit->from->tiles[mark->tile_index] == TILE_GEM &&
            progress_has_gem(&edit->old->progress, mark->id) && edit_follow(edit, &cell, TILE_GEM))
            take(edit->to, state, cell);
    }
}

const struct mechanic gem_mechanic = {"gems", LEVEL_MAX_GEMS, .touch = take, .look = look,
                                      .carry = carry};
