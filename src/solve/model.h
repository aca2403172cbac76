/*
 * The model player: a practised person with tap controls, whose presses land a little off their
 * mark.
 *
 * It learns a level by filling a table of coarse states, outward from the solver's route
 * (model_table.c), and working out what each is worth (model_worth.c). Worth is the chance of
 * reaching the exit without a death, shrunk a little for each tick that this takes. So one number
 * weighs risk against time: a win is worth 1, and a death 0.
 *
 * The table is too coarse to time a press by, so play is on the real physics (model_aim.c). From
 * the exact state the model tries presses at each coming tick, and looks up the worth of where
 * they lead. It blurs each curve of worth with its timing error, and aims at the highest point. A
 * state that the table lacks is added on the spot.
 *
 * Only +, -, * and / are used on worths, so every compiler gives the same figures.
 */
#ifndef WALLKICK_SOLVE_MODEL_H
#define WALLKICK_SOLVE_MODEL_H

#include "solve/model_body.h"
#include "solve/rate.h"

enum {
    MODEL_MOST_ERROR = 16, /* ticks, either way */
    MODEL_HORIZON = 600,   /* the most ticks that it looks ahead */
    MODEL_LOSS_TICKS = 2 * TICKS_PER_SECOND,
    MODEL_MOMENTS = 9,
    MODEL_MOMENT_TICKS = 3,
    /* A press cannot come before the pace allows, so one aimed right then would be mostly exact. */
    MODEL_EARLIEST_AIM = MODEL_MOMENT_TICKS,
    WAY_WIDEST_TICKS = RATE_WIDEST_WINDOW_MS * TICKS_PER_SECOND / 1000,
};

/* What sort of player the model is. */
struct temper {
    int32_t error_ms;    /* the standard deviation of a press */
    int32_t death_ticks; /* it would as soon lose this long as die */
    int32_t press_ticks; /* it makes no press that saves less than this */
    bool wary;           /* it shuns a setback of MODEL_LOSS_TICKS nearly as it does a death */
};

/* A temper, worked out into factors of worth. */
struct manner {
    double after_press;
    double setback; /* a press that keeps less than this share of its aim's worth has failed */
    int32_t pace;   /* the least ticks between presses */
    int32_t reach;  /* the greatest error, in ticks */
    double odds[2 * MODEL_MOST_ERROR + 1]; /* of each error, from -MODEL_MOST_ERROR up */
    double left_after[2 * MODEL_HORIZON];  /* the share of a worth that outlasts so many ticks */
};

/* The first nodes stand for outcomes. */
enum {
    NODE_DEAD,
    NODE_WON,
    NODE_FIRST
};

/* The first body that was found with some key stands for all that have it. */
struct sample {
    struct player player;
    struct world world;
    struct tap tap;
};

struct model_node {
    uint32_t moments[MODEL_MOMENTS]; /* where it coasts to, starting with itself */
    uint32_t after[PRESS_COUNT];     /* where each press leads, by the time that another may come */
    uint8_t useful;                  /* a bit for each press that does something */
    bool explored;
    bool doomed; /* it dies within its moments unless something is pressed */
};

struct worth {
    double fresh;    /* when it has only just become free to press */
    double waiting;  /* when it has been free for a while, so that a press may also come early */
    double pressing; /* likewise, if the next press is aimed at the middle of its nearest moments */
};

/* A press, and the tick that it is meant for. PRESS_NONE waits that long. */
struct aim {
    enum press press;
    int32_t tick;
    double worth;
};

struct model {
    const struct rate_request *request;
    const struct level *level;
    struct manner manner;
    struct coarseness coarseness;
    struct effort effort;
    enum verdict verdict; /* VERDICT_ROUTE until something stops the work */

    uint32_t count;
    struct sample *samples;
    struct model_node *nodes;
    struct worth *worths;
    uint8_t *steers; /* for each node, the fewest presses in mid-air that are known to lead there */
    uint32_t *order; /* of the nodes, from far from the exit to near it; later ones just follow */
    struct slot *slots;
    uint32_t slot_count;
    uint32_t edition; /* goes up whenever a worth may have changed */

    struct outlook *outlook; /* model_aim's working space */
};

/* What a press that was meant to be worth so much counts for, when it turns out otherwise. */
static inline double manner_judge(const struct manner *manner, double meant, double worth)
{
    return worth < meant * manner->setback ? worth / 2 : worth;
}

/* model_worth.c. */
void manner_init(struct manner *manner, int32_t pace, struct temper temper);

/* Works out the worth of each node from this one on, in the model's present manner. */
void model_value(struct model *model, uint32_t first);

/* model_order.c. Sorts the order of a table that has just been filled. */
void model_sort(struct model *model);

/* model_table.c. Fills a new table, nearest to the route first. A lean one stops sooner. */
void model_explore(struct model *model, const struct tape *route, bool lean);

/* Adds and values a few states that follow from one that the table has not explored. */
void model_explore_from(struct model *model, const struct body *body, uint32_t most_nodes);

/* NODE_DEAD if it has none. */
uint32_t model_find(const struct model *model, const struct body *body);

/* Counts work, and asks whether to go on. */
bool model_goes_on(struct model *model, uint32_t ticks);

/* As calloc. If memory runs out, the verdict says so, which stops the work. */
void *model_allocate(struct model *model, size_t count, size_t size);

void model_free(struct model *model);

/* model_aim.c. The best next press for a body that is free to make one. Worth 0 means no way on. */
struct aim model_aim(struct model *model, const struct body *body);

/*
 * The same, but content with the first press that it finds to be worth more than enough. Until the
 * body has a foothold, only the presses with a bit in in_flight are allowed.
 */
struct aim model_aim_above(struct model *model, const struct body *body, unsigned in_flight,
                           double enough);

/* What the model remembers of one life, to notice when it is going in circles. All 0 to begin. */
struct life {
    uint32_t recent[32]; /* the nodes at which it last chose a press */
    uint32_t choices;
    double best; /* the greatest worth so far */
    uint32_t best_at;
};

/*
 * Notes a choice, and thinks again if the model has been here before. A circle means that the table
 * promises more than the real physics gives, so the promise is lowered. False if it is lost.
 */
bool model_review(struct model *model, struct life *life, const struct body *body, struct aim *aim);

#define ANY_PRESS ((1U << PRESS_COUNT) - 1)

/* model_way.c. One press on a way through the level. */
struct way_press {
    struct body from; /* at the press before, which is still to take effect */
    struct aim aim;   /* its tick counts from then */
    enum press next;
    int32_t window_ticks; /* at most WAY_WIDEST_TICKS */
    int32_t last_tick;    /* of the window, counted like the aim's */
    bool can_wait;        /* the window goes on beyond that */
};

static inline int32_t way_ms(int32_t ticks)
{
    return (ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
}

struct way {
    struct way_press *presses; /* the caller frees it */
    size_t count;              /* 0 if the model found no way */
};

struct way way_find(struct model *model);

/* Fills in the windows, and returns the narrowest. It gives up at one no wider than to_beat. */
int32_t way_measure(struct way *way, struct model *model, int32_t to_beat);

/* The body so many ticks after the press before this one. */
struct body way_body_at(const struct way_press *press, const struct level *level, int32_t tick);

/* model_runs.c. Fills in the rating's finished, median_ticks, deaths, death_cells and good_run. */
void model_play_runs(struct model *model, struct rating *rating);

/* model_fair.c. Warns of a respawn that needs a reflex, or kills one who sets off at once. */
void fair_check_respawns(struct model *model, struct diagnostics *warnings);

/* Warns of a press that must be made to save the player before its reason is on the screen. */
void fair_check_sight(struct model *model, const struct way *way, struct diagnostics *warnings);

/* Warns of a level that a direction and then a steady beat of Jump wins within so many ticks. */
void fair_check_rhythm(struct model *model, uint32_t most_ticks, struct diagnostics *warnings);

#endif
