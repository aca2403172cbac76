#include "input/controls.h"

#include "core/keys.h"
#include "input/codes.h"

enum {
    /* How long a key stays down if hold is forced and no release comes. X11 repeats sooner. */
    UNREPEATED_HOLD_MS = 700,
};

static bool is_step(enum action action)
{
    return action == ACTION_STEP_LEFT || action == ACTION_STEP_RIGHT;
}

static bool is_run(enum action action)
{
    return action == ACTION_LEFT || action == ACTION_RIGHT;
}

/* Even under hold controls, a key with no true release works as a tap. */
static bool can_be_held(const struct controls *controls, const struct input *input)
{
    return (controls->always_hold && !controls->saw_release) ||
           trust_believes(&controls->trust, input);
}

/* While a direction's key repeats, letting go of it will stop the run. */
static bool is_run_repeating(const struct controls *controls)
{
    return controls->last_is_tap && is_run(controls->last_action) &&
           controls->repeats.last == STROKE_REPEAT;
}

static int32_t runs_on(const struct controls *controls)
{
    const struct tap *tap = &controls->tap;
    return tap->stop_on_ground || tap->down_wanted || is_run_repeating(controls) ? 0 : tap->run;
}

static void press_tap(struct controls *controls, enum action action)
{
    if (action == ACTION_DOWN && runs_on(controls) != 0)
        coach_note_stop(&controls->coach);
    controls->died_since_press = false;
    tap_press(&controls->tap, action);
}

/* The key has turned out to have no true release, so what it began goes on as a tap. */
static void turn_into_tap(struct controls *controls, enum action action)
{
    controls->last_is_tap = true;
    if (hold_take_back(&controls->hold, action) || is_run(action))
        press_tap(controls, action);
    else if (action == ACTION_JUMP)
        controls->tap.lifting = true;
}

/* Hold controls take over whatever was begun by a key that can be held. */
static void change_to_hold(struct controls *controls)
{
    if (!controls->run_needs_tap)
        tap_end_run(&controls->tap);
    if (!controls->jump_needs_tap)
        tap_end_jump(&controls->tap);
}

static void note_need_of_tap(struct controls *controls, const struct input *input)
{
    if (is_run(controls->last_action))
        controls->run_needs_tap = !can_be_held(controls, input);
    else if (controls->last_action == ACTION_JUMP)
        controls->jump_needs_tap = !can_be_held(controls, input);
}

static bool release(struct controls *controls, const struct input *input, uint64_t now_ms)
{
    const bool was_hold = controls_are_hold(controls);
    const bool is_last = input->key == controls->last_key;
    const bool looks_real = input->motion == MOTION_RELEASE &&
                            (!is_last || now_ms - controls->down_since_ms >= FALSE_RELEASE_MS);
    const bool was_down = hold_release(&controls->hold, input->key);
    trust_note_release(&controls->trust, input->key, looks_real);
    controls->saw_release |= looks_real;
    controls->last_key_is_down = false;
    if (input->key == controls->repeats.key)
        note_need_of_tap(controls, input);
    if (!controls_are_hold(controls))
        return false;
    if (!was_hold)
        change_to_hold(controls);
    if (looks_real && is_last && controls->last_is_tap)
        tap_release(&controls->tap, controls->last_action);
    else if (!looks_real && was_down && !can_be_held(controls, input) &&
             controls->last_action != ACTION_NONE)
        turn_into_tap(controls, controls->last_action);
    return was_down;
}

/*
 * A stroke in doubt is either a new press or the first repeat of a held key. It usually acts at
 * once, but waits to be settled where a wrong guess would do harm: a second Down would drop the
 * player through a ledge, and a key held through a death could repeat that death.
 */
static bool waits_in_doubt(const struct controls *controls)
{
    return controls->last_action == ACTION_DOWN || controls->died_since_press;
}

static bool tap_stroke(struct controls *controls, enum stroke stroke)
{
    if (stroke == STROKE_PRESS || (stroke == STROKE_IN_DOUBT && !waits_in_doubt(controls)))
        press_tap(controls, controls->last_action);
    else if (stroke == STROKE_REPEAT && !controls->died_since_press)
        tap_repeat(&controls->tap, controls->last_action);
    return stroke != STROKE_REPEAT;
}

static void settle_doubt(struct controls *controls)
{
    if (controls->last_is_tap && controls->last_action != ACTION_NONE && waits_in_doubt(controls))
        press_tap(controls, controls->last_action);
}

/* A terminal repeats only the newest key, so a new key ends the repeats of the one before. */
static void leave_last_key(struct controls *controls)
{
    if (is_run_repeating(controls))
        coach_note_cut_off(&controls->coach);
    else if (controls->repeats.last == STROKE_IN_DOUBT && controls->died_since_press)
        settle_doubt(controls);
}

static bool press_hold(struct controls *controls, uint32_t key, enum action action,
                       enum stroke stroke)
{
    /* With no releases, a second press of Jump is the only sign that the first has ended. */
    if (!controls->saw_release && controls->always_hold && stroke != STROKE_REPEAT &&
        action == ACTION_JUMP)
        hold_release(&controls->hold, key);
    const bool is_new = hold_press(&controls->hold, key, action);
    if (is_new && controls_are_hold(controls) && action != ACTION_JUMP)
        tap_end_run(&controls->tap);
    return is_new;
}

static bool press(struct controls *controls, const struct input *input, enum action action,
                  uint64_t now_ms)
{
    if (input->key != controls->repeats.key)
        leave_last_key(controls);
    const enum stroke stroke =
        repeats_note(&controls->repeats, input->key, input->motion == MOTION_REPEAT, now_ms);
    const bool is_arrow = input->code == CODE_LEFT || input->code == CODE_RIGHT;
    const bool holds = !is_step(action) && can_be_held(controls, input);
    controls->last_is_tap = !holds || !controls_are_hold(controls);
    /* A modifier pressed in mid-hold does not change what the key is doing. */
    if (stroke != STROKE_REPEAT || controls->last_action == ACTION_NONE) {
        controls->last_action = action;
        if (is_arrow && input->shift && is_run(action) && controls->last_is_tap)
            controls->last_action = action == ACTION_LEFT ? ACTION_STEP_LEFT : ACTION_STEP_RIGHT;
    }
    if (action == ACTION_NONE)
        return false;
    note_need_of_tap(controls, input);
    const bool is_new = holds && press_hold(controls, input->key, action, stroke);
    return controls->last_is_tap ? tap_stroke(controls, stroke) : is_new;
}

/* Some terminals report a release as a second press, which comes too soon to be a repeat. */
static bool is_release_sent_as_press(const struct controls *controls, const struct input *input,
                                     uint64_t now_ms)
{
    return input->form == FORM_PROTOCOL && input->motion == MOTION_PRESS &&
           input->key == controls->last_key && controls->last_key_is_down &&
           now_ms - controls->down_since_ms < SHORTEST_REPEAT_DELAY_MS;
}

bool controls_take(struct controls *controls, const struct input *input, enum action action,
                   uint64_t now_ms)
{
    if (input->kind == INPUT_FOCUS_LOST) {
        controls->hold = (struct hold){0};
        controls_stop(controls);
    }
    if (input->kind != INPUT_KEY && input->kind != INPUT_MODIFIER)
        return false;
    if (input->motion == MOTION_RELEASE || is_release_sent_as_press(controls, input, now_ms))
        return release(controls, input, now_ms);
    if (input->key != controls->last_key || !controls->last_key_is_down)
        controls->down_since_ms = now_ms;
    controls->last_key_is_down = true;
    controls->last_key = input->key;
    controls->last_key_ms = now_ms;
    return input->kind == INPUT_KEY && press(controls, input, action, now_ms);
}

void controls_overhear(struct controls *controls, const struct input *input, enum action action,
                       uint64_t now_ms)
{
    const bool counts = controls->saw_release && controls_are_hold(controls) && !is_step(action) &&
                        can_be_held(controls, input);
    controls_take(controls, input, counts ? action : ACTION_NONE, now_ms);
    /* Forget the key's action, so that a false release cannot turn it into a tap later. */
    if (input->kind == INPUT_KEY && input->motion != MOTION_RELEASE)
        controls->last_action = ACTION_NONE;
    controls->hold.unseen = 0;
}

static void heed_silence(struct controls *controls, uint64_t now_ms)
{
    const enum stroke settled = repeats_settle(&controls->repeats, now_ms);
    if (controls->always_hold && !controls->saw_release &&
        (settled == STROKE_REPEAT || now_ms > controls->last_key_ms + UNREPEATED_HOLD_MS))
        controls->hold.count = 0;
    if (settled == STROKE_REPEAT && controls->last_is_tap)
        tap_release(&controls->tap, controls->last_action);
    else if (settled == STROKE_IN_DOUBT)
        settle_doubt(controls);
}

/* Held keys are tracked under tap controls too, so that changing to hold loses none of them. */
uint8_t controls_keys(struct controls *controls, const struct player *player, uint64_t now_ms)
{
    heed_silence(controls, now_ms);
    const uint8_t held = hold_keys(&controls->hold, player);
    const uint8_t tapped = tap_keys(&controls->tap, player);
    controls->tapped_jump = (tapped & HELD_JUMP) != 0;
    if (!controls_are_hold(controls))
        return tapped;
    return (uint8_t)(held | (keys_direction(held) != 0 ? tapped & ~HELD_SIDEWAYS : tapped));
}

void controls_observe(struct controls *controls, const struct player *player, unsigned events)
{
    const bool was_running = controls->tap.run != 0;
    tap_observe(&controls->tap, player, events);
    /* Under hold controls a kick starts no run, and a held Jump lifts only while it is held. */
    if (controls_are_hold(controls) && !was_running)
        tap_end_run(&controls->tap);
    if (controls_are_hold(controls) && !controls->tapped_jump)
        controls->tap.lifting = false;
    if (events & EVENT_DEATH) {
        /* A stroke still in doubt came before the death, and must not act after it. */
        if (controls->repeats.last == STROKE_IN_DOUBT)
            controls->repeats.last = STROKE_PRESS;
        controls->died_since_press = true;
    }
    coach_observe(&controls->coach, player, runs_on(controls));
}

struct cues controls_cues(const struct controls *controls)
{
    return coach_cues(&controls->coach, runs_on(controls),
                      controls->died_since_press && is_run_repeating(controls));
}

void controls_stop(struct controls *controls)
{
    controls->tap = (struct tap){0};
    controls->hold.unseen = 0;
    controls->repeats = (struct repeats){0};
    controls->last_action = ACTION_NONE;
    controls->died_since_press = false;
    coach_restart(&controls->coach);
}
