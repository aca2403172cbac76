/* The two ways to look closely at a stopped game: a cursor over the map, and single ticks. */
#include "ui/screens.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "format/level_map.h"
#include "input/codes.h"
#include "play/clock.h"

enum {
    STRIDE = 8 /* cells, with Shift */
};

struct inspector {
    struct session *session;
    struct cell cursor;
};

static void put_cursor(struct inspector *inspector, struct cell cell)
{
    const struct level *level = inspector->session->run.level;
    inspector->cursor = (struct cell){clamp32(cell.column, 0, level->columns - 1),
                                      clamp32(cell.row, 0, level->rows - 1)};
}

static void point(struct inspector *inspector, const struct input *input)
{
    struct actor *actor = &inspector->session->run.actor;
    const struct camera before = actor->camera;
    const struct cell at = {input->column - before.corner.column,
                            input->row - before.corner.row - PLAYFIELD_TOP};
    if (at.row < 0 || at.row >= before.rows)
        return;
    put_cursor(inspector,
               (struct cell){before.origin.column + at.column, before.origin.row + at.row});
    if (!input->click)
        return;
    session_teleport(inspector->session, inspector->cursor);
    if (cell_equal(actor->cell, inspector->cursor))
        actor->camera = before; /* the map stays under the mouse */
}

static void move_cursor(struct inspector *inspector, const struct input *input, enum action action)
{
    struct run *run = &inspector->session->run;
    const struct cell at = inspector->cursor;
    const int32_t cells = input->shift ? STRIDE : 1;
    const int32_t across = (action == ACTION_RIGHT) - (action == ACTION_LEFT) +
                           STRIDE * ((action == ACTION_STEP_RIGHT) - (action == ACTION_STEP_LEFT));
    const int32_t down = (action == ACTION_DOWN) - (action == ACTION_JUMP);
    put_cursor(inspector, (struct cell){at.column + cells * across, at.row + cells * down});
    camera_reveal(&run->actor.camera, run->level, inspector->cursor);
}

static void inspect_press(void *state, const struct input *input, enum action action)
{
    struct inspector *inspector = state;
    const bool places = input->code == CODE_ENTER || input->code == ' ';
    if (input->kind == INPUT_MOUSE) {
        point(inspector, input);
    } else if (places || action == ACTION_INSPECT || action == ACTION_PAUSE) {
        if (places)
            session_teleport(inspector->session, inspector->cursor);
        ui_pop(inspector->session->ui);
    } else if (action_has(action, ACTION_MOVES)) {
        move_cursor(inspector, input, action);
    } else {
        level_screen_press(inspector->session, action);
    }
}

static void describe_mover(const struct mover *mover, char *out, size_t size)
{
    const struct track *track = &mover->track;
    const char *across = track->right < 0 ? "left" : "right";
    const char *upright = track->down < 0 ? "up" : "down";
    snprintf(out, size, "%s %s %g speed %g, round in %s s", mover->carries ? "platform" : "hazard",
             track->right != 0 ? across : upright, abs(track->right + track->down) / (double)TILE,
             track->speed / (double)TILES_PER_S,
             clock_format(2 * (uint32_t)mover->leg_ticks, 1).text);
}

/* Such as "switch s: opens g k", or "gate g: opened by s". */
static void describe_wiring(const struct level *level, bool is_switch, int letter, char *out,
                            size_t size)
{
    snprintf(out, size, is_switch ? "switch %c: opens" : "gate %c: opened by", 'a' + letter);
    for (int other = 0; other < LEVEL_LETTERS; other++)
        if (is_switch ? level->objects[letter].opens >> other & 1
                      : level->objects[other].opens >> letter & 1)
            text_append(out, size, " %c", 'a' + other);
}

static void describe_cell(const struct level *level, struct cell at, char *out, size_t size)
{
    const enum tile tile = level_tile(level, at.column, at.row);
    const struct mover *mover = playfield_mover_through(level, at);
    const char *legend = tile == TILE_START ? "start" : tile_kinds[tile].legend;
    if (tile == TILE_SWITCH || tile == TILE_GATE)
        describe_wiring(level, tile == TILE_SWITCH, level_mark(level, at.column, at.row), out,
                        size);
    else if (!legend && mover)
        describe_mover(mover, out, size);
    else
        snprintf(out, size, "%s", legend ? legend : "air");
}

static void inspect_draw(void *state, struct canvas *canvas)
{
    struct inspector *inspector = state;
    struct run *run = &inspector->session->run;
    struct hud hud = session_hud(inspector->session);
    char hints[STATUS_TEXT_SIZE];
    put_cursor(inspector, inspector->cursor);
    const struct cell at = inspector->cursor;
    const struct place place = level_map_place(run->level, at);
    char what[100];
    describe_cell(run->level, at, what, sizeof what);
    snprintf(hints, sizeof hints, "%d:%d %s  click or Enter puts the player here  {inspect} close",
             (int)place.line, (int)place.column, what);
    hud.cursor = &at;
    hud_draw_run(&hud, canvas, run);
    hud_draw_hints(&hud, canvas, hints);
}

static void inspect_hear(void *state, enum news news)
{
    struct inspector *inspector = state;
    if (news == NEWS_RELOADED)
        inspector->cursor = inspector->session->run.actor.cell;
    level_screen_hear(inspector->session, news);
}

static void inspect_close(void *state)
{
    struct run *run = &((struct inspector *)state)->session->run;
    if (run->level)
        camera_reveal(&run->actor.camera, run->level, run->actor.cell);
}

void inspect_open(struct session *session)
{
    static const struct screen_kind kind = {inspect_press, inspect_draw, .hear = inspect_hear,
                                            .close = inspect_close, .uses_mouse = true};
    static struct inspector inspector;
    if (session->run.actor.state.player.won)
        session_restart(session);
    inspector = (struct inspector){session, session->run.actor.cell};
    play_show(session, &kind, &inspector);
}

static void stepper_press(void *state, const struct input *input, enum action action)
{
    struct session *session = state;
    struct run *run = &session->run;
    if (action == ACTION_PAUSE || input->code == CODE_ENTER) {
        run->started |= run->actor.state.progress.ticks > 0;
        ui_pop(session->ui);
    } else if (action == ACTION_TICK) {
        if (!run->disallowed)
            run->disallowed = "it was stepped";
        if (session_tick(session, ticker_now_ms()) & EVENT_WIN)
            results_open(session);
    } else {
        level_screen_press(session, action);
    }
}

static void stepper_draw(void *state, struct canvas *canvas)
{
    struct session *session = state;
    struct hud hud = session_hud(session);
    hud.shows_physics = true;
    hud_draw_run(&hud, canvas, &session->run);
    hud_draw_signs(&hud, canvas, &session->run.actor);
    hud_draw_bottom(&hud, canvas, "{tick} next tick  movement keys act on it  {pause} resume");
}

void stepper_open(struct session *session)
{
    static const struct screen_kind kind = {stepper_press, stepper_draw, .hear = level_screen_hear,
                                            .steers = true};
    ui_notify(session->ui, "");
    play_show(session, &kind, session);
}
