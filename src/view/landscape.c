#include "view/landscape.h"

#include <stddef.h>
#include <string.h>

#include "base/numbers.h"
#include "view/sprite.h"

/* clang-format off */
static const struct {
    uint8_t plain;
    struct ink ink;
} roles[] = {
    [ROLE_ROCK]              = {COLOUR_PLAIN,                    {187, 0}},
    [ROLE_SLICK]             = {COLOUR_CYAN,                     {159, 31}},
    [ROLE_FRAGILE]           = {COLOUR_YELLOW | STYLE_REVERSE,   {52, 180}},
    [ROLE_DEADLY]            = {COLOUR_ALARM | STYLE_BOLD,       {231, 124}},
    [ROLE_PRIZE]             = {COLOUR_MAGENTA | STYLE_BOLD,     {219, 0}},
    [ROLE_SPRING]            = {COLOUR_MAGENTA | STYLE_REVERSE,  {16, 220}},
    [ROLE_CHECKPOINT]        = {COLOUR_PLAIN | STYLE_BOLD,       {87, 0}},
    [ROLE_ACTIVE_CHECKPOINT] = {COLOUR_CYAN | STYLE_REVERSE,     {16, 87}},
    [ROLE_EXIT]              = {COLOUR_GREEN | STYLE_REVERSE,    {16, 83}},
    [ROLE_SIGN]              = {COLOUR_PLAIN,                    {223, 0}},
    [ROLE_GATE]              = {COLOUR_MAGENTA,                  {219, 90}},
    [ROLE_SPENT]             = {COLOUR_PLAIN | STYLE_DIM,        {245, 0}},
};
/* clang-format on */
_Static_assert(COUNT_OF(roles) == ROLE_COUNT, "a new role needs a style");

static const struct ink INSIDE_ICE = {31, 24};

unsigned landscape_role_style(enum role role)
{
    return roles[role].plain | style_ink(roles[role].ink.on, roles[role].ink.behind);
}

struct box landscape_extent(const struct level *level)
{
    const struct dressing *dressing = &level->dressing;
    return (struct box){0, dressing->top, level->columns, dressing->top + dressing->rows};
}

struct landscape {
    const struct level *level;
    const struct state *state;
    const struct theme *theme;
    bool hides[TILE_COUNT]; /* is this tile a wall for good, so that no light reaches past it? */
};

/* The ground goes on unlit below and beside the map. */
static bool is_open(const struct landscape *land, int32_t column, int32_t row)
{
    return row < land->level->rows && !land->hides[level_tile(land->level, column, row)];
}

static bool has_open_side(const struct landscape *land, struct cell cell)
{
    return is_open(land, cell.column - 1, cell.row) || is_open(land, cell.column + 1, cell.row) ||
           is_open(land, cell.column, cell.row + 1);
}

static uint8_t paint_of(const struct level *level, int32_t column, int32_t row)
{
    const struct dress *dress = level_dress(level, (struct cell){column, row});
    return dress && !dress->character ? dress->paint : MATERIAL_THEMED;
}

/* A slope is made of what it leans on. */
static const struct material *material_at(const struct landscape *land, struct cell cell,
                                          enum shape shape)
{
    const struct level *level = land->level;
    const int32_t uphill = shape == SHAPE_RISES_RIGHT ? 1 : -1;
    if (shape != SHAPE_BLOCK) {
        const struct cell beside = {cell.column + uphill, cell.row};
        const struct cell behind = {cell.column - uphill, cell.row};
        if (level_tile(level, beside.column, beside.row) == TILE_SOLID)
            cell = beside;
        else if (level_tile(level, cell.column, cell.row + 1) == TILE_SOLID)
            cell.row++;
        else if (level_tile(level, cell.column, cell.row - 1) == TILE_SOLID)
            cell.row--;
        else
            cell = behind;
    }
    const uint8_t paint = paint_of(level, cell.column, cell.row);
    return &materials[paint == MATERIAL_THEMED ? land->theme->ground : paint];
}

static unsigned wall_style(const struct landscape *land, struct cell cell, enum tile tile)
{
    const struct tile_kind *kind = &tile_kinds[tile];
    const bool is_top = is_open(land, cell.column, cell.row - 1);
    const bool is_lit = is_top || has_open_side(land, cell);
    const unsigned plain = roles[kind->role].plain | (is_lit ? 0 : STYLE_DIM | STYLE_DEEP);
    struct ink ink = is_lit ? roles[kind->role].ink : INSIDE_ICE;
    if (kind->role == ROLE_ROCK) {
        const struct material *material = material_at(land, cell, kind->shape);
        ink = is_top ? material->top : (is_lit ? material->side : material->inside);
    }
    return plain | style_ink(ink.on, ink.behind);
}

static uint64_t bare_air(const struct theme *theme)
{
    return glyph(' ', STYLE_AIR | style_ink(0, theme->backdrop));
}

static uint64_t air_look(const struct landscape *land, struct cell cell)
{
    const struct theme *theme = land->theme;
    const struct dress *dress = level_dress(land->level, cell);
    if (!dress || dress->character <= ' ')
        return bare_air(theme);
    const char *usual = strchr(SCENERY_CHARACTERS, dress->character);
    const uint8_t colour =
        dress->paint ? dress->paint : theme->scenery[usual ? usual - SCENERY_CHARACTERS : 0];
    return glyph(dress->character, STYLE_AIR | STYLE_DIM | style_ink(colour, theme->backdrop));
}

static uint64_t tile_look(const struct landscape *land, struct cell cell, enum tile tile)
{
    const struct tile_kind *kind = &tile_kinds[tile];
    if (tile == TILE_AIR)
        return air_look(land, cell);
    if (land->hides[tile] && (kind->role == ROLE_ROCK || kind->role == ROLE_SLICK))
        return glyph(kind->glyph, wall_style(land, cell, tile));
    const struct look look = kind->mechanic ? sprite_of_tile(land->level, land->state, cell)
                                            : (struct look){kind->glyph, kind->role};
    if (look.character == ' ' || tile == TILE_START)
        return air_look(land, cell);
    const unsigned backdrop = roles[look.role].ink.behind ? 0 : style_ink(0, land->theme->backdrop);
    return glyph(look.character, landscape_role_style(look.role) | backdrop);
}

/* Most of a map is bare air or the same wall as in the cell before, which need no working out. */
static void draw_row(const struct landscape *land, struct cell from, int32_t right, uint64_t *out)
{
    const struct level *level = land->level;
    const int32_t row = from.row;
    if (row < 0 || row >= level->rows) {
        for (int32_t column = from.column; level->dressing.cells && column < right; column++)
            out[column - from.column] = air_look(land, (struct cell){column, row});
        return;
    }
    const uint8_t *tiles = level->tiles + (ptrdiff_t)row * level->columns;
    const uint8_t *above = row > 0 ? tiles - level->columns : tiles;
    const uint8_t *below = row + 1 < level->rows ? tiles + level->columns : tiles;
    const struct dress *dress = level_dress(level, (struct cell){0, row});
    const int32_t dressed = dress ? level->dressing.columns : 0;
    const int32_t runs_end = min32(right, level->columns - 1);
    for (int32_t i = from.column; i < right; i++) {
        if (tiles[i] == TILE_AIR && (i >= dressed || !dress[i].character))
            continue;
        const uint64_t look = tile_look(land, (struct cell){i, row}, tiles[i]);
        const uint8_t paint = i < dressed ? dress[i].paint : MATERIAL_THEMED;
        out[i - from.column] = look;
        if (i == 0 || i + 1 >= runs_end || tiles[i - 1] != TILE_SOLID || tiles[i] != TILE_SOLID ||
            tiles[i + 1] != TILE_SOLID)
            continue;
        while (i + 1 < runs_end && tiles[i + 2] == TILE_SOLID && above[i + 1] == above[i] &&
               below[i + 1] == below[i] &&
               (i + 1 < dressed ? dress[i + 1].paint : MATERIAL_THEMED) == paint)
            out[++i - from.column] = look;
    }
}

void landscape_draw(struct canvas *canvas, const struct level *level, const struct state *state,
                    struct cell origin)
{
    struct landscape land = {level, state, &themes[level->dressing.theme], {false}};
    for (size_t tile = 0; tile < TILE_COUNT; tile++)
        land.hides[tile] = tile_kinds[tile].shape >= SHAPE_BLOCK && !tile_kinds[tile].spent_glyph;
    const struct box extent = landscape_extent(level);
    const int32_t left = max32(origin.column, 0);
    const int32_t right = min32(origin.column + canvas->columns, extent.right);
    const int32_t bottom = min32(origin.row + canvas->rows - 2, extent.bottom);
    canvas_fill(canvas, (struct box){0, 1, canvas->columns, canvas->rows - 1},
                glyph(' ', STYLE_AIR));
    canvas_fill(
        canvas,
        (struct box){left - origin.column, 1, right - origin.column, 1 + bottom - origin.row},
        bare_air(land.theme));
    for (int32_t row = origin.row; row < bottom; row++) {
        uint64_t *out = canvas_row(canvas, 1 + row - origin.row);
        if (left < right)
            draw_row(&land, (struct cell){left, row}, right, out + left - origin.column);
        /* Scenery past the map's edge shows, but the backdrop ends where the player must stop. */
        for (int32_t column = max32(right, origin.column);
             level->dressing.cells && column < origin.column + canvas->columns; column++) {
            const uint64_t look = air_look(&land, (struct cell){column, row});
            out[column - origin.column] = look & ~glyph(0, style_ink(0, UINT8_MAX));
        }
    }
}
