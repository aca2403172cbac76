/*
 * Moves the body through the terrain, one axis at a time (rules 1 and 9). Each move is shorter than
 * a tile and stops at the first contact. Velocity is the caller's business.
 */
#ifndef WALLKICK_CORE_COLLIDE_H
#define WALLKICK_CORE_COLLIDE_H

#include "core/terrain.h"

#define COLLIDE_NO_GROUND INT32_MAX

enum bump {
    BUMP_NONE,
    BUMP_SLICK,
    BUMP_STICKY,
};

/* A slope's face does not block: it lifts the body. */
enum bump collide_sideways(struct terrain terrain, struct player *player, int32_t dx);

/* True if a ceiling cut the rise short. */
bool collide_upward(struct terrain terrain, struct player *player, int32_t distance);

/* The highest ground at most distance below the feet, or COLLIDE_NO_GROUND. */
int32_t collide_ground(struct terrain terrain, const struct player *player, int32_t distance,
                       bool on_platforms);

/* The probe: is there a sticky wall on this side of the box, within the tolerance? */
bool collide_probe(struct terrain terrain, struct box body, int32_t side);

bool collide_inside_solid(struct terrain terrain, struct box body);

/* The moving platform that the player stands on, or NULL. Of two, the one ahead counts. */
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
