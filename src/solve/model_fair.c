/* Warnings of what is unfair to a player, or too easy. */
#include "solve/model.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "format/level_map.h"

enum {
    REACTION_MS = 250,
    REACTION_TICKS = REACTION_MS * TICKS_PER_SECOND / 1000,

    AT_ONCE_TICKS = 24,     /* from coming back to the first press */
    SETTING_OFF_TICKS = 45, /* a death within this long is blamed on the checkpoint */
    MOST_WAIT_TICKS = 5 * TICKS_PER_SECOND,
    OPENING_PRESSES = 20,
    OPENING_COLUMNS = 8,

    /* How far from the middle of a screen of 80 by 24 something can be seen. */
    SEEN_COLUMNS = 40,
    SEEN_ROWS = 12,
    FLIGHT_TICKS = 5 * TICKS_PER_SECOND,

    SLOWEST_BEAT_TICKS = TICKS_PER_SECOND,
    BEAT_STARTS = 8,
};

static const char *const press_names[] = {"Jump", "Left", "Right", "Down"};

static bool is_dead(const struct body *body)
{
    return body->state.player.dead_ticks > 0;
}

struct start {
    int32_t ticks_alive, ticks_on_foot; /* after the press */

    bool died;
};

static struct start set_off(const struct level *level, struct body body, int32_t wait,
                            enum press press, int32_t ticks)
{
    struct start start = {0};
    body_coast(&body, level, wait);
    body_press(&body, press);
    for (; start.ticks_alive < ticks && !body_is_over(&body); start.ticks_alive++) {
        start.ticks_on_foot += body_has_foothold(&body);
        body_tick(&body, level);
    }
    start.died = is_dead(&body);
    return start;
}

/*
 * Running on into a pit in plain view is the player's own fault. It is the checkpoint's if there is
 * no time to react, or if the same press would have been safe at another moment.
 */
static bool kills_at_once(const struct level *level, const struct body *body, enum press press)
{
    for (int32_t wait = 0; wait <= AT_ONCE_TICKS; wait++) {
        const struct start start = set_off(level, *body, wait, press, SETTING_OFF_TICKS);
        if (!start.died)
            continue;
        if (start.ticks_on_foot < REACTION_TICKS)
            return true;
        for (int32_t later = AT_ONCE_TICKS; later < MOST_WAIT_TICKS; later += MODEL_MOMENT_TICKS)
            if (!set_off(level, *body, later, press, start.ticks_alive + REACTION_TICKS).died)
                return true;
    }
    return false;
}

/* The press that starts the model's way on from a checkpoint, apart from finding a run-up. */
static enum press way_on(struct model *model, const struct body *back)
{
    const struct cell home = back->state.progress.checkpoint;
    struct body body = *back;
    for (int32_t i = 0; i < OPENING_PRESSES && !body_is_over(&body); i++) {
        const struct aim aim = model_aim(model, &body);
        const int32_t ticks = aim.tick + model->manner.pace;
        for (int32_t tick = 0; tick < ticks; tick++) {
            const struct cell cell = player_cell(&body.state.player);
            if (abs(cell.column - home.column) >= OPENING_COLUMNS)
                return cell.column < home.column ? PRESS_LEFT : PRESS_RIGHT;
            if (cell.row > home.row &&
                set_off(model->level, *back, 0, PRESS_DOWN, 2).ticks_on_foot < 2)
                return PRESS_DOWN;
            body_press(&body, tick == aim.tick ? aim.press : PRESS_NONE);
            body_coast(&body, model->level, 1);
        }
    }
    return PRESS_NONE;
}

static bool needs_reflex(struct model *model, const struct body *back)
{
    struct body slow = *back;
    body_coast(&slow, model->level, REACTION_TICKS);
    if (body_is_over(&slow))
        return is_dead(&slow);
    return set_off(model->level, slow, 0, PRESS_NONE, FLIGHT_TICKS).died &&
           model_aim(model, &slow).worth == 0 && model_aim(model, back).worth > 0;
}

static void check_respawn(struct model *model, const struct world *world, struct cell cell,
                          struct diagnostics *warnings)
{
    const struct place place = level_map_place(model->level, cell);
    struct body back = {
        .state = {.player.facing = 1, .world = *world, .progress.checkpoint = cell}};
    step_respawn(model->level, &back.state);
    if (needs_reflex(model, &back)) {
        diagnostics_warning(warnings, place,
                            "a player who comes back here must react in under %d ms, or die again",
                            REACTION_MS);
    } else if (!cell_equal(cell, model->level->start)) {
        const enum press press = way_on(model, &back);
        if (press != PRESS_NONE && kills_at_once(model->level, &back, press))
            diagnostics_warning(warnings, place,
                                "this checkpoint kills a player who sets off at once with %s",
                                press_names[press]);
    }
}

/* Each checkpoint is tried with the world as the model first found it there. */
void fair_check_respawns(struct model *model, struct diagnostics *warnings)
{
    const struct level *level = model->level;
    uint8_t *checked = model_allocate(model, level_chart_size(level), 1);
    if (!checked)
        return;
    check_respawn(model, &(struct world){0}, level->start, warnings);
    for (uint32_t node = NODE_FIRST; node < model->count && model->verdict == VERDICT_ROUTE;
         node++) {
        const struct cell cell = player_cell(&model->samples[node].player);
        if (tile_kinds[level_tile(level, cell.column, cell.row)].role != ROLE_CHECKPOINT ||
            checked[level_chart_index(level, cell)])
            continue;
        checked[level_chart_index(level, cell)] = 1;
        check_respawn(model, &model->samples[node].world, cell, warnings);
    }
    free(checked);
}

static bool is_seen(const struct level *level, const struct body *from, const struct body *thing)
{
    const struct cell eye = player_cell(&from->state.player);
    const struct cell cell = player_cell(&thing->state.player);
    return (level->columns <= 2 * SEEN_COLUMNS || abs(cell.column - eye.column) <= SEEN_COLUMNS) &&
           (level->rows < 2 * SEEN_ROWS || abs(cell.row - eye.row) <= SEEN_ROWS);
}

/* Either the danger or the place to make for would tell the player what to do. */
static bool is_blind(const struct level *level, const struct way_press *press)
{
    const struct body danger = way_body_at(press, level, press->last_tick + FLIGHT_TICKS);
    const struct body looking = way_body_at(press, level, press->last_tick - REACTION_TICKS);
    struct body landing = way_body_at(press, level, press->aim.tick);
    body_press(&landing, press->aim.press);
    body_coast(&landing, level, 2);
    for (int32_t i = 0; i < FLIGHT_TICKS && !body_has_foothold(&landing); i++)
        body_coast(&landing, level, 1);
    return is_dead(&danger) && !is_dead(&landing) && !is_seen(level, &looking, &danger) &&
           !is_seen(level, &looking, &landing);
}

void fair_check_sight(struct model *model, const struct way *way, struct diagnostics *warnings)
{
    for (size_t i = 0; i < way->count; i++) {
        const struct way_press *press = &way->presses[i];
        if (press->aim.press == PRESS_NONE || press->can_wait || !is_blind(model->level, press))
            continue;
        const struct body body = way_body_at(press, model->level, press->aim.tick);
        struct cell cell = player_cell(&body.state.player);
        cell.row = max32(cell.row, 0);
        diagnostics_warning(warnings, level_map_place(model->level, cell),
                            "a player must react here in under %d ms: until then a screen of 80 by "
                            "24 shows neither the danger nor the landing",
                            REACTION_MS);
    }
}

static bool beat_wins(struct model *model, enum press direction, int32_t first, int32_t beat,
                      uint32_t most_ticks)
{
    struct body body = {0};
    step_begin(model->level, &body.state);
    body_press(&body, direction);
    body_coast(&body, model->level, first);
    while (!body_is_over(&body) && body.state.progress.ticks < most_ticks &&
           model_goes_on(model, (uint32_t)beat)) {
        body_press(&body, PRESS_JUMP);
        body_coast(&body, model->level, beat);
    }
    return body.state.player.won;
}

/* A beat that wins only when it starts on a lucky tick is no way to win. */
static bool beat_mostly_wins(struct model *model, enum press direction, int32_t beat,
                             uint32_t most_ticks)
{
    int32_t losses = 0;
    for (int32_t i = 0; i < BEAT_STARTS && losses <= BEAT_STARTS / 2; i++)
        losses += !beat_wins(model, direction, model->manner.pace + i * beat / BEAT_STARTS, beat,
                             most_ticks);
    return losses <= BEAT_STARTS / 2;
}

void fair_check_rhythm(struct model *model, uint32_t most_ticks, struct diagnostics *warnings)
{
    for (enum press direction = PRESS_LEFT; direction <= PRESS_RIGHT; direction++)
        if (beat_wins(model, direction, (int32_t)most_ticks, 0, most_ticks))
            return; /* it needs no jump at all */
    for (int32_t beat = model->manner.pace; beat <= SLOWEST_BEAT_TICKS; beat++)
        for (enum press direction = PRESS_LEFT; direction <= PRESS_RIGHT; direction++)
            if (beat_mostly_wins(model, direction, beat, most_ticks)) {
                diagnostics_warning(warnings, level_map_place(model->level, model->level->start),
                                    "one steady rhythm wins: %s once, then Jump every %d ms",
                                    press_names[direction], (int)way_ms(beat));
                return;
            }
}
