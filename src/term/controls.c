#include "term/controls.h"

#include "core/keys.h"

enum {
    /* No finger is this quick. Some terminals send a release straight after every press. */
    FALSE_RELEASE_MS = 25,
    /* With hold forced on a terminal that sends no releases: longer than X11's repeat delay. */
    UNREPEATED_HOLD_MS = 700,
};

static bool is_step(enum command command)
{
    return command == COMMAND_STEP_LEFT || command == COMMAND_STEP_RIGHT;
}

static bool release(struct controls *controls, const struct input *input, uint64_t now_ms)
{
    const bool was_hold = controls_are_hold(controls);
    if (input->key != controls->last_key || now_ms - controls->down_since_ms >= FALSE_RELEASE_MS)
        controls->saw_release = true;
    controls->last_key_is_down = false;
    if (!was_hold && controls_are_hold(controls))
        controls->tap = (struct tap){.steps_owed = controls->tap.steps_owed,
                                     .step_ticks = controls->tap.step_ticks};
    return hold_release(&controls->hold, input->key) && controls_are_hold(controls);
}

/* A Down in doubt waits: were it the first repeat of a held one, it must not drop the player. */
static bool tap_stroke(struct tap *tap, enum command command, enum stroke stroke)
{
    if (stroke == STROKE_REPEAT)
        tap_repeat(tap, command);
    else if (stroke == STROKE_PRESS || command != COMMAND_DOWN)
        tap_press(tap, command);
    return stroke != STROKE_REPEAT;
}

static bool press(struct controls *controls, const struct input *input, enum command command,
                  uint64_t now_ms)
{
    const enum stroke stroke =
        repeats_note(&controls->repeats, input->key, input->motion == MOTION_REPEAT, now_ms);
    const bool is_arrow = input->code == CODE_LEFT || input->code == CODE_RIGHT;
    /* A modifier pressed in mid-hold does not change what the key is doing. */
    if (stroke != STROKE_REPEAT || controls->last_command == COMMAND_NONE) {
        controls->last_command = command;
        if (is_arrow && input->shift && command <= COMMAND_RIGHT && !controls_are_hold(controls))
            controls->last_command =
                command == COMMAND_LEFT ? COMMAND_STEP_LEFT : COMMAND_STEP_RIGHT;
    }
    if (command == COMMAND_NONE)
        return false;
    /* With no releases, a second press of Jump is the only sign that the first has ended. */
    if (!controls->saw_release && controls->always_hold && stroke != STROKE_REPEAT &&
        command == COMMAND_JUMP)
        hold_release(&controls->hold, input->key);
    const bool is_new = !is_step(command) && hold_press(&controls->hold, input->key, command);
    if (controls_are_hold(controls) && !is_step(command))
        return is_new;
    return tap_stroke(&controls->tap, controls->last_command, stroke);
}

bool controls_take(struct controls *controls, const struct input *input, enum command command,
                   uint64_t now_ms)
{
    if (input->kind == INPUT_FOCUS_LOST) {
        controls->hold = (struct hold){0};
        controls_stop(controls);
    }
    if (input->kind != INPUT_KEY && input->kind != INPUT_MODIFIER)
        return false;
    if (input->motion == MOTION_RELEASE)
        return release(controls, input, now_ms);
    if (input->key != controls->last_key || !controls->last_key_is_down)
        controls->down_since_ms = now_ms;
    controls->last_key_is_down = true;
    controls->last_key = input->key;
    controls->last_key_ms = now_ms;
    return input->kind == INPUT_KEY && press(controls, input, command, now_ms);
}

void controls_overhear(struct controls *controls, const struct input *input, enum command command,
                       uint64_t now_ms)
{
    const bool can_be_held =
        controls->saw_release && controls_are_hold(controls) && !is_step(command);
    controls_take(controls, input, can_be_held ? command : COMMAND_NONE, now_ms);
    controls->hold.unseen = 0;
}

static void heed_silence(struct controls *controls, uint64_t now_ms)
{
    const enum stroke settled = repeats_settle(&controls->repeats, now_ms);
    if (controls_are_hold(controls)) {
        if (!controls->saw_release &&
            (settled == STROKE_REPEAT || now_ms > controls->last_key_ms + UNREPEATED_HOLD_MS))
            controls->hold.count = 0;
    } else if (settled == STROKE_REPEAT) {
        tap_release(&controls->tap, controls->last_command);
    } else if (settled == STROKE_IN_DOUBT && controls->last_command == COMMAND_DOWN) {
        tap_press(&controls->tap, COMMAND_DOWN);
    }
}

/* Hold is kept up even while tap is in force, so that the change loses no key that is down. */
uint8_t controls_keys(struct controls *controls, const struct player *player, uint64_t now_ms)
{
    heed_silence(controls, now_ms);
    const uint8_t held = hold_keys(&controls->hold, player);
    const uint8_t tapped = tap_keys(&controls->tap, player);
    if (!controls_are_hold(controls))
        return tapped;
    return keys_direction(held) != 0 ? held : held | tapped;
}

void controls_observe(struct controls *controls, const struct player *player, unsigned events)
{
    if (!controls_are_hold(controls))
        tap_observe(&controls->tap, player, events);
}

void controls_stop(struct controls *controls)
{
    controls->tap = (struct tap){0};
    controls->hold.unseen = 0;
    controls->repeats = (struct repeats){0};
    controls->last_command = COMMAND_NONE;
}
