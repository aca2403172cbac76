/* Warnings of what is unfair to a player, or too easy. */
#ifndef WALLKICK_SOLVE_MODEL_FAIR_H
#define WALLKICK_SOLVE_MODEL_FAIR_H

#include "solve/model_way.h"

/* Of a checkpoint that kills one who sets off at once, and of any respawn that needs a reflex. */
void fair_check_respawns(struct model *model, struct diagnostics *warnings);

/* Of a press that must be made to save the player before the reason for it is on the screen. */
void fair_check_sight(struct model *model, const struct way *way, struct diagnostics *warnings);

/* Of a level that a direction and then a steady beat of Jump wins within so many ticks. */
void fair_check_rhythm(struct model *model, uint32_t most_ticks, struct diagnostics *warnings);

#endif
