/* How moving platforms catch and carry the player. They hold from above only, like '='. */
#ifndef WALLKICK_CORE_PLATFORM_H
#define WALLKICK_CORE_PLATFORM_H

#include "core/terrain.h"

/* The platform that the player stands on at this time, or NULL. Of two, the one ahead counts. */
const struct mover *platform_underfoot(const struct level *level, const struct player *player,
                                       uint32_t clock);

/* Moves a rider sideways with the platform. Returns how far the ground may have sunk meanwhile. */
int32_t platform_carry(struct terrain terrain, struct player *player);

/*
 * Stands the player on a platform whose top was under the feet, then at old_y, and is now at most
 * reach below them. One that would press the player into a ceiling passes through instead.
 */
bool platform_catch(struct terrain terrain, struct player *player, int32_t old_y, int32_t reach);

#endif
