#include "play/actor.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "core/keys.h"
#include "core/step.h"
#include "core/transfer.h"
#include "view/sprite.h"

enum {
    SIGN_COLUMNS = 5,
    SIGN_ROWS = 2,
    /* A runner passes a sign in half a second, so its text stays until they are well away. */
    SIGN_KEPT_COLUMNS = 35,
    SIGN_KEPT_ROWS = 12,
};

static int32_t cell_distance(struct cell a, struct cell b)
{
    return abs(a.column - b.column) + 2 * abs(a.row - b.row);
}

static void read_nearest_sign(struct actor *actor, const struct level *level)
{
    const struct cell at = actor->cell;
    if (abs(actor->sign_cell.column - at.column) > SIGN_KEPT_COLUMNS ||
        abs(actor->sign_cell.row - at.row) > SIGN_KEPT_ROWS)
        actor->sign = NULL;
    for (int32_t row = at.row - SIGN_ROWS; row <= at.row + SIGN_ROWS; row++)
        for (int32_t column = at.column - SIGN_COLUMNS; column <= at.column + SIGN_COLUMNS;
             column++) {
            const struct cell cell = {column, row};
            if (level_tile(level, column, row) != TILE_SIGN ||
                (actor->sign && cell_distance(cell, at) >= cell_distance(actor->sign_cell, at)))
                continue;
            actor->sign = level->objects[level_mark(level, column, row)].text;
            actor->sign_cell = cell;
        }
}

static void look_around(struct actor *actor, const struct level *level)
{
    actor->cell = sprite_cell(level, &actor->state);
    actor->dust.count = 0;
    actor->shown_ticks = actor->state.progress.ticks;
    actor->sign = NULL;
    read_nearest_sign(actor, level);
}

void actor_place(const struct level *level, struct state *state, struct cell cell)
{
    step_place(level, state, cell);
    transfer_free_player(level, state);
    state->progress.checkpoint = player_cell(&state->player);
}

void actor_arrive(struct actor *actor, const struct level *level)
{
    look_around(actor, level);
    camera_snap(&actor->camera, level, actor->cell);
}

void actor_adjust(struct actor *actor, const struct level *level, struct cell shift)
{
    look_around(actor, level);
    actor->camera.origin.column += shift.column;
    actor->camera.origin.row += shift.row;
    camera_reveal(&actor->camera, level, actor->cell);
}

void actor_follow(struct actor *actor, const struct level *level, unsigned events)
{
    const struct player *player = &actor->state.player;
    const struct cell before = actor->cell;
    const uint32_t ticks = actor->state.progress.ticks;
    if (events & EVENT_RESPAWN) {
        actor_arrive(actor, level);
        return;
    }
    actor->cell = sprite_follow(level, &actor->state, events, before);
    const bool moved = !cell_equal(before, actor->cell);
    if (moved)
        read_nearest_sign(actor, level);
    if (moved || events || ticks % TICKS_PER_SECOND == 0)
        actor->shown_ticks = ticks;
    dust_advance(&actor->dust, player, events, before, actor->cell);
    camera_follow(&actor->camera, level, actor->cell, player);
    if (player->won)
        actor->dust.count = 0;
}

unsigned actor_step(struct actor *actor, const struct level *level, uint8_t keys)
{
    const unsigned events = step(level, &actor->state, keys);
    actor_follow(actor, level, events);
    return events;
}

static uint64_t mix_cell(uint64_t hash, struct cell cell)
{
    return hash_mix(hash, (uint64_t)(uint32_t)cell.column << 32 | (uint32_t)cell.row);
}

static uint64_t surroundings(const struct actor *actor, const struct level *level)
{
    uint64_t hash = 0;
    const struct world *world = &actor->state.world;
    const struct box view = box_scaled(camera_box(&actor->camera), TILE);
    for (size_t i = 0; i < level->movers.count; i++)
        if (box_overlaps(level->movers.all[i].sweep, view)) {
            const struct box box = sprite_of_mover(&level->movers.all[i], world->clock);
            hash = mix_cell(hash, (struct cell){box.left, box.top});
        }
    hash = hash_mix(hash, sprite_hash_tiles(level, &actor->state, camera_box(&actor->camera)));
    for (size_t i = 0; i < actor->dust.count; i++) {
        const struct speck *speck = &actor->dust.specks[i];
        if (speck_is_shown(speck))
            hash = hash_mix(mix_cell(hash, speck->cell), (uint8_t)speck->character);
    }
    return hash;
}

struct looks actor_looks(const struct actor *actor, const struct level *level)
{
    const struct player *player = &actor->state.player;
    const int32_t on_wall = player->using_wall ? 2 + clamp32(player->vy, -1, 1) : 0;
    uint64_t hash =
        mix_cell(mix_cell(hash_mix(0, actor->shown_ticks), actor->cell), actor->camera.origin);
    hash = mix_cell(hash, (struct cell){player->facing, keys_direction(player->keys)});
    hash = mix_cell(hash, (struct cell){on_wall, player->rest_ticks >= DROP_REST_TICKS});
    return (struct looks){hash, surroundings(actor, level)};
}

struct scene actor_scene(struct actor *actor, const struct level *level,
                         const struct canvas *canvas)
{
    struct camera *camera = &actor->camera;
    if (camera->columns != canvas->columns || camera->rows != canvas->rows - STATUS_ROWS) {
        camera->columns = canvas->columns;
        camera->rows = canvas->rows - STATUS_ROWS;
        camera_snap(camera, level, actor->cell);
    }
    return (struct scene){.level = level,
                          .state = &actor->state,
                          .camera = camera,
                          .dust = &actor->dust,
                          .player = actor->cell};
}
