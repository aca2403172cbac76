/*
 * The audit looks for faults in a level other than having no route. It surveys where a player can
 * get to (survey.h), and then looks for places that leave one stuck (traps.c), for a run that takes
 * every gem (tour.c), for what was never reached (missed.c), and for a run that meets the par.
 */
#ifndef WALLKICK_SOLVE_AUDIT_H
#define WALLKICK_SOLVE_AUDIT_H

#include "base/diagnostics.h"
#include "solve/search.h"

/*
 * Takes the request and the result of a search for the exit, and adds to the result's effort.
 * Adds each fault as a warning, and each open question as one that begins "undecided:". Returns the
 * limit that left a question open or, if there was none, VERDICT_NO_ROUTE for a level with a fault.
 */
enum verdict audit_run(const struct search_request *request, struct search_result *result,
                       struct diagnostics *findings);

#endif
