/* Checks that every gem is on some winning run, and that no checkpoint is a dead end. */
#ifndef WALLKICK_SOLVE_AUDIT_H
#define WALLKICK_SOLVE_AUDIT_H

#include "solve/search.h"

enum finding {
    FINDING_NEVER_REACHED,
    FINDING_NO_WAY_ON, /* reached, but no route to the exit was found from there */
};

typedef void audit_report(void *context, struct cell cell, enum finding finding);

/*
 * Takes the request and the result of a search for the exit, and adds to the result's effort.
 * Reports each finding with the request's context. Returns VERDICT_NO_ROUTE if there was any.
 */
enum verdict audit_run(const struct search_request *request, struct search_result *result,
                       audit_report *report);

#endif
