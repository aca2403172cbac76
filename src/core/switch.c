/* Switches and gates. A touched switch opens its gates for the rest of the run. */
#include "core/mechanic.h"

static bool is_spent(const struct level *level, const struct world *world, struct cell cell)
{
    const bool is_gate = level_tile(level, cell.column, cell.row) == TILE_GATE;
    const uint32_t letters = is_gate ? world->open_gates : world->switches;
    return (letters >> level_mark(level, cell.column, cell.row) & 1) != 0;
}

static unsigned press(const struct level *level, struct state *state, struct cell cell)
{
    if (level_tile(level, cell.column, cell.row) != TILE_SWITCH)
        return 0;
    const uint16_t letter = level_mark(level, cell.column, cell.row);
    state->world.switches |= UINT32_C(1) << letter;
    state->world.open_gates |= level->objects[letter].opens;
    return EVENT_SWITCH;
}

/* Which switch opened a gate makes no difference to a route. */
static uint64_t key(const struct level *level, const struct state *state, uint32_t phase_ticks,
                    bool thorough)
{
    (void)level, (void)phase_ticks, (void)thorough;
    return state->world.open_gates;
}

/* The same switches are pressed again, and open whichever gates the new file gives them. */
static void carry(const struct edit *edit, struct state *state)
{
    for (size_t i = 0; i < edit->to->mark_count; i++) {
        const struct mark *mark = &edit->to->marks[i];
        const struct cell cell = level_cell(edit->to, mark->tile_index);
        if (edit->to->tiles[mark->tile_index] != TILE_SWITCH)
            continue;
        /* An edit that leaves play alone may still have given a switch another letter. */
        const uint16_t was = edit->alike ? level_mark(edit->from, cell.column, cell.row) : mark->id;
        if (edit->old->world.switches >> was & 1)
            press(edit->to, state, cell);
    }
}

const struct mechanic switch_mechanic = {"switches and gates",   WORLD_PART(switches, open_gates),
                                         .outlives_death = true, .is_spent = is_spent,
                                         .touch = press,         .key = key,
                                         .carry = carry};
