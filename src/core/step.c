#include "core/step.h"

#include <string.h>

#include "core/collide.h"

void step_begin(const struct level *level, struct state *state)
{
    *state = (struct state){.player.facing = 1, .progress.checkpoint = level->start};
    step_place(level, state, level->start);
}

void step_place(const struct level *level, struct state *state, struct cell cell)
{
    struct player *player = &state->player;
    *player = (struct player){
        .x = cell.column * TILE + TILE / 2,
        .y = (cell.row + 1) * TILE,
        .facing = player->facing,
        .keys = player->keys,
        .grounded = true,
    };
    const struct terrain terrain = {level, &state->world};
    player->grounded = collide_ground(terrain, player, 0, true) != COLLIDE_NO_GROUND ||
                       platform_underfoot(level, player, state->world.clock);
    player->rest_ticks = player->grounded ? DROP_REST_TICKS : 0;
}

void step_respawn(const struct level *level, struct state *state)
{
    const struct world old = state->world;
    memset(&state->world, 0, sizeof state->world);
    for (const struct mechanic *const *each = level->mechanics; *each; each++)
        if ((*each)->outlives_death)
            memcpy((char *)&state->world + (*each)->state_start,
                   (const char *)&old + (*each)->state_start,
                   (*each)->state_end - (*each)->state_start);
    step_place(level, state, state->progress.checkpoint);
}

static struct box effect_box(const struct tile_kind *kind, struct cell cell)
{
    const struct box eighths = {kind->inset.left, kind->inset.top, 8 - kind->inset.right,
                                8 - kind->inset.bottom};
    return box_moved(box_scaled(eighths, TILE / 8), cell.column * TILE, cell.row * TILE);
}

/* The switch has no default, so that the compiler names an effect that is left out. */
static unsigned apply_effect(struct player *player, enum effect effect)
{
    switch (effect) {
    case EFFECT_KILL:
        return EVENT_DEATH;
    case EFFECT_WIN:
        return EVENT_WIN;
    case EFFECT_SPRING:
        player->vy = -SPRING_SPEED;
        player->grounded = false;
        player->sprung = true;
        player->late_grace_ticks = 0;
        return EVENT_SPRING;
    case EFFECT_NONE:
        break;
    }
    return 0;
}

static unsigned touch_tiles(const struct level *level, struct state *state)
{
    const struct box body = player_box(&state->player);
    if (terrain_is_open((struct terrain){level, &state->world}, body))
        return 0;
    /* Of two checkpoints touched at once, the one ahead counts, whichever way the level runs. */
    const int32_t ahead = state->player.facing > 0 ? 1 : -1;
    const int32_t first = tile_of(ahead > 0 ? body.left : body.right - 1);
    const int32_t end = tile_of(ahead > 0 ? body.right - 1 : body.left) + ahead;
    const struct cell old_checkpoint = state->progress.checkpoint;
    unsigned events = 0;
    for (int32_t row = tile_of(body.top); row <= tile_of(body.bottom - 1); row++)
        for (int32_t column = first; column != end; column += ahead) {
            if (level_tile(level, column, row) == TILE_AIR)
                continue;
            const struct tile_kind *kind =
                terrain_kind((struct terrain){level, &state->world}, column, row);
            const struct cell cell = {column, row};
            if (!box_overlaps(body, effect_box(kind, cell)))
                continue;
            events |= apply_effect(&state->player, kind->effect);
            if (kind->mechanic && kind->mechanic->touch)
                events |= kind->mechanic->touch(level, state, cell);
        }
    if (!cell_equal(state->progress.checkpoint, old_checkpoint))
        events |= EVENT_CHECKPOINT;
    return body.top >= level->rows * TILE ? events | EVENT_DEATH : events;
}

unsigned step(const struct level *level, struct state *state, uint8_t keys)
{
    struct player *player = &state->player;
    if (player->won)
        return 0;
    state->progress.ticks++;
    if (player->dead_ticks > 0) {
        player->keys = keys;
        if (--player->dead_ticks > 0)
            return 0;
        step_respawn(level, state);
        return EVENT_RESPAWN;
    }

    state->world.clock++;
    unsigned events = step_movement((struct terrain){level, &state->world}, player, keys);
    for (const struct mechanic *const *each = level->mechanics; *each; each++)
        if ((*each)->tick)
            events |= (*each)->tick(level, state, events);
    events |= touch_tiles(level, state);

    if (events & EVENT_WIN) {
        player->won = true;
        events &= ~(unsigned)EVENT_DEATH;
    } else if (events & EVENT_DEATH) {
        player->dead_ticks = DEAD_TICKS;
        player->vx = 0;
        player->vy = 0;
        state->progress.deaths++;
    }
    return events;
}

const char *step_state_name(const struct player *player)
{
    if (player->won)
        return "won";
    if (player->dead_ticks > 0)
        return "dead";
    if (player->using_wall)
        return "wall";
    return player->grounded ? "ground" : "air";
}
