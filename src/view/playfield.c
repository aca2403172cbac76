#include "view/playfield.h"

#include <string.h>

#include "base/numbers.h"
#include "core/keys.h"
#include "view/landscape.h"
#include "view/sprite.h"

struct painter {
    struct canvas *canvas;
    const struct scene *scene;
    struct box view; /* the part of the map that is in view, in tiles */
};

/* NULL outside the view. */
static uint64_t *glyph_at(const struct painter *painter, struct cell cell)
{
    const struct canvas *canvas = painter->canvas;
    const struct cell at = playfield_to_screen(painter->scene->camera, cell);
    if (at.column < 0 || at.column >= canvas->columns || at.row < PLAYFIELD_TOP ||
        at.row >= canvas->rows - 1)
        return NULL;
    return canvas_row(canvas, at.row) + at.column;
}

/* A look with no colour behind it keeps the one that is there. */
static void paint(const struct painter *painter, struct cell cell, uint64_t look)
{
    const uint64_t behind = glyph(0, style_ink(0, UINT8_MAX));
    uint64_t *target = glyph_at(painter, cell);
    if (target)
        *target = look & behind ? look : look | (*target & behind);
}

/* Cues hide scenery, but never a tile. */
static void paint_on_air(const struct painter *painter, struct cell cell, uint64_t look)
{
    const uint64_t *target = glyph_at(painter, cell);
    if (target && (glyph_style(*target) & STYLE_AIR))
        paint(painter, cell, look);
}

static void highlight(const struct painter *painter, struct cell cell)
{
    uint64_t *target = glyph_at(painter, cell);
    if (!target)
        return;
    const unsigned style = glyph_style(*target);
    const struct ink ink = style_resolve(style);
    *target =
        glyph((char)*target, ((style & STYLE_PLAIN_MASK & ~(unsigned)STYLE_DIM) ^ STYLE_REVERSE) |
                                 style_ink(ink.behind, style & STYLE_DEEP ? 250 : ink.on));
}

uint64_t playfield_look(enum figure figure)
{
    const uint64_t looks[] = {
        [FIGURE_PLAYER] = glyph('@', STYLE_REVERSE | style_ink(16, 231)),
        [FIGURE_GHOST] = glyph('a', STYLE_DIM | STYLE_REVERSE | style_ink(255, 243)),
        [FIGURE_OTHER_PLAYER] = glyph('a', COLOUR_CYAN | STYLE_REVERSE | style_ink(16, 147)),
        [FIGURE_HAZARD] = glyph('X', COLOUR_ALARM | STYLE_BOLD | style_ink(231, 160)),
        [FIGURE_PLATFORM] = glyph('-', STYLE_BOLD | style_ink(231, 242)),
    };
    return looks[figure];
}

uint64_t playfield_plain_look(enum tile tile)
{
    return tile == TILE_START
               ? playfield_look(FIGURE_PLAYER)
               : glyph(tile_kinds[tile].glyph, landscape_role_style(tile_kinds[tile].role));
}

static void draw_mover(const struct painter *painter, const struct mover *mover)
{
    const struct box box = sprite_of_mover(mover, painter->scene->state->world.clock);
    if (!mover->carries) {
        paint(painter, (struct cell){box.left, box.top}, playfield_look(FIGURE_HAZARD));
        return;
    }
    for (int32_t column = box.left; column < box.right; column++) {
        const int ends = (column == box.left) + 2 * (column == box.right - 1);
        paint_on_air(painter, (struct cell){column, box.top},
                     glyph("-[]-"[ends], glyph_style(playfield_look(FIGURE_PLATFORM))));
    }
}

/*
 * A mark in front of the player shows which way they face. On a wall it is a brace while they grip
 * and a bracket while they slide, and the wall lights up to show that a kick will work. A scarf
 * trails behind while a direction is held, and is twice as long if the run will go on by itself.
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

static bool has_room_for_name(const struct painter *painter, struct cell at, int32_t length)
{
    for (; length > 0; length--, at.column++) {
        const uint64_t *there = glyph_at(painter, at);
        if (!there || !(glyph_style(*there) & (STYLE_AIR | STYLE_DEEP)))
            return false;
    }
    return true;
}

/*
 * A name goes above its ghost, as near to the middle as it fits. It goes only where it hides
 * nothing, so that it is whole or not there.
 */
static void draw_name(const struct painter *painter, const struct ghost_mark *ghost)
{
    enum {
        MOST_LETTERS = 10
    };
    const int32_t length = (int32_t)strnlen(ghost->name, MOST_LETTERS);
    for (int32_t row = ghost->cell.row - 1; row >= ghost->cell.row - 2; row--)
        for (int32_t tried = 0; tried < length; tried++) {
            const int32_t shift = tried % 2 ? (tried + 1) / 2 : -tried / 2;
            const int32_t left = ghost->cell.column - length / 2 + shift;
            if (!has_room_for_name(painter, (struct cell){left, row}, length))
                continue;
            for (int32_t i = 0; i < length; i++)
                paint(painter, (struct cell){left + i, row},
                      glyph(ghost->name[i], COLOUR_CYAN | style_ink(147, 0)));
            return;
        }
}

static void draw_overlay(const struct painter *painter, enum overlay overlay)
{
    static const struct {
        char passed;
        enum colour colour;
    } looks[OVERLAY_COUNT] = {
        {' ', COLOUR_YELLOW}, {':', COLOUR_MAGENTA}, {'o', COLOUR_GREEN}, {'.', COLOUR_CYAN}};
    const uint8_t *marks = painter->scene->overlays[overlay];
    const struct box view = painter->view;
    const struct level *level = painter->scene->level;
    const int32_t top = max32(painter->scene->camera->origin.row, -level->sky_rows);
    for (int32_t row = top; marks && row < view.bottom; row++)
        for (int32_t column = view.left; column < view.right; column++) {
            const struct cell cell = {column, row};
            const uint8_t mark = marks[level_chart_index(level, cell)];
            if (mark > ' ')
                paint(painter, cell, glyph((char)mark, looks[overlay].colour | STYLE_BOLD));
            else if (mark == OVERLAY_ENDED)
                paint(painter, cell, glyph('O', looks[overlay].colour | STYLE_BOLD));
            else if (mark == OVERLAY_PASSED)
                paint_on_air(painter, cell, glyph(looks[overlay].passed, looks[overlay].colour));
        }
}

const struct mover *playfield_mover_through(const struct level *level, struct cell cell)
{
    for (size_t i = 0; i < level->movers.count; i++)
        if (box_overlaps(level->movers.all[i].sweep, cell_box(cell)))
            return &level->movers.all[i];
    return NULL;
}

static bool opens(const struct level *level, struct cell a, struct cell b)
{
    return level_tile(level, a.column, a.row) == TILE_SWITCH &&
           level_tile(level, b.column, b.row) == TILE_GATE &&
           (level->objects[level_mark(level, a.column, a.row)].opens >>
                level_mark(level, b.column, b.row) &
            1);
}

/* With the cursor come a switch's gates, a gate's switches, and a mover's track. */
static void draw_cursor(const struct painter *painter, struct cell cursor)
{
    const struct level *level = painter->scene->level;
    const struct mover *mover = playfield_mover_through(level, cursor);
    const struct box view = camera_box(painter->scene->camera);
    for (int32_t row = view.top; row < view.bottom; row++)
        for (int32_t column = view.left; column < view.right; column++) {
            const struct cell cell = {column, row};
            if (opens(level, cursor, cell) || opens(level, cell, cursor))
                paint(painter, cell,
                      glyph(tile_kinds[level_tile(level, column, row)].glyph,
                            COLOUR_MAGENTA | STYLE_REVERSE | style_ink(16, 219)));
            else if (mover && box_overlaps(mover->sweep, cell_box(cell)))
                paint_on_air(painter, cell, glyph(mover->track.down ? ':' : '-', COLOUR_YELLOW));
        }
    highlight(painter, cursor);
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
    landscape_draw(canvas, scene->level, scene->state, scene->camera->origin);
    for (size_t i = 0; i < scene->level->movers.count; i++)
        if (box_overlaps(scene->level->movers.all[i].sweep, box_scaled(painter.view, TILE)))
            draw_mover(&painter, &scene->level->movers.all[i]);
    for (size_t i = 0; i < scene->ghost_count; i++)
        paint_on_air(&painter, scene->ghosts[i].cell,
                     playfield_look(scene->ghosts[i].is_live ? FIGURE_OTHER_PLAYER : FIGURE_GHOST));
    for (const struct speck *speck = scene->dust->specks;
         speck < scene->dust->specks + scene->dust->count; speck++)
        if (speck_is_shown(speck))
            paint_on_air(&painter, speck->cell, glyph(speck->character, speck->style));
    if (!dead)
        draw_cues(&painter);
    for (size_t i = 0; i < scene->ghost_count; i++)
        if (scene->ghosts[i].name)
            draw_name(&painter, &scene->ghosts[i]);
    for (int overlay = 0; overlay < OVERLAY_COUNT; overlay++)
        draw_overlay(&painter, (enum overlay)overlay);
    paint(&painter, scene->player,
          dead ? glyph('@', glyph_style(playfield_look(FIGURE_HAZARD)))
               : playfield_look(FIGURE_PLAYER));
    if (scene->cursor)
        draw_cursor(&painter, *scene->cursor);
}
