/* The model's runs through a level, with its errors of timing. */
#ifndef WALLKICK_SOLVE_MODEL_RUNS_H
#define WALLKICK_SOLVE_MODEL_RUNS_H

#include "solve/model.h"

/* Fills in the rating's finished, median_ticks, deaths, death_cells and good_run. */
void model_play_runs(struct model *model, struct rating *rating);

#endif
