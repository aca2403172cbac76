#include "solve/pilot.h"

#include "core/keys.h"
#include "core/step.h"

/* A move is the keys to hold. This bit adds that Jump or Down must be a new press. */
enum {
    AFRESH = 16
};

static void add_each_way(struct move_list *list, unsigned keys, bool with_neither)
{
    move_list_add(list, keys | HELD_LEFT);
    move_list_add(list, keys | HELD_RIGHT);
    if (with_neither)
        move_list_add(list, keys);
}

static void list_wall_moves(const struct player *player, struct move_list *list)
{
    const unsigned toward = keys_toward(player->touching_wall);
    move_list_add(list, toward);
    if (player->vy < 0 && (player->keys & HELD_JUMP))
        move_list_add(list, toward | HELD_JUMP);
    add_each_way(list, HELD_JUMP | AFRESH, false);
    add_each_way(list, HELD_DOWN, true);
}

static void list_moves(union pilot_memory memory, const struct player *player, bool thorough,
                       struct move_list *list)
{
    (void)memory;
    if (player->using_wall) {
        list_wall_moves(player, list);
        return;
    }
    const bool may_coast = thorough || player->grounded || player->vx == 0;
    const bool jump_held = (player->keys & HELD_JUMP) != 0;
    if (player->vy < 0 && !player->sprung && (jump_held || thorough))
        add_each_way(list, HELD_JUMP, may_coast);
    add_each_way(list, 0, may_coast);
    if (player->grounded || player->late_grace_ticks > 1 || thorough)
        add_each_way(list, HELD_JUMP | AFRESH, may_coast);
    if (player->rest_ticks >= DROP_REST_TICKS)
        move_list_add(list, HELD_DOWN | AFRESH);
    else if (!player->grounded && (thorough || player->sprung))
        add_each_way(list, HELD_DOWN, may_coast);
}

static unsigned fly(union pilot_memory *memory, uint8_t move, bool first_tick,
                    const struct level *level, struct state *state)
{
    (void)memory;
    unsigned released = AFRESH;
    if (first_tick && (move & AFRESH))
        released |= state->player.keys & (unsigned)(HELD_JUMP | HELD_DOWN);
    return step(level, state, (uint8_t)(move & ~released));
}

const struct pilot hold_pilot = {list_moves, fly, 1};
