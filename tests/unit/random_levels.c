#include "random_levels.h"

#include <stdlib.h>
#include <string.h>

#include "support.h"

enum {
    COLUMNS = 20,
    ROWS = 12,
    TRACK_TILES = 3, /* as in the header below */
};

struct map {
    char rows[ROWS][COLUMNS + 1];
};

uint64_t seed_count(uint64_t usual)
{
    const char *factor = getenv("SEED_FACTOR");
    return usual * (factor ? strtoull(factor, NULL, 10) : 1);
}

int32_t random_below(uint64_t *dice, int32_t limit)
{
    *dice = hash_mix(*dice, 0x5eed);
    return (int32_t)((*dice >> 16) % (uint64_t)limit);
}

uint8_t random_keys(uint64_t *dice, uint8_t held)
{
    static const uint8_t changes[] = {HELD_LEFT, HELD_RIGHT, HELD_LEFT | HELD_RIGHT, HELD_JUMP,
                                      HELD_JUMP};
    if (random_below(dice, 5) != 0)
        return held;
    if (random_below(dice, 10) == 0)
        return held | HELD_DOWN;
    return (uint8_t)((held & ~HELD_DOWN) ^ changes[random_below(dice, COUNT_OF(changes))]);
}

static struct map empty_map(void)
{
    struct map map;
    memset(&map, ' ', sizeof map);
    memset(map.rows[ROWS - 1], '#', COLUMNS);
    for (int32_t row = 0; row < ROWS; row++)
        map.rows[row][COLUMNS] = '\n';
    map.rows[0][0] = '%'; /* a blank first row would be no part of the map */
    return map;
}

/* Draws a short line of one tile: across, down or, for a slope, along its face. */
static void draw_stroke(struct map *map, uint64_t *dice, char glyph)
{
    int32_t column = random_below(dice, COLUMNS);
    int32_t row = random_below(dice, ROWS - 1);
    const bool is_slope = glyph == '/' || glyph == '\\';
    const int32_t down = is_slope || random_below(dice, 2);
    const int32_t across = glyph == '/' ? -1 : is_slope || !down;
    int32_t length = strchr("#%/\\=&g", glyph) ? 1 + random_below(dice, 5) : 1;
    for (; length > 0 && row < ROWS - 1 && column >= 0 && column < COLUMNS; length--) {
        map->rows[row][column] = glyph;
        row += down;
        column += across;
    }
}

static void draw_mover(struct map *map, uint64_t *dice, const char *letters)
{
    const int32_t row = TRACK_TILES + random_below(dice, ROWS - 1 - TRACK_TILES);
    const int32_t column = random_below(dice, COLUMNS - 2 * TRACK_TILES);
    for (int32_t i = 0; letters[i]; i++)
        map->rows[row][column + i] = letters[i];
}

static void mirror(struct map *map)
{
    static const char twins[] = "/\\<>";
    const struct map old = *map;
    for (int32_t row = 0; row < ROWS; row++)
        for (int32_t column = 0; column < COLUMNS; column++) {
            const char *glyph = &old.rows[row][COLUMNS - 1 - column];
            const char *twin = strchr(twins, *glyph);
            map->rows[row][column] = *(twin ? &twins[(twin - twins) ^ 1] : glyph);
        }
}

const char *random_level(uint64_t seed, bool mirrored)
{
    const bool with_objects = seed % 2 == 1;
    const char *glyphs = with_objects ? "#####%//\\\\=^v<>*!Z&&&gs" : "########%%////\\\\\\\\==^<";
    struct map map = empty_map();
    uint64_t dice = seed;
    for (int32_t strokes = 8 + random_below(&dice, 30); strokes > 0; strokes--)
        draw_stroke(&map, &dice, glyphs[random_below(&dice, (int32_t)strlen(glyphs))]);
    if (with_objects) {
        draw_mover(&map, &dice, "ppp");
        draw_mover(&map, &dice, "qq");
        draw_mover(&map, &dice, "x");
    }
    map.rows[random_below(&dice, ROWS / 2)][random_below(&dice, COLUMNS)] = 'E';
    map.rows[ROWS / 2 + random_below(&dice, ROWS / 2 - 1)][random_below(&dice, COLUMNS)] = '@';
    if (mirrored)
        mirror(&map);
    const int32_t speed = 1 + random_below(&dice, 15);
    return printed("s: switch opens g\n"
                   "g: gate\n"
                   "p: platform %s 3 speed %d\n"
                   "q: platform up 3 speed %d\n"
                   "x: hazard up 3\n"
                   "%.*s",
                   mirrored ? "left" : "right", speed, speed, (int)sizeof map, (const char *)&map);
}

const char *random_hills(uint64_t seed)
{
    struct map map = empty_map();
    uint64_t dice = seed;
    int32_t ground = ROWS / 2;
    map.rows[ground - 1][0] = '@';
    for (int32_t column = 0; column < COLUMNS; column++) {
        const int32_t turn = column == 0 ? 0 : random_below(&dice, 3);
        int32_t first_solid = ground;
        if (turn == 1 && ground > 2) {
            map.rows[--ground][column] = '/';
        } else if (turn == 2 && ground < ROWS - 1) {
            map.rows[ground++][column] = '\\';
            first_solid = ground;
        }
        for (int32_t row = first_solid; row < ROWS; row++)
            map.rows[row][column] = '#';
    }
    return printed("%.*s", (int)sizeof map, (const char *)&map);
}
