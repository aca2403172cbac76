/* The one way to advance a game. Play, replay, ghost, trace and solver all come through here. */
#ifndef WALLKICK_CORE_STEP_H
#define WALLKICK_CORE_STEP_H

#include "core/terrain.h"

void step_begin(const struct level *level, struct state *state);

/* Puts the player at rest in a tile, centred, with the feet on its bottom edge. */
void step_place(const struct level *level, struct state *state, struct cell cell);

/* Brings the player back at the last checkpoint, and resets what does not outlive a death. */
void step_respawn(const struct level *level, struct state *state);

/* Runs one tick with these keys held, and returns its events. A won game no longer changes. */
unsigned step(const struct level *level, struct state *state, uint8_t keys);

/* The first phase of a step: the player's own movement. Returns its events. */
unsigned step_movement(struct terrain terrain, struct player *player, uint8_t keys);

/* The same kick as off a wall, toward -1 or 1. Returns its event. */
unsigned step_kick_in_air(struct player *player, int32_t direction);

/* "ground", "air", "wall", "dead" or "won". */
const char *step_state_name(const struct player *player);

#endif
