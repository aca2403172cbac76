#include "input/tap.h"

#include "base/numbers.h"
#include "core/keys.h"

enum {
    /* Reaching run speed and stopping again covers exactly one column. */
    STEP_TICKS = RUN_SPEED / GROUND_ACCELERATION,
    MOST_STEPS_OWED = 100,
};

static void run(struct tap *tap, int8_t direction)
{
    tap->run = direction;
    tap->stop_on_ground = false;
    tap->steps_owed = 0;
    tap->step_ticks = 0;
}

static void owe_step(struct tap *tap, int32_t direction)
{
    tap->run = 0;
    tap->steps_owed =
        (int8_t)clamp32(tap->steps_owed + direction, -MOST_STEPS_OWED, MOST_STEPS_OWED);
}

void tap_press(struct tap *tap, enum action action)
{
    switch (action) {
    case ACTION_LEFT:
    case ACTION_RIGHT:
        run(tap, action == ACTION_LEFT ? -1 : 1);
        tap->down_wanted = false;
        break;
    case ACTION_DOWN:
        tap->down_wanted = true;
        break;
    case ACTION_JUMP:
        tap->jump_wanted = true;
        break;
    default:
        owe_step(tap, action == ACTION_STEP_LEFT ? -1 : 1);
        break;
    }
}

void tap_repeat(struct tap *tap, enum action action)
{
    const bool is_step = action == ACTION_STEP_LEFT || action == ACTION_STEP_RIGHT;
    if (action == ACTION_DOWN || (action == ACTION_JUMP && tap->lifting) ||
        (is_step && tap->steps_owed != 0))
        return;
    tap_press(tap, action);
}

void tap_release(struct tap *tap, enum action action)
{
    if ((action == ACTION_LEFT && tap->run < 0) || (action == ACTION_RIGHT && tap->run > 0))
        tap->stop_on_ground = true;
}

void tap_end_run(struct tap *tap)
{
    tap->run = 0;
    tap->stop_on_ground = false;
}

void tap_end_jump(struct tap *tap)
{
    tap->jump_wanted = false;
    tap->jump_ticks = 0;
    tap->lifting = false;
}

/* A Down that only ends a run is hidden from the core, which might drop through a ledge. */
static uint8_t down_key(struct tap *tap, const struct player *player)
{
    if (!tap->down_wanted)
        return 0;
    const bool only_stops = player->grounded && (tap->run != 0 || tap->steps_owed != 0);
    run(tap, 0);
    tap->down_wanted = false;
    tap->lifting = false;
    tap->jump_ticks = 0;
    return only_stops ? 0 : HELD_DOWN;
}

static uint8_t direction_key(struct tap *tap, const struct player *player)
{
    if (tap->stop_on_ground && player->grounded)
        run(tap, 0);
    if (tap->steps_owed == 0 && tap->step_ticks == 0)
        return keys_toward(tap->run);
    if (tap->step_ticks == 0 && (player->vx == 0 || !player->grounded)) {
        tap->step_ticks = tap->steps_owed < 0 ? -STEP_TICKS : STEP_TICKS;
        tap->steps_owed = (int8_t)approach32(tap->steps_owed, 0, 1);
    }
    const int8_t direction = tap->step_ticks != 0 ? tap->step_ticks : tap->run;
    tap->step_ticks = (int8_t)approach32(tap->step_ticks, 0, 1);
    return keys_toward(direction);
}

static uint8_t jump_key(struct tap *tap, const struct player *player)
{
    if (tap->jump_wanted) {
        tap->lifting = false;
        if (player->keys & HELD_JUMP)
            return 0; /* let go for a tick, so that the core sees a new press */
        tap->jump_wanted = false;
        tap->jump_ticks = EARLY_GRACE_TICKS;
    }
    if (tap->jump_ticks == 0)
        return tap->lifting ? HELD_JUMP : 0;
    tap->jump_ticks--;
    return HELD_JUMP;
}

uint8_t tap_keys(struct tap *tap, const struct player *player)
{
    const uint8_t down = down_key(tap, player);
    return (uint8_t)(down | direction_key(tap, player) | jump_key(tap, player));
}

void tap_observe(struct tap *tap, const struct player *player, unsigned events)
{
    if (events & EVENT_KICK)
        run(tap, player->facing);
    if (events & (EVENT_JUMP | EVENT_KICK)) {
        tap->lifting = true;
        tap->jump_ticks = 0;
    }
    /* If a second tap comes in mid-air and finds no wall, the first jump keeps its full height. */
    tap->lifting = player->vy < 0 && (player->keys & HELD_JUMP) && !player->sprung &&
                   (tap->lifting || tap->jump_ticks > 0);
    if (events & EVENT_DEATH)
        *tap = (struct tap){0};
}
