/* The two ways to look closely at a stopped game: a cursor over the map, and single ticks. */
#include "app/mode.h"

#include "app/hud.h"
#include "app/session.h"
#include "base/numbers.h"
#include "format/level_map.h"
#include "input/codes.h"

enum {
    STRIDE = 8 /* cells, with Shift */
};

static void put_cursor(struct app *app, struct cell cell)
{
    const struct level *level = app_level(app);
    app->cursor = (struct cell){clamp32(cell.column, 0, level->columns - 1),
                                clamp32(cell.row, 0, level->rows - 1)};
}

static void point(struct app *app, const struct input *input)
{
    struct camera *camera = &app->run.actor.camera;
    const struct camera before = *camera;
    if (input->row < PLAYFIELD_TOP || input->row >= PLAYFIELD_TOP + camera->rows)
        return;
    put_cursor(app, (struct cell){camera->origin.column + input->column,
                                  camera->origin.row + input->row - PLAYFIELD_TOP});
    if (!input->click)
        return;
    session_teleport(app, app->cursor);
    if (cell_equal(app->run.actor.cell, app->cursor))
        *camera = before; /* the map stays under the mouse */
}

static void move_cursor(struct app *app, const struct input *input, enum action action)
{
    const int32_t cells = input->shift ? STRIDE : 1;
    const int32_t across = (action == ACTION_RIGHT) - (action == ACTION_LEFT) +
                           STRIDE * ((action == ACTION_STEP_RIGHT) - (action == ACTION_STEP_LEFT));
    const int32_t down = (action == ACTION_DOWN) - (action == ACTION_JUMP);
    put_cursor(app,
               (struct cell){app->cursor.column + cells * across, app->cursor.row + cells * down});
    camera_reveal(&app->run.actor.camera, app_level(app), app->cursor);
}

static void inspect_press(struct app *app, const struct input *input, enum action action)
{
    const bool places = input->code == CODE_ENTER || input->code == ' ';
    if (input->kind == INPUT_MOUSE) {
        point(app, input);
    } else if (places || action == ACTION_INSPECT || action == ACTION_PAUSE) {
        if (places)
            session_teleport(app, app->cursor);
        app_set_mode(app, &mode_play);
    } else if (action <= ACTION_STEP_RIGHT) {
        move_cursor(app, input, action);
    } else {
        level_keys_press(app, action);
    }
    if (app->level && app->mode != &mode_inspect)
        camera_reveal(&app->run.actor.camera, app_level(app), app->run.actor.cell);
}

static void inspect_draw(struct app *app, struct canvas *canvas)
{
    const struct level *level = app_level(app);
    char hints[STATUS_TEXT_SIZE];
    put_cursor(app, app->cursor);
    const struct place place = level_map_place(level, app->cursor);
    const enum tile tile = level_tile(level, app->cursor.column, app->cursor.row);
    const char *legend = tile == TILE_START ? "start" : tile_kinds[tile].legend;
    snprintf(hints, sizeof hints, "%d:%d %s  click or Enter puts the player here  {inspect} close",
             (int)place.line, (int)place.column, legend ? legend : "air");
    hud_draw_run(app, canvas);
    hud_draw_hints(app, canvas, hints);
}

const struct mode mode_inspect = {.press = inspect_press, .draw = inspect_draw};

static void step_press(struct app *app, const struct input *input, enum action action)
{
    if (action == ACTION_PAUSE || input->code == CODE_ENTER)
        app_set_mode(app, &mode_play);
    else if (action > ACTION_STEP_RIGHT)
        level_keys_press(app, action);
    if (app->mode == &mode_play && app->run.actor.state.progress.ticks > 0)
        app->run.started = true;
}

static void step_draw(struct app *app, struct canvas *canvas)
{
    hud_draw_run(app, canvas);
    hud_draw_bottom(app, canvas, "{tick} next tick  movement keys act on it  {pause} resume");
}

const struct mode mode_step = {.press = step_press, .draw = step_draw, .steers = true};
