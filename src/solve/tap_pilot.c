#include "solve/pilot.h"

#include <assert.h>

#include "core/step.h"
#include "input/tap.h"

static_assert(sizeof(struct tap) == sizeof(uint64_t), "tap controls are a pilot's whole memory");

/* Move 0 waits, and every other move is an action plus 1. */
static void add(struct move_list *list, enum action command)
{
    move_list_add(list, (unsigned)command + 1);
}

static void list_moves(union pilot_memory memory, const struct player *player, bool thorough,
                       struct move_list *list)
{
    const struct tap tap = memory.tap;
    move_list_add(list, 0);
    if (tap.run >= 0)
        add(list, ACTION_LEFT);
    if (tap.run <= 0)
        add(list, ACTION_RIGHT);
    add(list, ACTION_JUMP);
    add(list, ACTION_DOWN);
    /* A step that would only be queued can as well be pressed later. */
    if ((player->grounded || thorough) && tap.steps_owed == 0) {
        add(list, ACTION_STEP_LEFT);
        add(list, ACTION_STEP_RIGHT);
    }
}

static unsigned fly(union pilot_memory *memory, uint8_t move, bool first_tick,
                    const struct level *level, struct state *state)
{
    if (first_tick && move != 0)
        tap_press(&memory->tap, (enum action)(move - 1));
    const unsigned events = step(level, state, tap_keys(&memory->tap, &state->player));
    tap_observe(&memory->tap, &state->player, events);
    return events;
}

struct pilot tap_pilot(uint32_t pace)
{
    return (struct pilot){list_moves, fly, pace};
}
