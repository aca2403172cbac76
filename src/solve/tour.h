/*
 * Looks for one winning run that takes every gem, by short searches from each gem to the next. When
 * a gem has been left behind, it goes back to an earlier stop and takes that gem sooner. Such
 * failures are only hints: a fault is reported only after a search from the very start.
 */
#ifndef WALLKICK_SOLVE_TOUR_H
#define WALLKICK_SOLVE_TOUR_H

#include "solve/survey.h"

/* Covers the gems that the survey has listed. False if it added a finding. */
bool tour_find(struct survey *survey);

#endif
