/*
 * The themes, wall materials and colours that a level file can name. Every colour is a number of
 * the 256-colour palette from 16 up, as those below vary with the terminal's own scheme.
 */
#ifndef WALLKICK_FORMAT_PALETTE_H
#define WALLKICK_FORMAT_PALETTE_H

#include <stdint.h>

#define SCENERY_CHARACTERS ".,'\"~"

struct ink {
    uint8_t on, behind;
};

/* A wall is lit where it meets the air, so that what can be stood on or kicked off stands out. */
struct material {
    const char *name;
    struct ink top, side, inside;
};

enum material_id {
    MATERIAL_THEMED, /* not painted */
    MATERIAL_EARTH,
    MATERIAL_STONE,
    MATERIAL_SNOW,
    MATERIAL_SAND,
    MATERIAL_SLATE,
    MATERIAL_MOSS,
    MATERIAL_BRASS,
    MATERIAL_IRON,
    MATERIAL_WOOD,
    MATERIAL_LEAVES,
    MATERIAL_BRICK,
    MATERIAL_PLASTER,
    MATERIAL_CLOTH,
    MATERIAL_CRYSTAL,
    MATERIAL_COUNT
};

struct theme {
    const char *name;
    uint8_t backdrop;
    enum material_id ground;
    uint8_t scenery[sizeof SCENERY_CHARACTERS - 1]; /* the colour of each of those */
};

struct named_colour {
    const char *name;
    uint8_t colour;
};

enum {
    THEME_COUNT = 12,
    NAMED_COLOUR_COUNT = 14,
    LEAST_COLOUR = 16,
};

/* A level that names no theme has the first. */
extern const struct theme themes[THEME_COUNT];
extern const struct material materials[MATERIAL_COUNT];
extern const struct named_colour named_colours[NAMED_COLOUR_COUNT];

#endif
