/* Finds where a player is stuck for good: in a pit, or by coming back at a checkpoint. */
#ifndef WALLKICK_SOLVE_TRAPS_H
#define WALLKICK_SOLVE_TRAPS_H

#include "solve/survey.h"

/* Checks each of the survey's spots that has not been checked before. */
void traps_find(struct survey *survey);

#endif
