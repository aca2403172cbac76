#include "maps.h"

#include <stdlib.h>
#include <string.h>

#include "dice.h"
#include "report.h"
#include "support/scratch.h"

enum {
    LOWEST_HILL = 4,
    HIGHEST_HILL = 40,
    WIDEST_FEATURE = 20,
    ENDING_COLUMNS = 24,
    TOWER_ROWS = 16,
    JUMP_CLEARANCE = 6,
    CORRIDOR_ROWS = 2,
};

static size_t text_length(const struct map *map)
{
    return (size_t)(map->columns + 1) * (size_t)map->rows;
}

char *map_at(const struct map *map, int32_t column, int32_t row)
{
    return map->text + (ptrdiff_t)row * (map->columns + 1) + column;
}

struct cell map_start(const struct map *map)
{
    const int32_t offset = (int32_t)strcspn(map->text, "@");
    return (struct cell){offset % (map->columns + 1), offset / (map->columns + 1)};
}

static struct map map_of_air(int32_t columns, int32_t rows)
{
    struct map map = {columns, rows, NULL};
    map.text = calloc(text_length(&map) + 1, 1);
    if (!map.text)
        report_failure("out of memory");
    memset(map.text, ' ', text_length(&map));
    for (int32_t row = 0; row < rows; row++)
        *map_at(&map, columns, row) = '\n';
    return map;
}

/* Heights count from 0 at the bottom row. Returns how many tiles it changed. */
static int32_t fill(const struct map *map, int32_t left, int32_t width, int32_t base,
                    int32_t height, char tile)
{
    int32_t changed = 0;
    for (int32_t up = base; up < min32(base + height, map->rows); up++)
        for (int32_t column = left; column < min32(left + width, map->columns); column++) {
            char *at = map_at(map, column, map->rows - 1 - up);
            changed += *at != tile;
            *at = tile;
        }
    return changed;
}

/* Lays ground from left to right. */
struct builder {
    struct map map;
    struct dice dice;
    int32_t column, height, solid_tiles;
};

static void lay_flat(struct builder *builder, int32_t width)
{
    builder->solid_tiles += fill(&builder->map, builder->column, width, 0, builder->height, '#');
    builder->column += width;
}

static void lay_slope(struct builder *builder, int32_t to_height)
{
    while (builder->height != to_height) {
        const bool rises = to_height > builder->height;
        builder->height -= !rises;
        builder->solid_tiles +=
            fill(&builder->map, builder->column, 1, builder->height, 1, rises ? '/' : '\\');
        lay_flat(builder, 1);
        builder->height += rises;
    }
}

/* A cliff too high to jump, faced by a wall that hangs clear of the ground. */
static void lay_shaft(struct builder *builder)
{
    const int32_t rise = dice_roll(&builder->dice, 7, 12);
    fill(&builder->map, builder->column, 1, builder->height + 2, rise, '#');
    lay_flat(builder, 1 + dice_roll(&builder->dice, 3, 6));
    builder->height += rise;
}

static int32_t height_within(struct builder *builder, int32_t change)
{
    return dice_roll(&builder->dice, max32(builder->height - change, LOWEST_HILL),
                     min32(builder->height + change, HIGHEST_HILL));
}

static void lay_feature(struct builder *builder)
{
    const int32_t choice = dice_roll(&builder->dice, 1, 10);
    if (choice <= 4)
        lay_slope(builder, height_within(builder, 8));
    else if (choice <= 7)
        builder->height = height_within(builder, 4);
    else if (choice <= 9)
        builder->column += dice_roll(&builder->dice, 3, 8);
    else if (builder->height + 12 <= HIGHEST_HILL)
        lay_shaft(builder);
    else
        builder->height -= 12;
    lay_flat(builder, dice_roll(&builder->dice, 3, 10));
}

static void lay_ending(struct builder *builder, enum ending ending)
{
    const struct map *map = &builder->map;
    int32_t exit_height = builder->height;
    lay_flat(builder, map->columns - builder->column);
    if (ending == ENDING_TOO_HIGH) {
        fill(map, map->columns - 4, 4, exit_height, TOWER_ROWS, '%');
        exit_height += TOWER_ROWS;
    }
    if (ending == ENDING_WALLED_IN)
        fill(map, map->columns - 4, 4, exit_height, 3, '#');
    fill(map, map->columns - 2, 1, exit_height, 1, 'E');
}

struct map map_hills(uint64_t seed, int32_t columns, enum ending ending)
{
    struct builder builder = {map_of_air(columns, HILLS_ROWS), {seed, 0}, 0, HIGHEST_HILL / 2, 0};
    fill(&builder.map, 2, 1, builder.height, 1, '@');
    lay_flat(&builder, 8);
    while (builder.column + WIDEST_FEATURE + ENDING_COLUMNS < columns)
        lay_feature(&builder);
    lay_ending(&builder, ending);
    return builder.map;
}

static void scatter_blocks(struct builder *builder, int32_t base)
{
    const struct map *map = &builder->map;
    struct dice *dice = &builder->dice;
    while (builder->solid_tiles < map->columns * map->rows * SCENERY_SOLID_PERCENT / 100) {
        const bool is_pillar = dice_roll(dice, 0, 1) == 0;
        const int32_t width = is_pillar ? dice_roll(dice, 1, 3) : dice_roll(dice, 4, 12);
        const int32_t height = is_pillar ? dice_roll(dice, 4, 10) : dice_roll(dice, 1, 3);
        const int32_t left = dice_roll(dice, 0, map->columns - 1);
        const int32_t bottom = dice_roll(dice, base, map->rows - height);
        builder->solid_tiles += fill(map, left, width, bottom, height, '#');
    }
}

static void scatter_noise(struct builder *builder, int32_t base)
{
    for (int32_t up = base; up < builder->map.rows; up++)
        for (int32_t column = 0; column < builder->map.columns; column++)
            if (dice_roll(&builder->dice, 1, 100) <= SCENERY_SOLID_PERCENT)
                fill(&builder->map, column, 1, up, 1, '#');
}

struct map map_scenery(enum scenery scenery, int32_t columns, int32_t rows)
{
    const int32_t lowest = 2;
    const int32_t highest = scenery == SCENERY_HILLS ? rows * 3 / 11 : lowest;
    struct builder builder = {map_of_air(columns, rows), {1, 0}, 0, lowest, 0};
    while (builder.column < columns) {
        const int32_t flat_from = builder.column;
        lay_flat(&builder, dice_roll(&builder.dice, 3, 12));
        if (flat_from >= columns / 2 && !strchr(builder.map.text, '@'))
            fill(&builder.map, flat_from + 1, 1, builder.height, 1, '@');
        lay_slope(&builder, dice_roll(&builder.dice, lowest, highest));
    }
    if (scenery == SCENERY_CORRIDOR)
        builder.solid_tiles += fill(&builder.map, 0, columns, lowest + CORRIDOR_ROWS, 1, '#');
    if (scenery == SCENERY_NOISE)
        scatter_noise(&builder, highest + JUMP_CLEARANCE);
    else
        scatter_blocks(&builder, highest + JUMP_CLEARANCE);
    return builder.map;
}

struct map map_repeated(const struct map *map, int32_t across, int32_t down)
{
    const struct map large = map_of_air(map->columns * across, map->rows * down);
    const struct cell start = map_start(map);
    for (int32_t row = 0; row < large.rows; row++)
        for (int32_t column = 0; column < large.columns; column++) {
            const char tile = *map_at(map, column % map->columns, row % map->rows);
            if (tile != '@')
                *map_at(&large, column, row) = tile;
        }
    *map_at(&large, across / 2 * map->columns + start.column, down / 2 * map->rows + start.row) =
        '@';
    return large;
}

void map_save(struct map map, const char *path)
{
    scratch_write(path, map.text);
    free(map.text);
}
