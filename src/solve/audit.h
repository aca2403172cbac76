/* Checks that every gem is on some winning run, and that no checkpoint is a dead end. */
#ifndef WALLKICK_SOLVE_AUDIT_H
#define WALLKICK_SOLVE_AUDIT_H

#include "base/diagnostics.h"
#include "solve/search.h"

/*
 * Takes the request and the result of a search for the exit, and adds to the result's effort.
 * Adds each finding as a warning. Returns VERDICT_NO_ROUTE if there was any.
 */
enum verdict audit_run(const struct search_request *request, struct search_result *result,
                       struct diagnostics *findings);

#endif
