#include "view/playfield.h"

#include "base/numbers.h"
#include "core/crumble.h"
#include "core/keys.h"
#include "view/sprite.h"

struct painter {
    struct canvas *canvas;
    const struct scene *scene;
    struct box view; /* the part of the map that is in view, in tiles */
};

/* NULL outside the view. */
static uint32_t *glyph_at(const struct painter *painter, struct cell cell)
{
    const struct canvas *canvas = painter->canvas;
    const struct cell at = playfield_to_screen(painter->scene->camera, cell);
    if (at.column < 0 || at.column >= canvas->columns || at.row < PLAYFIELD_TOP ||
        at.row >= canvas->rows - 1)
        return NULL;
    return canvas_row(canvas, at.row) + at.column;
}

static void paint(const struct painter *painter, struct cell cell, uint32_t look)
{
    uint32_t *target = glyph_at(painter, cell);
    if (target)
        *target = look;
}

/* Cues never hide a tile. */
static void paint_on_air(const struct painter *painter, struct cell cell, uint32_t look)
{
    uint32_t *target = glyph_at(painter, cell);
    if (target && *target == GLYPH_BLANK)
        *target = look;
}

static void highlight(const struct painter *painter, struct cell cell)
{
    uint32_t *target = glyph_at(painter, cell);
    if (target)
        *target ^= (uint32_t)STYLE_REVERSE << GLYPH_STYLE_SHIFT;
}

static uint32_t crumble_look(const struct scene *scene, struct cell cell)
{
    const struct tile_kind *kind = &tile_kinds[TILE_CRUMBLE];
    const int32_t age = crumble_age(scene->level, &scene->state->world, cell.column, cell.row);
    const char stages[] = {kind->glyph, '8', ':', kind->spent_glyph};
    return glyph(stages[sprite_crumble_stage(age)], kind->colour);
}

static bool is_spent(const struct scene *scene, enum tile tile, struct cell cell)
{
    const struct state *state = scene->state;
    if (tile == TILE_START)
        return true;
    const uint16_t id = level_mark(scene->level, cell.column, cell.row);
    if (tile == TILE_GEM)
        return progress_has_gem(&state->progress, id);
    return ((tile == TILE_GATE ? state->world.open_gates : state->world.switches) >> id & 1) != 0;
}

/* Gems and switches are small characters, so they are bold. Bold green would fade on white. */
static uint32_t plain_look(const struct tile_kind *kind)
{
    const bool is_prize = kind->effect == EFFECT_GEM || kind->effect == EFFECT_SWITCH;
    return glyph(kind->glyph, kind->colour | (is_prize ? STYLE_BOLD : 0));
}

uint32_t playfield_plain_look(enum tile tile)
{
    return glyph(tile_kinds[tile].glyph, tile_kinds[tile].colour);
}

static uint32_t tile_look(const struct scene *scene, enum tile tile, struct cell cell)
{
    const struct tile_kind *kind = &tile_kinds[tile];
    if (tile == TILE_CRUMBLE)
        return crumble_look(scene, cell);
    if (kind->spent_glyph && is_spent(scene, tile, cell))
        return glyph(kind->spent_glyph, kind->colour);
    if (tile == TILE_EXIT ||
        (tile == TILE_CHECKPOINT && cell_equal(cell, scene->state->progress.checkpoint)))
        return glyph(kind->glyph, kind->colour | STYLE_REVERSE);
    return plain_look(kind);
}

static void draw_tiles(const struct painter *painter)
{
    const struct level *level = painter->scene->level;
    const struct box view = painter->view;
    uint32_t fixed_looks[TILE_COUNT]; /* 0 where the look depends on the state */
    for (size_t tile = 0; tile < TILE_COUNT; tile++) {
        const struct tile_kind *kind = &tile_kinds[tile];
        const bool varies = kind->spent_glyph || tile == TILE_CHECKPOINT || tile == TILE_EXIT;
        fixed_looks[tile] = varies ? 0 : plain_look(kind);
    }
    for (int32_t row = view.top; row < view.bottom; row++) {
        uint32_t *out = glyph_at(painter, (struct cell){view.left, row});
        const uint8_t *tiles = level->tiles + (size_t)row * (size_t)level->columns;
        for (int32_t column = view.left; out && column < view.right; column++) {
            const enum tile tile = (enum tile)tiles[column];
            *out++ = fixed_looks[tile]
                         ? fixed_looks[tile]
                         : tile_look(painter->scene, tile, (struct cell){column, row});
        }
    }
}

static void draw_mover(const struct painter *painter, const struct mover *mover)
{
    const struct box box = sprite_of_mover(mover, painter->scene->state->world.clock);
    if (!mover->carries) {
        paint(painter, (struct cell){box.left, box.top}, glyph('X', COLOUR_RED | STYLE_BOLD));
        return;
    }
    for (int32_t column = box.left; column < box.right; column++) {
        const int ends = (column == box.left) + 2 * (column == box.right - 1);
        paint_on_air(painter, (struct cell){column, box.top}, glyph("-[]-"[ends], STYLE_BOLD));
    }
}

static void draw_movers(const struct painter *painter)
{
    const struct movers *movers = &painter->scene->level->movers;
    const struct box view = box_scaled(painter->view, TILE);
    for (size_t i = 0; i < movers->count; i++)
        if (box_overlaps(movers->all[i].sweep, view))
            draw_mover(painter, &movers->all[i]);
}

/*
 * In front is a mark for facing: a brace while gripping and a bracket while sliding. The wall in
 * use lights up, which means that a kick will work. A scarf trails a held direction. It is twice
 * as long when the run will go on by itself.
 */
static void draw_cues(const struct painter *painter)
{
    const struct player *player = &painter->scene->state->player;
    const struct cell at = painter->scene->player;
    const struct cell front = {at.column + player->facing, at.row};
    const size_t side = player->facing > 0;
    if (!player->using_wall) {
        const int32_t direction = keys_direction(player->keys);
        const int32_t length = direction == painter->scene->runs_on ? 2 : 1;
        for (int32_t back = 1; direction != 0 && back <= length; back++)
            paint_on_air(painter, (struct cell){at.column - back * direction, at.row},
                         glyph('~', 0));
        paint_on_air(painter, front, glyph('\'', 0));
        return;
    }
    highlight(painter, (struct cell){at.column - player->facing, at.row});
    paint_on_air(painter, front, glyph((player->vy == 0 ? "{}" : "()")[side], 0));
    if (player->vy > 0)
        paint_on_air(painter, (struct cell){at.column, at.row - 1}, glyph(':', 0));
}

static void draw_dust(const struct painter *painter)
{
    const struct dust *dust = painter->scene->dust;
    for (size_t i = 0; i < dust->count; i++) {
        const struct speck *speck = &dust->specks[i];
        if (speck_is_shown(speck))
            paint_on_air(painter, speck->cell, glyph(speck->character, speck->style));
    }
}

static void draw_overlay(const struct painter *painter, enum overlay overlay)
{
    static const struct {
        char passed;
        enum colour colour;
    } looks[OVERLAY_COUNT] = {{':', COLOUR_MAGENTA}, {'o', COLOUR_GREEN}, {'.', COLOUR_CYAN}};
    const uint8_t *marks = painter->scene->overlays[overlay];
    const struct box view = painter->view;
    for (int32_t row = view.top; marks && row < view.bottom; row++)
        for (int32_t column = view.left; column < view.right; column++) {
            const uint8_t mark = marks[row * painter->scene->level->columns + column];
            const struct cell cell = {column, row};
            if (mark == OVERLAY_ENDED)
                paint(painter, cell, glyph('O', looks[overlay].colour | STYLE_BOLD));
            else if (mark == OVERLAY_PASSED)
                paint_on_air(painter, cell, glyph(looks[overlay].passed, looks[overlay].colour));
        }
}

void playfield_draw(struct canvas *canvas, const struct scene *scene)
{
    const struct box view = camera_box(scene->camera);
    const struct painter painter = {canvas,
                                    scene,
                                    {max32(view.left, 0), max32(view.top, 0),
                                     min32(view.right, scene->level->columns),
                                     min32(view.bottom, scene->level->rows)}};
    const bool dead = scene->state->player.dead_ticks > 0;
    canvas->origin = scene->camera->origin;
    draw_tiles(&painter);
    draw_movers(&painter);
    for (size_t i = 0; i < scene->ghost_count; i++)
        paint_on_air(&painter, scene->ghosts[i], glyph('a', STYLE_DIM));
    draw_dust(&painter);
    if (!dead)
        draw_cues(&painter);
    for (int overlay = 0; overlay < OVERLAY_COUNT; overlay++)
        draw_overlay(&painter, (enum overlay)overlay);
    paint(&painter, scene->player,
          glyph(tile_kinds[TILE_START].glyph, STYLE_REVERSE | (dead ? COLOUR_RED : COLOUR_PLAIN)));
    if (scene->cursor)
        highlight(&painter, *scene->cursor);
}
