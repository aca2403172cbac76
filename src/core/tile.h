/* The one table of tiles, shared by the reader, the rules and the view. */
#ifndef WALLKICK_CORE_TILE_H
#define WALLKICK_CORE_TILE_H

#include <stdbool.h>
#include <stdint.h>

enum tile {
    TILE_AIR,
    TILE_SOLID,
    TILE_SLICK,
    TILE_SLOPE_RIGHT,
    TILE_SLOPE_LEFT,
    TILE_ONE_WAY,
    TILE_SPIKE_UP,
    TILE_SPIKE_DOWN,
    TILE_SPIKE_LEFT,
    TILE_SPIKE_RIGHT,
    TILE_GEM,
    TILE_CHECKPOINT,
    TILE_START,
    TILE_EXIT,
    TILE_SPRING,
    TILE_CRUMBLE,
    TILE_SIGN,
    TILE_SWITCH,
    TILE_GATE,
    TILE_COUNT
};

/* From SHAPE_BLOCK on, the body cannot overlap it. */
enum shape {
    SHAPE_NONE,
    SHAPE_ONE_WAY,
    SHAPE_BLOCK,
    SHAPE_RISES_RIGHT,
    SHAPE_RISES_LEFT,
};

enum effect {
    EFFECT_NONE,
    EFFECT_KILL,
    EFFECT_GEM,
    EFFECT_CHECKPOINT,
    EFFECT_WIN,
    EFFECT_SPRING,
    EFFECT_SWITCH,
};

enum colour {
    COLOUR_PLAIN,
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_YELLOW,
    COLOUR_MAGENTA,
    COLOUR_CYAN,
    COLOUR_COUNT
};

struct tile_kind {
    char glyph;
    char spent_glyph; /* once taken, pressed, opened or crumbled; 0 if it never changes */
    bool named;       /* placed by an object's letter, not by its glyph */
    bool sticky;
    enum shape shape;
    enum effect effect;
    struct {
        uint8_t left, top, right, bottom;
    } inset; /* eighths of the tile, on each side, where the effect does not reach */
    enum colour colour;
    const char *legend;
};

extern const struct tile_kind tile_kinds[TILE_COUNT];

#endif
