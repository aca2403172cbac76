/*
 * One player's go at a level, with the ghosts that race it. It knows nothing of the loop, the
 * terminal or the screens: a tick returns its events, and the caller decides what follows.
 */
#ifndef WALLKICK_PLAY_RUN_H
#define WALLKICK_PLAY_RUN_H

#include "format/record.h"
#include "play/actor.h"

enum {
    RUN_MOST_SPLITS = 64
};

/* An earlier run, played again beside the player. */
struct ghost {
    struct playback playback; /* it owns the tape */
    struct state state;
    struct cell cell;
    const char *name; /* or NULL */
    bool running;
};

/* All zero has no level. */
struct run {
    /* These last from one restart to the next. */
    struct level *level;
    struct record record;
    struct cell home;     /* where a restart puts the player */
    const char *handicap; /* why no run can set a record, or NULL */
    bool ghosts_hidden;
    size_t most_key_changes; /* in a run that sets a record; 0 for no limit */
    struct tape rival;       /* a run to race besides the best one, or empty */
    char rival_name[40];

    struct actor actor;
    struct ghost *ghosts;
    size_t ghost_count;
    struct tape tape;
    bool started;           /* the clock waits for the first key */
    bool taping;            /* the tape is still following this run from the level's start */
    const char *disallowed; /* why this run can set no record, or NULL */
    struct cell checkpoints_passed[RUN_MOST_SPLITS];
    size_t split_count;
    uint32_t earlier_best; /* after a win: the best time before it, or 0 */
};

static inline bool run_is_under_way(const struct run *run)
{
    return run->level && run->actor.state.progress.ticks > 0 && !run->actor.state.player.won;
}

/* Begins a closed run on a level. It takes its own hold on that, and copies the record. */
void run_open(struct run *run, struct level *level, const struct record *record);

/* Begins again from home, with the best run as a ghost. */
void run_restart(struct run *run);

/* Copies the tape, which begins at the level's start. The name may be NULL, and must last. */
void run_add_ghost(struct run *run, const struct tape *tape, const char *name);

/* Copies both. The rival runs from the next restart, for as long as the level plays the same. */
void run_set_rival(struct run *run, const struct tape *tape, const char *name);

/* Returns the events. A win that counts goes into the record. */
unsigned run_tick(struct run *run, uint8_t keys);

/*
 * Call after a tick with EVENT_CHECKPOINT. Gives the time at which the best run first got there. It
 * is 0 if that never did, if this run has been there before, or if it can set no record.
 */
uint32_t run_note_checkpoint(struct run *run);

/* Puts the player at a cell, which is also where a death then leads. */
void run_teleport(struct run *run, struct cell cell);

/* Carries the run over to an edited level. True if the edit made it begin again. */
bool run_change_level(struct run *run, struct level *level, const struct record *record);

/* Keeps the handicap, the camera's size and whether ghosts are hidden. */
void run_close(struct run *run);

void ghost_step(struct ghost *ghost, const struct level *level);

bool ghost_is_seen(const struct run *run, const struct ghost *ghost);

#endif
