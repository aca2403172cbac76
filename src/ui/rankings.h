/* Asks the board questions on a worker, one at a time, so that no query runs on the loop. */
#ifndef WALLKICK_UI_RANKINGS_H
#define WALLKICK_UI_RANKINGS_H

#include <uv.h>

#include "records/board.h"
#include "records/catalog.h"

/* Whose run to fetch along with a level's standing. */
enum fetch {
    FETCH_NOBODY,
    FETCH_ABOVE,
    FETCH_LEADER,
    FETCH_NAMED,
};

struct ranking {
    /* The question. */
    uint64_t fingerprint; /* 0 for the overall table */
    enum fetch fetch;
    void (*answered)(void *context, const struct ranking *ranking);
    void *context;
    uint32_t skipped;      /* players before the first that is listed */
    struct course *course; /* if the fingerprint is a speedrun's; it is held until the answer */

    /* The answer. For FETCH_NAMED, the question gives the player of whose. */
    char error[DIAGNOSTIC_SIZE];
    struct standing standing;
    struct placing whose;
    struct level *level;
    struct record record; /* empty if there is no such run */
};

struct rankings {
    uv_loop_t *loop;
    const struct catalog *catalog;
    struct board board;
    struct ranking_job *running, *waiting;
};

/* Is there a board? Someone who has only ever played alone, with no name, has none. */
bool rankings_exist(const struct rankings *rankings);

/* It replaces a waiting question that has the same callback. The level must be in the catalog. */
void rankings_ask(struct rankings *rankings, struct ranking question);

/* Call the first when the loop stops, and the second once its workers have ended. */
void rankings_cancel(struct rankings *rankings);
void rankings_close(struct rankings *rankings);

#endif
