/* A game state with all that shows it: the player's cell, the dust, the camera and the signs. */
#ifndef WALLKICK_PLAY_ACTOR_H
#define WALLKICK_PLAY_ACTOR_H

#include "view/caption.h"
#include "view/playfield.h"

enum {
    ACTOR_MOST_READINGS = 2
};

/* A sign that the player has come near. Its text stays up for long enough to be read. */
struct reading {
    const char *text; /* the level's own */
    struct cell cell;
    uint32_t ticks_left;
    struct caption caption;
};

struct actor {
    struct state state;
    struct cell cell;
    struct dust dust;
    struct camera camera;
    uint32_t shown_ticks; /* moves on with the cell, so that the clock adds few frames of its own */
    uint32_t earlier_ticks; /* of a speedrun, whose whole seconds are the ones shown */
    struct reading readings[ACTOR_MOST_READINGS]; /* oldest first */
    size_t reading_count;
};

/* Puts the player at a cell, or as near as there is room. A death then leads there too. */
void actor_place(const struct level *level, struct state *state, struct cell cell);

/* Call after putting the player somewhere else. */
void actor_arrive(struct actor *actor, const struct level *level);

/* Call after changing the level under the player, by this shift. The view stays put if it can. */
void actor_adjust(struct actor *actor, const struct level *level, struct cell shift);

/* Call after each step of the state, with its events. */
void actor_follow(struct actor *actor, const struct level *level, unsigned events);

/* After a win nothing is stepped, but its flourish goes on. */
void actor_linger(struct actor *actor);

/* A step with these keys, and then actor_follow. */
unsigned actor_step(struct actor *actor, const struct level *level, uint8_t keys);

/* Hashes that stay the same for as long as the picture does, apart from ticks that have events. */
struct looks {
    uint64_t player; /* with the camera, the clock and the hazards nearby */
    uint64_t surroundings;
};

struct looks actor_looks(const struct actor *actor, const struct level *level);

/* Crops the canvas to what the level needs, and fits the camera to that. */
struct scene actor_scene(struct actor *actor, const struct level *level, struct canvas *canvas);

#endif
