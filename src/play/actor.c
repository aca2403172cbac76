#include "play/actor.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "core/keys.h"
#include "core/step.h"
#include "core/transfer.h"
#include "view/landscape.h"
#include "view/sprite.h"
#include "view/status.h"

enum {
    SIGN_COLUMNS = 5,
    SIGN_ROWS = 2,
    /* Time to notice a sign, and then to read it at twenty characters a second. */
    NOTICING_TICKS = 2 * TICKS_PER_SECOND,
    TICKS_PER_CHARACTER = 3,
    LONGEST_READING_TICKS = 8 * TICKS_PER_SECOND,
    /* A press is timed by the hazards this near, so they are never drawn late. */
    DANGER_COLUMNS = 8,
    DANGER_ROWS = 4,
    /* A smaller level than this is not framed any more tightly. */
    LEAST_STAGE_COLUMNS = 80,
    LEAST_STAGE_ROWS = 24,
    STAGE_SKY_ROWS = 7,
};

static bool is_near(struct cell sign, struct cell player)
{
    return abs(sign.column - player.column) <= SIGN_COLUMNS &&
           abs(sign.row - player.row) <= SIGN_ROWS;
}

static void drop_reading(struct actor *actor, size_t index)
{
    for (actor->reading_count--; index < actor->reading_count; index++)
        actor->readings[index] = actor->readings[index + 1];
}

static void read_sign(struct actor *actor, const char *text, struct cell cell)
{
    for (size_t i = 0; i < actor->reading_count; i++)
        if (actor->readings[i].text == text)
            return;
    if (actor->reading_count == ACTOR_MOST_READINGS) {
        if (is_near(actor->readings[0].cell, actor->cell))
            return;
        drop_reading(actor, 0);
    }
    const int32_t ticks = NOTICING_TICKS + TICKS_PER_CHARACTER * (int32_t)strcspn(text, "|");
    actor->readings[actor->reading_count++] =
        (struct reading){text, cell, .ticks_left = (uint32_t)min32(ticks, LONGEST_READING_TICKS)};
}

static void read_near_signs(struct actor *actor, const struct level *level)
{
    const struct cell at = actor->cell;
    if (level->tile_counts[TILE_SIGN] == 0)
        return;
    for (int32_t row = at.row - SIGN_ROWS; row <= at.row + SIGN_ROWS; row++)
        for (int32_t column = at.column - SIGN_COLUMNS; column <= at.column + SIGN_COLUMNS;
             column++)
            if (level_tile(level, column, row) == TILE_SIGN)
                read_sign(actor, level->objects[level_mark(level, column, row)].text,
                          (struct cell){column, row});
}

/* A sign stays up for as long as the player stands by it. */
static void age_readings(struct actor *actor)
{
    for (size_t i = actor->reading_count; i-- > 0;) {
        struct reading *reading = &actor->readings[i];
        if (reading->ticks_left > 0)
            reading->ticks_left--;
        else if (!is_near(reading->cell, actor->cell))
            drop_reading(actor, i);
    }
}

static void look_around(struct actor *actor, const struct level *level)
{
    actor->cell = sprite_cell(level, &actor->state);
    actor->dust.count = 0;
    actor->shown_ticks = actor->state.progress.ticks;
    actor->reading_count = 0;
    read_near_signs(actor, level);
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
        read_near_signs(actor, level);
    if (moved || events || (actor->earlier_ticks + ticks) % TICKS_PER_SECOND == 0)
        actor->shown_ticks = ticks;
    dust_advance(&actor->dust, player, events, before, actor->cell);
    camera_follow(&actor->camera, level, actor->cell, player, events);
    age_readings(actor);
    if (player->won)
        actor->reading_count = 0;
}

void actor_linger(struct actor *actor)
{
    dust_age(&actor->dust);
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

static void add_surroundings(const struct actor *actor, const struct level *level,
                             struct looks *looks)
{
    uint64_t hash = actor->reading_count;
    const struct world *world = &actor->state.world;
    const struct box view = box_scaled(camera_box(&actor->camera), TILE);
    for (size_t i = 0; i < level->movers.count; i++)
        if (box_overlaps(level->movers.all[i].sweep, view)) {
            const struct box box = sprite_of_mover(&level->movers.all[i], world->clock);
            const struct cell cell = {box.left, box.top};
            hash = mix_cell(hash, cell);
            if (!level->movers.all[i].carries &&
                abs(cell.column - actor->cell.column) <= DANGER_COLUMNS &&
                abs(cell.row - actor->cell.row) <= DANGER_ROWS)
                looks->player = mix_cell(looks->player, cell);
        }
    hash = hash_mix(hash, sprite_hash_tiles(level, &actor->state, camera_box(&actor->camera)));
    for (size_t i = 0; i < actor->dust.count; i++) {
        const struct speck *speck = &actor->dust.specks[i];
        if (speck_is_shown(speck))
            hash = hash_mix(mix_cell(hash, speck->cell), (uint8_t)speck->character);
    }
    looks->surroundings = hash;
}

struct looks actor_looks(const struct actor *actor, const struct level *level)
{
    const struct player *player = &actor->state.player;
    const int32_t on_wall = player->using_wall ? 2 + clamp32(player->vy, -1, 1) : 0;
    uint64_t hash =
        mix_cell(mix_cell(hash_mix(0, actor->shown_ticks), actor->cell), actor->camera.origin);
    hash = mix_cell(hash, (struct cell){player->facing, keys_direction(player->keys)});
    hash = mix_cell(hash, (struct cell){on_wall, player->rest_ticks >= DROP_REST_TICKS});
    struct looks looks = {hash, 0};
    add_surroundings(actor, level, &looks);
    return looks;
}

struct scene actor_scene(struct actor *actor, const struct level *level, struct canvas *canvas)
{
    struct camera *camera = &actor->camera;
    const struct box extent = landscape_extent(level);
    status_frame(
        canvas, max32(extent.right, LEAST_STAGE_COLUMNS),
        max32(extent.bottom + max32(-extent.top, STAGE_SKY_ROWS) + STATUS_ROWS, LEAST_STAGE_ROWS));
    camera->corner = canvas->corner;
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
