/* How finely a search tells states apart. States with one key count as the same state. */
#ifndef WALLKICK_SOLVE_GRAIN_H
#define WALLKICK_SOLVE_GRAIN_H

#include "core/state.h"

struct grain {
    uint32_t move_ticks;   /* how long keys are held between choices */
    int32_t per_tile;      /* positions told apart within a tile, each way */
    int32_t per_run_speed; /* likewise, speeds between rest and a run */
    uint32_t phase_ticks;  /* for movers and crumbling blocks */
    bool thorough;         /* tries every move, and heeds every mover nearby */
};

enum {
    GRAIN_COUNT = 3
};

/* From coarse to fine. */
extern const struct grain grains[GRAIN_COUNT];

static inline uint64_t speed_class(int32_t speed, int32_t per_run_speed)
{
    const int32_t scaled = speed * per_run_speed;
    return (uint8_t)((scaled + (speed < 0 ? -RUN_SPEED : RUN_SPEED) / 2) / RUN_SPEED);
}

uint64_t grain_key(const struct grain *grain, const struct level *level, const struct state *state);

/* These add the state of one mechanic, or of all that the level has, to a key. */
uint64_t grain_mix_mechanic(uint64_t key, const struct mechanic *mechanic,
                            const struct level *level, const struct state *state,
                            uint32_t phase_ticks, bool thorough);
uint64_t grain_mix_world(uint64_t key, const struct level *level, const struct state *state,
                         uint32_t phase_ticks, bool thorough);

#endif
