/* The tiles and their state. The reader, the rules, the solver and the view share one table. */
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
    TILE_BELT_LEFT,
    TILE_BELT_RIGHT,
    TILE_BELT_UP,
    TILE_BELT_DOWN,
    TILE_LANTERN,
    /* Mechanics take their turns in this order, and these must hear of a lantern's kick. */
    TILE_FLIP_A,
    TILE_FLIP_B,
    TILE_COUNT
};

enum {
    WORLD_MAX_CRUMBLES = 8,
    WORLD_MAX_DARK_LANTERNS = 4,
};

/* How the map has changed in play. Each mechanic owns some of these members. */
struct world {
    uint32_t clock;      /* ticks since the player last appeared; it places the movers */
    uint32_t switches;   /* pressed, one bit for each letter */
    uint32_t open_gates; /* likewise */
    /* The groups of crumbling blocks that have been touched, oldest first. */
    uint16_t crumble_groups[WORLD_MAX_CRUMBLES];
    uint8_t crumble_ages[WORLD_MAX_CRUMBLES];
    uint8_t crumble_count;
    bool flipped;    /* it is the turn of the B blocks */
    bool flip_waits; /* for the player to get out of the blocks whose turn it is */
    /* The lanterns that have been used, oldest first, and the ticks until each is lit again. */
    uint8_t dark_count;
    uint8_t dark_ticks[WORLD_MAX_DARK_LANTERNS];
    uint16_t dark_lanterns[WORLD_MAX_DARK_LANTERNS];
};

extern const struct mechanic gem_mechanic, checkpoint_mechanic, crumble_mechanic, switch_mechanic;
extern const struct mechanic belt_mechanic, lantern_mechanic, flip_mechanic;

/* From SHAPE_BLOCK on, the body cannot overlap it. */
enum shape {
    SHAPE_NONE,
    SHAPE_ONE_WAY,
    SHAPE_BLOCK,
    SHAPE_RISES_RIGHT,
    SHAPE_RISES_LEFT,
};

/* What a touch does to the player. */
enum effect {
    EFFECT_NONE,
    EFFECT_KILL,
    EFFECT_WIN,
    EFFECT_SPRING,
};

/* What a thing is to the player. The view chooses colours by it. */
enum role {
    ROLE_ROCK,
    ROLE_SLICK,
    ROLE_FRAGILE,
    ROLE_DEADLY,
    ROLE_PRIZE,
    ROLE_SPRING,
    ROLE_CHECKPOINT,
    ROLE_ACTIVE_CHECKPOINT,
    ROLE_EXIT,
    ROLE_SIGN,
    ROLE_GATE,
    ROLE_SPENT,
    ROLE_BELT,
    ROLE_LANTERN,
    ROLE_FLIP_A,
    ROLE_FLIP_B,
    ROLE_FLIP_A_AWAY,
    ROLE_FLIP_B_AWAY,
    ROLE_COUNT
};

struct tile_kind {
    char glyph;
    char spent_glyph; /* drawn while its mechanic says that it is spent; 0 if it never is */
    bool named;       /* placed by an object's letter, not by its glyph */
    bool sticky;
    enum shape shape;
    enum effect effect;
    struct {
        uint8_t left, top, right, bottom;
    } inset; /* eighths of the tile, on each side, where the effect does not reach */
    enum role role;
    const char *legend;
    const struct mechanic *mechanic; /* NULL if the tile has no rules or state of its own */
};

extern const struct tile_kind tile_kinds[TILE_COUNT];

#endif
