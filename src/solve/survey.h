/* What the parts of an audit share: its searches, what they have come across, and its findings. */
#ifndef WALLKICK_SOLVE_SURVEY_H
#define WALLKICK_SOLVE_SURVEY_H

#include "base/diagnostics.h"
#include "solve/search.h"

/* What is known of a spot. */
enum {
    SPOT_CHECKED = 1 << 0,
    SPOT_ESCAPES = 1 << 1,  /* the player can win or die from it */
    SPOT_WINS = 1 << 2,     /* the player can win from it without dying */
    SPOT_IN_PIT = 1 << 3,   /* in a pit that has been reported */
    SPOT_STRANDED = 1 << 4, /* reached from a checkpoint that has been reported */
    SPOT_SPREAD = 1 << 5,   /* the ways on from it have been surveyed */
};

/*
 * A foothold is a tile that the player can stand in, with the map in some condition, such as with
 * one gate open. A comeback is a checkpoint, with the changes to the map that outlive a death. For
 * each of these spots the survey keeps the first state in which real keys got there.
 */
struct spot {
    uint64_t key;     /* of the tile, and the changes to the map that outlive a death */
    uint64_t variant; /* of the other changes */
    struct player player;
    struct world world;
    struct cell checkpoint;
    uint32_t last_search; /* that came across it */
    uint8_t known;
    bool is_comeback;
};

/* One tick of a search. */
struct sight {
    const struct level *level;
    const struct state *state;
    unsigned events;
    const struct spot *foothold; /* or NULL */
    void *subject;               /* the question's */
};

static inline bool sight_will_win(const struct sight *sight)
{
    return (sight->events & EVENT_WIN) || (sight->foothold && (sight->foothold->known & SPOT_WINS));
}

/* Can the player get from this state to a tick that has_arrived accepts? */
struct question {
    const struct state *from;
    enum goal goal; /* it steers, and the answer is no if it cannot be reached */
    struct cell waypoint;
    bool (*has_arrived)(const struct sight *sight); /* asked once any waypoint has been passed */
    void *subject;
    uint64_t patience; /* in states, or 0 to leave the limit to the search */
    bool supposed;     /* no keys are known to lead to from, so what is found is not kept */
};

struct survey {
    const struct search_request *request;
    const struct level *level;
    struct state first;
    struct effort effort;
    struct diagnostics *findings;
    enum verdict verdict; /* the worst so far */
    bool stopped;         /* by the request's keep_going */

    uint8_t *reached; /* a chart, with 1 where the body has been */
    struct spot *spots;
    uint32_t spot_count;
    uint32_t spread_count;            /* of the spots that survey_spread has dealt with */
    uint32_t *slots;                  /* a hash table of the spots' numbers plus 1 */
    bool is_cut_short;                /* a limit has kept it from spreading */
    struct cell gems[LEVEL_MAX_GEMS]; /* in the order in which they were first touched */
    size_t gem_count;
    bool gem_is_listed[LEVEL_MAX_GEMS];

    uint32_t searches;
    unsigned met; /* what is known of the footholds that the last search came across */
};

/* False if memory ran out. Either way, survey_free must follow. */
bool survey_init(struct survey *survey, const struct search_request *request,
                 struct diagnostics *findings);
void survey_free(struct survey *survey);

/*
 * Plays on in every way from the first state, until that has long led to no new tile. Then does the
 * same from each foothold that this has not covered. With movers, no search could try everything.
 */
void survey_spread(struct survey *survey);

/* Given VERDICT_ROUTE, it fills in end unless that is NULL. */
enum verdict survey_ask(struct survey *survey, struct question question, struct state *end);

/* Adds the footholds of a route from the first state. */
void survey_add_route(struct survey *survey, const struct tape *route);

/* Runs an ordinary search within the audit's time limit. The caller frees the route. */
void survey_search(struct survey *survey, struct search_request request,
                   struct search_result *result);

/* The known foothold that the player is on, or NULL. */
struct spot *survey_foothold(const struct survey *survey, const struct state *state,
                             unsigned events);

/* Tells apart the changes to the map that outlive a death, or else the other changes. */
uint64_t survey_world_key(const struct level *level, const struct state *state, bool lasting);

uint64_t survey_comeback_key(const struct level *level, const struct state *state);

/* The spot's state, with nothing collected. */
struct state spot_state(const struct spot *spot);

/* Where a cell is in the file. One in the sky is given the map's first row. */
struct place survey_place(const struct survey *survey, struct cell cell);

/* Adds a fault, given VERDICT_NO_ROUTE, or else the question that the verdict left open. */
void survey_report(struct survey *survey, enum verdict verdict, struct place place,
                   const char *format, ...) PRINTF_LIKE(4, 5);

/* traps.c. Checks each of the survey's spots that has not been checked before. */
void traps_find(struct survey *survey);

/* tour.c. Looks for one run that takes all the gems listed so far. False if it added a finding. */
bool tour_find(struct survey *survey);

/* missed.c. Reports the gems and checkpoints that are walled in, which takes no search. */
void missed_report_sealed(struct survey *survey);

/* Searches for the others, and reports those that it cannot reach. */
void missed_seek(struct survey *survey);

#endif
