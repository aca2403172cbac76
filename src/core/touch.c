#include "core/touch.h"

static struct box effect_box(const struct tile_kind *kind, struct cell cell)
{
    const int32_t eighth = TILE / 8;
    const struct box inside = {kind->inset.left * eighth, kind->inset.top * eighth,
                               TILE - kind->inset.right * eighth,
                               TILE - kind->inset.bottom * eighth};
    return box_moved(inside, cell.column * TILE, cell.row * TILE);
}

void touch_switch(const struct level *level, struct world *world, uint16_t letter)
{
    world->switches |= UINT32_C(1) << letter;
    world->open_gates |= level->objects[letter].opens;
}

static void launch(struct player *player)
{
    player->vy = -SPRING_SPEED;
    player->grounded = false;
    player->sprung = true;
    player->late_grace_ticks = 0;
}

static unsigned apply(const struct level *level, struct state *state, enum effect effect,
                      struct cell cell)
{
    switch (effect) {
    case EFFECT_GEM:
        return progress_take_gem(&state->progress, level_mark(level, cell.column, cell.row))
                   ? EVENT_GEM
                   : 0;
    case EFFECT_CHECKPOINT:
        state->progress.checkpoint = cell;
        return 0; /* whether it is new is known only when all have been touched */
    case EFFECT_SWITCH: {
        const uint32_t before = state->world.switches;
        touch_switch(level, &state->world, level_mark(level, cell.column, cell.row));
        return state->world.switches != before ? EVENT_SWITCH : 0;
    }
    case EFFECT_SPRING:
        launch(&state->player);
        return EVENT_SPRING;
    case EFFECT_WIN:
        return EVENT_WIN;
    default:
        return EVENT_DEATH;
    }
}

/* Like a spike, a hazard is smaller than it looks: a near miss is a miss. */
static bool meets_hazard(const struct level *level, const struct state *state, struct box body)
{
    const struct mover_list near = movers_near(&level->movers, state->player.x, state->player.y);
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        if (!mover->carries && box_overlaps(body, mover->sweep) &&
            box_overlaps(body,
                         box_grown(mover_box(mover, state->world.clock), -TILE / 4, -TILE / 4)))
            return true;
    }
    return false;
}

unsigned touch_everything(const struct level *level, struct state *state)
{
    const struct box body = player_box(&state->player);
    /* Of two checkpoints touched at once, the one ahead counts, whichever way the level runs. */
    const int32_t ahead = state->player.facing > 0 ? 1 : -1;
    const int32_t first = tile_of(ahead > 0 ? body.left : body.right - 1);
    const int32_t end = tile_of(ahead > 0 ? body.right - 1 : body.left) + ahead;
    const struct cell old_checkpoint = state->progress.checkpoint;
    unsigned events = 0;
    for (int32_t row = tile_of(body.top); row <= tile_of(body.bottom - 1); row++)
        for (int32_t column = first; column != end; column += ahead) {
            const struct tile_kind *kind = &tile_kinds[level_tile(level, column, row)];
            const struct cell cell = {column, row};
            if (kind->effect != EFFECT_NONE && box_overlaps(body, effect_box(kind, cell)))
                events |= apply(level, state, kind->effect, cell);
        }
    if (!cell_equal(state->progress.checkpoint, old_checkpoint))
        events |= EVENT_CHECKPOINT;
    if (body.top >= level->rows * TILE ||
        (level->movers.count > 0 && meets_hazard(level, state, body)))
        events |= EVENT_DEATH;
    return events;
}
