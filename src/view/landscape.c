#include "view/landscape.h"

#include <stddef.h>
#include <stdlib.h>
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
    [ROLE_BELT]              = {COLOUR_GREEN,                    {16, 148}},
    [ROLE_LANTERN]           = {COLOUR_YELLOW | STYLE_BOLD,      {227, 58}},
    [ROLE_FLIP_A]            = {COLOUR_YELLOW,                   {16, 215}},
    [ROLE_FLIP_B]            = {COLOUR_CYAN,                     {16, 111}},
    [ROLE_FLIP_A_AWAY]       = {COLOUR_YELLOW,                   {215, 0}},
    [ROLE_FLIP_B_AWAY]       = {COLOUR_CYAN,                     {111, 0}},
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

/* How many bytes from the first, up to most, equal it. Long runs are compared a word at a time. */
static int32_t run_length(const uint8_t *bytes, int32_t most)
{
    enum {
        WORD = 8
    };
    int32_t length = 1;
    while (length + WORD <= most && memcmp(bytes + length - 1, bytes + length, WORD) == 0)
        length += WORD;
    while (length < most && bytes[length] == bytes[0])
        length++;
    return length;
}

/* The walls from this one on that look the same, as they have the same neighbours and paint. */
static int32_t like_walls(const struct level *level, struct cell cell, int32_t most)
{
    const uint8_t *tile = level->tiles + (ptrdiff_t)cell.row * level->columns + cell.column;
    const struct dress *dress = level_dress(level, cell);
    if (cell.row > 0)
        most = run_length(tile - level->columns, most);
    if (cell.row + 1 < level->rows)
        most = run_length(tile + level->columns, most);
    int32_t count = dress ? 1 : most;
    while (count < most && dress[count].paint == dress->paint)
        count++;
    return count;
}

/* Most of a map is runs of bare air or of the same wall, whose look is worked out only once. */
static void draw_row(const struct landscape *land, struct cell from, int32_t right, uint64_t *out)
{
    const struct level *level = land->level;
    const bool is_on_map = from.row >= 0 && from.row < level->rows;
    const uint8_t *tiles = is_on_map ? level->tiles + (ptrdiff_t)from.row * level->columns : NULL;
    const uint64_t air = bare_air(land->theme);
    for (struct cell cell = from; cell.column < right;) {
        const enum tile tile = tiles ? tiles[cell.column] : TILE_AIR;
        const int32_t length =
            tiles ? run_length(tiles + cell.column, right - cell.column) : right - cell.column;
        const int32_t start = cell.column;
        const int32_t end = start + length;
        const struct dress *dress = tile == TILE_AIR ? level_dress(level, cell) : NULL;
        for (; tile == TILE_AIR && cell.column < end; cell.column++)
            *out++ = dress && dress[cell.column - start].character ? air_look(land, cell) : air;
        while (cell.column < end) {
            const bool is_within =
                tile == TILE_SOLID && cell.column > start && cell.column < end - 1;
            const uint64_t look = tile_look(land, cell, tile);
            for (int32_t count = is_within ? like_walls(level, cell, end - 1 - cell.column) : 1;
                 count > 0; count--, cell.column++)
                *out++ = look;
        }
    }
}

/* Draws the cells of a row from one up to a column. They may lie beyond the map. */
static void draw_span(const struct landscape *land, struct cell from, int32_t end, uint64_t *out)
{
    const struct box extent = landscape_extent(land->level);
    const int32_t left = clamp32(0, from.column, end);
    const int32_t right = from.row < extent.bottom ? clamp32(extent.right, left, end) : left;
    const bool is_dressed = land->level->dressing.cells && from.row < extent.bottom;
    for (int32_t column = from.column; column < left; column++)
        *out++ = glyph(' ', STYLE_AIR);
    if (left < right)
        draw_row(land, (struct cell){left, from.row}, right, out);
    /* Scenery past the map's edge shows, but the backdrop ends where the player must stop. */
    for (int32_t column = right; column < end; column++)
        out[column - left] = is_dressed ? air_look(land, (struct cell){column, from.row}) &
                                              ~glyph(0, style_ink(0, UINT8_MAX))
                                        : glyph(' ', STYLE_AIR);
}

static void draw_changeable_tiles(const struct landscape *land, struct canvas *canvas,
                                  struct cell origin)
{
    const struct level *level = land->level;
    const int32_t right = min32(origin.column + canvas->columns, level->columns);
    const int32_t bottom = min32(origin.row + canvas->rows - 2, level->rows);
    for (int32_t row = max32(origin.row, 0); row < bottom; row++)
        for (int32_t column = max32(origin.column, 0); column < right; column++) {
            const enum tile tile = level->tiles[row * level->columns + column];
            if (tile_kinds[tile].mechanic)
                canvas_row(canvas, 1 + row - origin.row)[column - origin.column] =
                    tile_look(land, (struct cell){column, row}, tile);
        }
}

/* Can the map that was last drawn be slid into place? If not, it is made ready for this one. */
static bool can_reuse(struct canvas_memory *memory, const struct canvas *canvas,
                      const struct level *level, struct cell by)
{
    const bool fits = memory->map.columns == canvas->columns && memory->map.rows == canvas->rows;
    const bool is_same_level = memory->level_serial == level->serial;
    memory->level_serial =
        fits || canvas_resize(&memory->map, canvas->columns, canvas->rows) ? level->serial : 0;
    return fits && is_same_level && abs(by.column) < canvas->columns;
}

/* Most of a frame's map was in the last frame too, so only what has come into view is worked out.
 */
void landscape_draw(struct canvas *canvas, const struct level *level, const struct state *state,
                    struct cell origin)
{
    struct landscape land = {level, state, &themes[level->dressing.theme], {false}};
    for (size_t tile = 0; tile < TILE_COUNT; tile++)
        land.hides[tile] = tile_kinds[tile].shape >= SHAPE_BLOCK && !tile_kinds[tile].spent_glyph;
    struct canvas_memory *memory = canvas->memory;
    const struct cell last = memory ? memory->map.origin : origin;
    const struct cell by = {origin.column - last.column, origin.row - last.row};
    const bool reuses = memory && can_reuse(memory, canvas, level, by);
    const int32_t columns = canvas->columns;
    for (int32_t row = 1; row < canvas->rows - 1; row++) {
        const bool is_old = reuses && row + by.row >= 1 && row + by.row < canvas->rows - 1;
        const int32_t first = is_old && by.column > 0 ? columns - by.column : 0;
        const int32_t count = is_old ? abs(by.column) : columns;
        if (is_old)
            canvas_slid_row(&memory->map, row, by, 0, canvas_row(canvas, row));
        draw_span(&land, (struct cell){origin.column + first, origin.row + row - 1},
                  origin.column + first + count, canvas_row(canvas, row) + first);
    }
    if (memory && memory->level_serial != 0 && (!reuses || !cell_equal(origin, last))) {
        for (int32_t row = 1; row < canvas->rows - 1; row++)
            memcpy(canvas_row(&memory->map, row), canvas_row(canvas, row),
                   (size_t)columns * sizeof *canvas->glyphs);
        memory->map.origin = origin;
    }
    if (reuses && level->mechanics[0])
        draw_changeable_tiles(&land, canvas, origin);
}
