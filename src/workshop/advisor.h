/* The solver inside the running game. It searches on a worker, and only once it has been asked. */
#ifndef WALLKICK_WORKSHOP_ADVISOR_H
#define WALLKICK_WORKSHOP_ADVISOR_H

#include <uv.h>

#include "solve/search.h"
#include "view/status.h"

/* In the order in which they are answered. The rating is always of the whole level. */
enum question {
    QUESTION_ROUTE,
    QUESTION_REACH,
    QUESTION_RATING,
    QUESTION_COUNT,
};

/* Where a search begins, and which controls it uses. */
struct outset {
    struct state state;
    bool by_tapping;
};

struct answer {
    bool wanted, ready;
    bool shown; /* as an overlay */
    struct search_result result;
    uint8_t *overlay;
    char brief[40];               /* for the first row */
    char words[STATUS_TEXT_SIZE]; /* for the last row; empty if there is no more to say */
};

struct advisor {
    uv_loop_t *loop;
    void (*answered)(void *context, enum question question);
    void *context;

    struct level *level;
    struct outset outset;
    struct answer answers[QUESTION_COUNT];
    struct advisor_job *job; /* at most one runs at a time */
};

/*
 * After a save: cancels any search, and asks anew for the route, the rating and any overlay that is
 * shown. The caller keeps its own hold on the level.
 */
void advisor_set_level(struct advisor *advisor, struct level *level, const struct outset *outset);

/* Cancels any search and forgets every answer. */
void advisor_sleep(struct advisor *advisor);

/* Answers that were found from another outset are dropped, and sought again if they are shown. */
void advisor_move(struct advisor *advisor, struct level *level, const struct outset *outset);

/* Call advisor_move first. */
void advisor_ask(struct advisor *advisor, enum question question);

/* NULL unless it is shown and ready. */
const uint8_t *advisor_overlay(const struct advisor *advisor, enum question question);

/* For the first row; empty if nothing was asked. Its parts are split by two spaces. */
void advisor_describe(const struct advisor *advisor, char *out, size_t size);

/* answers.c. The request needs only its level and the means of stopping it. */
void answers_find(enum question question, struct search_request request,
                  const struct outset *outset, struct answer *answer);

#endif
