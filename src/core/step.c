#include "core/step.h"

#include "core/collide.h"
#include "core/crumble.h"
#include "core/movement.h"
#include "core/platform.h"
#include "core/touch.h"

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
    state->world.clock = 0;
    state->world.crumble_count = 0;
    step_place(level, state, state->progress.checkpoint);
}

/* Standing on a block, holding it or kicking off it sets it going. */
static void disturb_crumbles(const struct level *level, struct state *state, unsigned events)
{
    const struct player *player = &state->player;
    const struct box body = player_box(player);
    if (player->grounded)
        crumble_touch(level, &state->world, box_moved(body, 0, 1), body);
    else if (player->using_wall || (events & EVENT_KICK))
        crumble_touch(level, &state->world, box_moved(body, -player->facing * PROBE_TOLERANCE, 0),
                      body);
    crumble_advance(level, &state->world, body);
}

static unsigned wait_to_respawn(const struct level *level, struct state *state, uint8_t keys)
{
    state->player.keys = keys;
    if (--state->player.dead_ticks > 0)
        return 0;
    step_respawn(level, state);
    return EVENT_RESPAWN;
}

unsigned step(const struct level *level, struct state *state, uint8_t keys)
{
    struct player *player = &state->player;
    if (player->won)
        return 0;
    state->progress.ticks++;
    if (player->dead_ticks > 0)
        return wait_to_respawn(level, state, keys);

    state->world.clock++;
    unsigned events = movement_step((struct terrain){level, &state->world}, player, keys);
    if (level->has_crumbles)
        disturb_crumbles(level, state, events);
    events |= touch_everything(level, state);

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
