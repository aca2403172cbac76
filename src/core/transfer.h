/* Carries a game in progress over to an edited level. */
#ifndef WALLKICK_CORE_TRANSFER_H
#define WALLKICK_CORE_TRANSFER_H

#include "core/state.h"

/* How far the edit moved the ground around a cell, by inserting lines or indenting them. */
struct cell transfer_find_shift(const struct level *from, const struct level *to,
                                struct cell around);

/* Keeps position, speed, gems, checkpoint and the state of each object that is still there. */
void transfer_state(const struct level *from, const struct level *to, struct cell shift,
                    struct state *state);

/* If a solid covers the player, moves them to the nearest free place, upward first. */
void transfer_free_player(const struct level *level, struct state *state);

#endif
