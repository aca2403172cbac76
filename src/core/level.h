/* A level: the tile map and its objects. Nothing changes it once it is built. */
#ifndef WALLKICK_CORE_LEVEL_H
#define WALLKICK_CORE_LEVEL_H

#include "core/mover.h"
#include "core/tile.h"

enum {
    LEVEL_MAX_COLUMNS = 20000,
    LEVEL_MAX_ROWS = 5000,
    LEVEL_MAX_TILES = 16000000,
    LEVEL_MAX_GEMS = 4096,
    LEVEL_MAX_MOVERS = 4096,
    LEVEL_MAX_MARKS = 65535,
    LEVEL_LETTERS = 26,
    LEVEL_TEXT_SIZE = 256,
};

struct cell {
    int32_t column, row;
};

enum object_kind {
    OBJECT_UNDEFINED,
    OBJECT_SIGN,
    OBJECT_SWITCH,
    OBJECT_GATE,
    OBJECT_HAZARD,
    OBJECT_PLATFORM,
    OBJECT_SCENERY,
    OBJECT_LABEL,
    OBJECT_WALL,
};

/* How one cell is dressed. The rules never read this, and leave its numbers for the view to
 * explain. */
struct dress {
    char character; /* of scenery, or 0 */
    uint8_t paint;  /* scenery's colour or a wall's material; 0 leaves it to the theme */
};

/* Scenery may lie above, below and to the right of the map, which it makes no larger. */
struct dressing {
    struct dress *cells; /* NULL if there is none */
    int32_t top, columns, rows;
    uint8_t theme;
};

/* What a letter stands for. */
struct object {
    enum object_kind kind;
    uint32_t opens;     /* a switch's gates, one bit for each letter */
    struct track track; /* a hazard's or a platform's */
    char *text;         /* a sign's or a label's */
    struct dress dress;
};

/* Tells apart tiles of one kind: a gem's number, a crumbling block's group, an object's letter. */
struct mark {
    uint32_t tile_index;
    uint16_t id;
};

struct level {
    int32_t columns, rows;
    uint8_t *tiles;   /* enum tile, row by row */
    int32_t sky_rows; /* above the map, as high as the player can ever get */
    struct cell start;
    int32_t gem_count;
    bool has_exit;
    int32_t tile_counts[TILE_COUNT];                  /* air is not counted */
    const struct mechanic *mechanics[TILE_COUNT + 1]; /* those that it uses, then NULL */

    struct object objects[LEVEL_LETTERS];
    struct mark *marks; /* in the order of the tiles */
    size_t mark_count;
    struct movers movers;
    struct dressing dressing;

    uint32_t serial;             /* not 0, and no other level that this process has read has it */
    uint64_t fingerprint;        /* of the map and objects, but not of any wording */
    uint64_t former_fingerprint; /* of an earlier map whose records still count, or 0 */
    char title[LEVEL_TEXT_SIZE];
    char author[LEVEL_TEXT_SIZE];
    char world[LEVEL_TEXT_SIZE];
    uint32_t par_ticks; /* 0 if there is no par */
    int32_t par_line;   /* the line of the file that gives it */
    unsigned other_holders;
    int32_t first_map_line; /* the line of the file that holds row 0 */
};

static inline bool cell_equal(struct cell a, struct cell b)
{
    return a.column == b.column && a.row == b.row;
}

/* Beside the map are slick walls; above and below it is air. */
static inline enum tile level_tile(const struct level *level, int32_t column, int32_t row)
{
    if ((uint32_t)column >= (uint32_t)level->columns)
        return TILE_SLICK;
    if ((uint32_t)row >= (uint32_t)level->rows)
        return TILE_AIR;
    return (enum tile)level->tiles[row * level->columns + column];
}

static inline struct cell level_cell(const struct level *level, uint32_t tile_index)
{
    return (struct cell){(int32_t)tile_index % level->columns,
                         (int32_t)tile_index / level->columns};
}

/* NULL where there is no dressing. */
static inline struct dress *level_dress(const struct level *level, struct cell cell)
{
    const struct dressing *dressing = &level->dressing;
    const int32_t row = cell.row - dressing->top;
    if (!dressing->cells || (uint32_t)row >= (uint32_t)dressing->rows ||
        (uint32_t)cell.column >= (uint32_t)dressing->columns)
        return NULL;
    return &dressing->cells[row * dressing->columns + cell.column];
}

/* A chart has a value for each cell in which the player can be: the sky's rows, then the map's. */
static inline size_t level_chart_size(const struct level *level)
{
    return (size_t)level->columns * (size_t)(level->sky_rows + level->rows);
}

static inline bool level_charts(const struct level *level, struct cell cell)
{
    return cell.column >= 0 && cell.column < level->columns && cell.row >= -level->sky_rows &&
           cell.row < level->rows;
}

static inline size_t level_chart_index(const struct level *level, struct cell cell)
{
    return (size_t)(cell.row + level->sky_rows) * (size_t)level->columns + (size_t)cell.column;
}

/* The id of the named or numbered tile in a cell. */
uint16_t level_mark(const struct level *level, int32_t column, int32_t row);

/* Do the same keys give the same run on both? Signs may differ, though the fingerprint has them. */
bool level_plays_like(const struct level *level, const struct level *other);

/* Derives the fingerprint and the other facts from the tiles, marks and movers. */
void level_finish(struct level *level);

/* Then makes it ready to be played. False if memory ran out. */
bool level_prepare(struct level *level);

/*
 * A worker may still be reading a level after the game has moved on to another. So each user holds
 * it, and only the last level_free frees it. One thread alone may hold and free a given level.
 */
struct level *level_hold(struct level *level);
void level_free(struct level *level);

#endif
