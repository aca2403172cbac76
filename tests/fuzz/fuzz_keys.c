/* The key parser, and the controls behind it. The byte 0xff stands for a silence. */
#include "base/numbers.h"
#include "core/keys.h"
#include "core/step.h"
#include "input/codes.h"
#include "input/controls.h"
#include "input/keymap.h"
#include "promises.h"
#include "targets.h"
#include "term/parser.h"

static const char silence = '\xff';

struct session {
    struct parser parser;
    struct controls controls;
    struct state state;
    uint64_t now_ms;
    uint64_t inputs_hash;
    uint32_t last_code;
};

static void run_tick(struct session *session)
{
    const struct player *player = &session->state.player;
    const uint8_t keys = controls_keys(&session->controls, player, session->now_ms);
    REQUIRE(keys <= (HELD_RIGHT | HELD_DOWN | HELD_JUMP));
    controls_observe(&session->controls, player, step(fixed_level(), &session->state, keys));
    if (player->won)
        step_begin(fixed_level(), &session->state);
    session->now_ms += 17;
}

static void take(void *context, const struct input *input)
{
    static const struct keymap defaults;
    struct session *session = context;
    const uint32_t code = input->code;
    const uint32_t facts[] = {input->kind, input->motion, code, input->key, input->shift};
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        session->inputs_hash = hash_mix(session->inputs_hash, facts[i]);
    session->last_code = code;
    REQUIRE(input->kind <= INPUT_ATTRIBUTES_REPLY && input->motion <= MOTION_RELEASE);
    REQUIRE(code <= CODE_F5 || (code >= CODE_CTRL + 'a' && code <= CODE_CTRL + 'z'));

    const enum action action = keymap_action(&defaults, code);
    controls_take(&session->controls, input, action_if_move(action), session->now_ms);
    if (input->kind == INPUT_KEY)
        run_tick(session);
}

static void fall_silent(struct session *session)
{
    for (int waits = 0; parser_patience_ms(&session->parser) > 0; waits++) {
        REQUIRE(waits < 2);
        session->now_ms += parser_patience_ms(&session->parser);
        parser_time_out(&session->parser, take, session);
    }
    session->now_ms += 200;
}

/*
 * Whatever came before, the keyboard works again after a silence, once any paste has ended, and
 * lost focus frees all keys.
 */
static void require_recovery(struct session *session)
{
    if (session->parser.pasting)
        parser_feed(&session->parser, "\033[201~", 6, take, session);
    fall_silent(session);
    parser_feed(&session->parser, "q", 1, take, session);
    REQUIRE(session->last_code == 'q');
    parser_feed(&session->parser, "\033[O", 3, take, session);
    REQUIRE(controls_keys(&session->controls, &session->state.player, session->now_ms) == 0);
    REQUIRE(controls_keys(&session->controls, &session->state.player, session->now_ms + 1000) == 0);
}

static uint64_t hash_of_inputs(struct span bytes, size_t longest_read)
{
    struct session session = {.controls.always_hold = bytes.length % 4 == 1,
                              .controls.always_tap = bytes.length % 4 == 2};
    step_begin(fixed_level(), &session.state);
    while (bytes.length > 0) {
        size_t length = 0;
        while (length < bytes.length && length < longest_read && bytes.start[length] != silence)
            length++;
        if (length == 0)
            fall_silent(&session);
        parser_feed(&session.parser, bytes.start, length, take, &session);
        bytes = span_after(bytes, length > 0 ? length : 1);
    }
    require_recovery(&session);
    return session.inputs_hash;
}

void fuzz_keys(struct span input)
{
    REQUIRE(hash_of_inputs(input, SIZE_MAX) == hash_of_inputs(input, 1));
}
