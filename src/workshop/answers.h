/* Works out the advisor's answers, and words them. It runs on a worker. */
#ifndef WALLKICK_WORKSHOP_ANSWERS_H
#define WALLKICK_WORKSHOP_ANSWERS_H

#include "workshop/advisor.h"

/* The request needs only its level and the means of stopping it. */
void answers_find(enum question question, struct search_request request,
                  const struct outset *outset, struct answer *answer);

#endif
