#include "recording.h"

#include <stdlib.h>
#include <string.h>

#include "input/codes.h"
#include "input/keymap.h"
#include "term/parser.h"

enum {
    RUNWAY_COLUMNS = 200,
    AFTERMATH_MS = 2000,
};

struct session {
    struct game game;
    struct parser parser;
    struct controls controls;
    struct outcome outcome;
    int now_ms, last_read_ms;
    int32_t start_y;
    struct cues cues;
    bool slowing;
};

static const char *describe(const struct input *input)
{
    static const char signs[] = {
        [MOTION_PRESS] = '+', [MOTION_REPEAT] = '=', [MOTION_RELEASE] = '-'};
    static const char *const kinds[] = {
        [INPUT_MODIFIER] = "modifier",   [INPUT_NOT_ESCAPE] = "not-Esc",
        [INPUT_FOCUS_GAINED] = "focus",  [INPUT_FOCUS_LOST] = "lost",
        [INPUT_STATUS_REPLY] = "status", [INPUT_ATTRIBUTES_REPLY] = "attributes",
    };
    if (input->kind == INPUT_MOUSE)
        return printed("%s(%d,%d)", input->click ? "click" : "mouse", input->column, input->row);
    if (input->kind != INPUT_KEY)
        return kinds[input->kind];
    return printed("%c%s%s", signs[input->motion], input->shift ? "^" : "",
                   input->code == CODE_NONE ? "other" : keymap_name_key(input->code).text);
}

static void note_press(struct session *session, const struct input *input)
{
    session->outcome.presses =
        printed("%s%s", session->outcome.presses, keymap_name_key(input->code).text);
}

static void settle_press(struct session *session, const struct input *next)
{
    struct input kept;
    if (presses_settle(&session->controls.presses, next, (uint64_t)session->now_ms, &kept))
        note_press(session, &kept);
}

static void note_cues(struct session *session)
{
    static const char *const runs[] = {"<", "", ">"};
    static const char *const advice[ADVICE_COUNT] = {"", "running", "wall", "again"};
    const struct cues cues = controls_cues(&session->controls);
    const char *earlier = session->outcome.cues;
    const char *words = printed("%s%s", runs[cues.runs_on + 1], advice[cues.advice]);
    if (!cues_equal(cues, session->cues))
        session->outcome.cues =
            printed("%s%s%s", earlier, *earlier ? " " : "", *words ? words : "-");
    session->cues = cues;
}

static void take(void *context, const struct input *input)
{
    static const struct keymap defaults;
    struct session *session = context;
    const char *earlier = session->outcome.inputs;
    const enum action action = keymap_action(&defaults, input->code);
    session->outcome.inputs = printed("%s%s%s", earlier, *earlier ? " " : "", describe(input));
    const bool moves = action_has(action, ACTION_MOVES);
    controls_take(&session->controls, input, action_if_move(action), (uint64_t)session->now_ms);
    settle_press(session, input);
    if (presses_take(&session->controls.presses, input, moves, (uint64_t)session->now_ms) && !moves)
        note_press(session, input);
}

static void tell(struct session *session, char deed)
{
    session->outcome.story = printed("%s%c", session->outcome.story, deed);
}

static void run_tick(struct session *session)
{
    const struct player *player = &session->game.state.player;
    const struct player before = *player;
    const uint8_t keys = controls_keys(&session->controls, player, (uint64_t)session->now_ms);
    const unsigned events = hold(&session->game, keys, 1);
    controls_observe(&session->controls, player, events);

    note_cues(session);
    session->outcome.deaths += (events & EVENT_DEATH) != 0;
    session->outcome.highest = max32(session->outcome.highest, session->start_y - player->y);
    session->outcome.travel += player->x - before.x;
    if (player->vx != 0 && player->vx * before.vx <= 0)
        tell(session, player->vx > 0 ? 'R' : 'L');
    else if (session->slowing && abs(player->vx) > abs(before.vx))
        tell(session, '~');
    if (player->vx == 0 && before.vx != 0) {
        tell(session, '.');
        session->outcome.stopped_ms = session->now_ms;
    }
    if (before.grounded && !player->grounded)
        tell(session, (events & EVENT_JUMP) ? 'J' : 'D');
    session->slowing = abs(player->vx) < abs(before.vx);
}

static void wait_until(struct session *session, int ms)
{
    for (; session->now_ms < ms; session->now_ms++) {
        const int patience = (int)parser_patience_ms(&session->parser);
        if (patience > 0 && session->now_ms - session->last_read_ms >= patience) {
            parser_time_out(&session->parser, take, session);
            session->last_read_ms = session->now_ms;
        }
        settle_press(session, NULL);
        if (session->game.state.progress.ticks * 1000 / TICKS_PER_SECOND <=
            (uint32_t)session->now_ms)
            run_tick(session);
    }
}

static char unescape(const char **text)
{
    const char *at = *text;
    if (at[0] != '\\') {
        *text += 1;
        return at[0];
    }
    if (at[1] != 'x') {
        *text += 2;
        return at[1] == 'e' ? '\033' : '\\';
    }
    *text += 4;
    return (char)strtol((const char[]){at[2], at[3], '\0'}, NULL, 16);
}

static void read_line(struct session *session, const char *line, size_t longest_read)
{
    char *after_time = NULL;
    wait_until(session, (int)strtol(line, &after_time, 10));
    session->last_read_ms = session->now_ms;
    for (const char *text = after_time + 1; *text != '\n';) {
        char bytes[256];
        size_t length = 0;
        while (*text != '\n' && length < longest_read && length < sizeof bytes)
            bytes[length++] = unescape(&text);
        parser_feed(&session->parser, bytes, length, take, session);
    }
}

static struct outcome play(const char *level, const char *recording, struct controls controls,
                           size_t longest_read)
{
    struct session session = {
        .game = game_from(level),
        .controls = controls,
        .outcome = {.inputs = "", .story = "", .cues = "", .presses = ""},
    };
    session.start_y = session.game.state.player.y;
    for (const char *line = recording; *line; line = strchr(line, '\n') + 1)
        if (*line != '#')
            read_line(&session, line, longest_read);
    wait_until(&session, session.now_ms + AFTERMATH_MS);
    const char *story = session.outcome.story;
    wait_until(&session, session.now_ms + AFTERMATH_MS);
    ck_assert_str_eq(session.outcome.story, story); /* nothing was still waiting to happen */
    session.outcome.hold_controls = controls_are_hold(&session.controls);
    return session.outcome;
}

struct outcome play_recording_on(const char *level, const char *recording, struct controls controls)
{
    const struct outcome whole = play(level, recording, controls, SIZE_MAX);
    const struct outcome split = play(level, recording, controls, 1);
    ck_assert_str_eq(split.inputs, whole.inputs);
    ck_assert_int_eq(split.travel, whole.travel);
    return whole;
}

struct outcome play_recording(const char *recording, struct controls controls)
{
    const char *runway = printed("%s@\n%s\n\n%s\n", repeated(" ", RUNWAY_COLUMNS),
                                 repeated("==", RUNWAY_COLUMNS), repeated("##", RUNWAY_COLUMNS));
    return play_recording_on(runway, recording, controls);
}

const char *held_key(const char *bytes, int from_ms, int delay_ms, int interval_ms, int until_ms)
{
    const char *lines = printed("%d %s\n", from_ms, bytes);
    for (int ms = from_ms + delay_ms; ms <= until_ms; ms += interval_ms)
        lines = printed("%s%d %s\n", lines, ms, bytes);
    return lines;
}
