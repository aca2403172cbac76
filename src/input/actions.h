/* Everything that a key can be bound to. */
#ifndef WALLKICK_INPUT_ACTIONS_H
#define WALLKICK_INPUT_ACTIONS_H

#include "base/span.h"

enum action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_STEP_LEFT,
    ACTION_STEP_RIGHT,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_MENU,
    ACTION_GHOST,
    ACTION_BEST,
    ACTION_ACE,
    ACTION_BOARD,
    ACTION_RIVAL,
    ACTION_LEADER,
    ACTION_COMPANY,
    ACTION_SETTINGS,
    ACTION_RELOAD,
    ACTION_ROUTE,
    ACTION_REACH,
    ACTION_RATING,
    ACTION_DEMO,
    ACTION_TRAIL,
    ACTION_INSPECT,
    ACTION_TICK,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
};

enum {
    ACTION_MOVES = 1,       /* it goes to the controls, and starts the clock */
    ACTION_REPEATS = 2,     /* holding its key does it again and again */
    ACTION_FOR_AUTHORS = 4, /* it needs the workshop, which guests do not have */
    ACTION_MOST_KEYS = 4,
};

struct action_kind {
    const char *name;    /* in settings and signs */
    const char *meaning; /* on the help screen */
    unsigned flags;
    uint32_t keys[ACTION_MOST_KEYS]; /* its defaults; hints name the first */
};

/* The last row is for ACTION_NONE. */
extern const struct action_kind action_kinds[ACTION_COUNT + 1];

static inline bool action_has(enum action action, unsigned flag)
{
    return (action_kinds[action].flags & flag) != 0;
}

/* The action if it moves the player, or else ACTION_NONE. */
static inline enum action action_if_move(enum action action)
{
    return action_has(action, ACTION_MOVES) ? action : ACTION_NONE;
}

/* Writes their names in order. */
void actions_list_names(const char *names[static ACTION_COUNT]);

/* ACTION_NONE if no action has this name. */
enum action action_named(struct span name);

#endif
