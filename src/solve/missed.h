/* The gems and checkpoints that the survey did not reach. */
#ifndef WALLKICK_SOLVE_MISSED_H
#define WALLKICK_SOLVE_MISSED_H

#include "solve/survey.h"

/* Reports those that are walled in, which takes no search. */
void missed_report_sealed(struct survey *survey);

/* Searches for the others, and reports those that it cannot reach. */
void missed_seek(struct survey *survey);

#endif
