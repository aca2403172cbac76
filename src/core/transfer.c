#include "core/transfer.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "core/collide.h"

static struct cell shifted(struct cell cell, struct cell shift)
{
    return (struct cell){cell.column + shift.column, cell.row + shift.row};
}

/* Counts the tiles that differ under a shift, the nearest weighing most. */
static int64_t mismatch(const struct level *from, const struct level *to, struct cell around,
                        struct cell shift)
{
    enum {
        COLUMNS = 100,
        ROWS = 30,
        NEAREST_WEIGHT = 1 << 16
    };
    const int32_t end_row = min32(around.row + ROWS, from->rows);
    const int32_t end_column = min32(around.column + COLUMNS, from->columns);
    int64_t total = 0;
    for (int32_t row = max32(around.row - ROWS, 0); row < end_row; row++)
        for (int32_t column = max32(around.column - COLUMNS, 0); column < end_column; column++) {
            const struct cell moved = shifted((struct cell){column, row}, shift);
            const bool inside = moved.column >= 0 && moved.column < to->columns;
            if (level_tile(from, column, row) ==
                (inside ? level_tile(to, moved.column, moved.row) : TILE_AIR))
                continue;
            const int32_t across = column - around.column;
            const int32_t down = row - around.row;
            total += NEAREST_WEIGHT / (16 + across * across + 4 * down * down);
        }
    return total;
}

/* Inserting or indenting lines moves the start, or resizes the map, by the shift. Both are tried.
 */
struct cell transfer_find_shift(const struct level *from, const struct level *to,
                                struct cell around)
{
    const int32_t columns[] = {0, to->start.column - from->start.column,
                               to->columns - from->columns};
    const int32_t rows[] = {0, to->start.row - from->start.row, to->rows - from->rows};
    struct cell best = {0, 0};
    int64_t least = INT64_MAX;
    around.row = clamp32(around.row, 0, from->rows - 1);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        for (size_t k = 0; k < COUNT_OF(columns) && least > 0; k++) {
            const struct cell shift = {columns[k], rows[i]};
            const int64_t score = mismatch(from, to, around, shift);
            /* Each shift after the first must be clearly better: staying put is the safer error. */
            if (score < least - least / 2) {
                least = score;
                best = shift;
            }
        }
    return best;
}

/* The tile may lie on either side of the inserted lines, so both places are tried. */
bool edit_follow(const struct edit *edit, struct cell *cell, enum tile tile)
{
    const struct cell moved = shifted(*cell, edit->shift);
    if (level_tile(edit->to, moved.column, moved.row) == tile)
        *cell = moved;
    return level_tile(edit->to, cell->column, cell->row) == tile;
}

/* Stands the player in a tile if it is clear and harmless, keeping x where the body then fits. */
static bool try_cell(struct terrain terrain, struct player *player, struct cell cell)
{
    const struct tile_kind *kind = terrain_kind(terrain, cell.column, cell.row);
    if (kind->shape >= SHAPE_BLOCK || kind->effect == EFFECT_KILL ||
        cell.row >= terrain.level->rows)
        return false;
    player->y = (cell.row + 1) * TILE;
    if (tile_of(player->x) != cell.column || collide_inside_solid(terrain, player_box(player)))
        player->x = cell.column * TILE + TILE / 2;
    return true;
}

static void move_to_free_cell(struct terrain terrain, struct player *player)
{
    struct cell from = player_cell(player);
    from.column = clamp32(from.column, 0, terrain.level->columns - 1);
    from.row = min32(from.row, terrain.level->rows - 1);
    /* Tries ever larger diamonds of cells, top first. The sky is always free, so this ends. */
    for (int32_t distance = 0;; distance++)
        for (int32_t down = -distance; down <= distance; down++) {
            const int32_t across = (distance - abs(down)) * player->facing;
            if (try_cell(terrain, player, shifted(from, (struct cell){-across, down})) ||
                try_cell(terrain, player, shifted(from, (struct cell){across, down})))
                return;
        }
}

void transfer_free_player(const struct level *level, struct state *state)
{
    struct player *player = &state->player;
    const struct terrain terrain = {level, &state->world};
    if (collide_inside_solid(terrain, player_box(player)))
        move_to_free_cell(terrain, player);
    const bool supported = collide_ground(terrain, player, 0, true) != COLLIDE_NO_GROUND ||
                           platform_underfoot(level, player, state->world.clock);
    player->grounded = player->grounded && supported;
    if (player->touching_wall &&
        !collide_probe(terrain, player_box(player), player->touching_wall)) {
        player->touching_wall = 0;
        player->using_wall = false;
        player->grip_ticks = 0;
    }
}

void transfer_state(const struct level *from, const struct level *to, struct cell shift,
                    struct state *state)
{
    const struct state old = *state;
    const bool alike = level_plays_like(from, to);
    const struct edit edit = {from, to, &old, alike ? (struct cell){0, 0} : shift, alike};
    struct player *player = &state->player;
    player->x += edit.shift.column * TILE;
    player->y += edit.shift.row * TILE;
    state->world = (struct world){.clock = old.world.clock};
    if (!alike)
        state->progress =
            (struct progress){old.progress.ticks, old.progress.deaths, to->start, 0, {0}};
    for (const struct mechanic *const *each = to->mechanics; *each; each++)
        if ((*each)->carry)
            (*each)->carry(&edit, state);
    if (alike)
        return; /* the run may still set a record, so it must stay just what its keys give */
    player->y = clamp32(player->y, -LEVEL_MAX_ROWS * TILE, (to->rows + 1) * TILE);
    transfer_free_player(to, state);
}
