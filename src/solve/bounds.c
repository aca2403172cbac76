#include "solve/bounds.h"

#include "base/array.h"
#include "base/numbers.h"
#include "core/tuning.h"

/* Gates and crumbling blocks may go away, and the body passes through part of a slope's tile. */
bool bounds_always_blocks(enum tile tile)
{
    return tile_kinds[tile].shape == SHAPE_BLOCK && !tile_kinds[tile].spent_glyph;
}

/* A cell's lift is how many rows the player can rise from it, by jumping off what is nearby. */
static uint8_t lift_at(const struct level *level, struct cell cell)
{
    enum {
        JUMP_ROWS = 6,
        SPRING_ROWS = 11
    };
    uint8_t lift = 0;
    for (int32_t row = cell.row - 1; row <= cell.row + 1; row++)
        for (int32_t column = max32(cell.column - 1, 0);
             column <= min32(cell.column + 1, level->columns - 1); column++) {
            const struct tile_kind *kind = &tile_kinds[level_tile(level, column, row)];
            if (kind->effect == EFFECT_SPRING)
                return SPRING_ROWS;
            if (kind->sticky || (row > cell.row && kind->shape != SHAPE_NONE))
                lift = JUMP_ROWS;
        }
    const struct box around =
        box_scaled(box_moved((struct box){-1, -1, 2, 2}, cell.column, cell.row), TILE);
    const struct mover_list near = movers_near(&level->movers, around.left, around.top);
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        if (mover->carries && box_overlaps(mover->sweep, around))
            lift = JUMP_ROWS;
    }
    return lift;
}

struct climb {
    const struct level *level;
    uint8_t *lifts; /* for one row of sky and then the map: 0 if not reached, or the lift plus 1 */
    struct cell *stack;
    size_t depth;
    bool out_of_memory;
};

static void climb_into(struct climb *climb, struct cell cell, int32_t lift)
{
    const struct level *level = climb->level;
    if (lift < 0 || cell.row < -1 || cell.row >= level->rows ||
        bounds_always_blocks(level_tile(level, cell.column, cell.row)))
        return;
    uint8_t *known = &climb->lifts[(cell.row + 1) * level->columns + cell.column];
    if (*known > lift)
        return;
    struct cell *stack = array_make_room(climb->stack, climb->depth, sizeof *stack);
    if (!stack) {
        climb->out_of_memory = true;
        return;
    }
    climb->stack = stack;
    *known = (uint8_t)(max32(lift, lift_at(level, cell)) + 1);
    climb->stack[climb->depth++] = cell;
}

uint32_t bounds_gems_in_reach(const struct level *level)
{
    struct climb climb = {.level = level,
                          .lifts = calloc((size_t)level->rows + 1, (size_t)level->columns)};
    if (!climb.lifts)
        return (uint32_t)level->gem_count;
    climb_into(&climb, level->start, 0);
    while (climb.depth > 0) {
        const struct cell at = climb.stack[--climb.depth];
        const int32_t lift = climb.lifts[(at.row + 1) * level->columns + at.column] - 1;
        climb_into(&climb, (struct cell){at.column, at.row + 1}, 0);
        climb_into(&climb, (struct cell){at.column, at.row - 1}, lift - 1);
        climb_into(&climb, (struct cell){at.column - 1, at.row}, lift);
        climb_into(&climb, (struct cell){at.column + 1, at.row}, lift);
    }
    uint32_t gems = 0;
    for (size_t i = 0; i < level->mark_count; i++) {
        const uint32_t index = level->marks[i].tile_index;
        gems += level->tiles[index] == TILE_GEM &&
                (climb.out_of_memory || climb.lifts[index + (uint32_t)level->columns]);
    }
    free(climb.stack);
    free(climb.lifts);
    return gems;
}
