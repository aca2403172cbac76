#include "view/sprite.h"

#include "base/numbers.h"
#include "core/collide.h"

static bool is_free(struct terrain terrain, struct cell cell)
{
    return terrain_shape(terrain, cell.column, cell.row) < SHAPE_BLOCK;
}

struct box sprite_of_mover(const struct mover *mover, uint32_t clock)
{
    const struct box box = mover_box(mover, clock);
    const int32_t left = tile_of(box.left + TILE / 2);
    /* A platform's row rounds as a rider's feet do, so the two stay together. */
    const int32_t top = tile_of(box.top + (mover->carries ? TILE - 1 : TILE / 2));
    return (struct box){left, top, left + (box.right - box.left) / TILE, top + 1};
}

struct look sprite_of_tile(const struct level *level, const struct state *state, struct cell cell)
{
    const struct tile_kind *kind = &tile_kinds[level_tile(level, cell.column, cell.row)];
    if (kind->mechanic && kind->mechanic->look)
        return kind->mechanic->look(level, state, cell);
    if (terrain_kind((struct terrain){level, &state->world}, cell.column, cell.row) != kind)
        return (struct look){kind->spent_glyph, ROLE_SPENT};
    return (struct look){kind->glyph, kind->role};
}

uint64_t sprite_hash_tiles(const struct level *level, const struct state *state, struct box view)
{
    uint64_t hash = 0;
    const int32_t end = level->mechanics[0] ? min32(view.right, level->columns) : 0;
    for (int32_t row = max32(view.top, 0); row < min32(view.bottom, level->rows); row++)
        for (int32_t column = max32(view.left, 0); column < end; column++)
            if (tile_kinds[level->tiles[row * level->columns + column]].mechanic) {
                const struct look look = sprite_of_tile(level, state, (struct cell){column, row});
                hash = hash_mix(hash, look.role << 8 | (uint8_t)look.character);
            }
    return hash;
}

/* The ground in a column is the feet's own tile if that is a slope, or else the one below. */
static bool stand_in_column(struct terrain terrain, struct cell *cell)
{
    if (!is_free(terrain, *cell))
        cell->row--;
    return is_free(terrain, *cell) &&
           terrain_shape(terrain, cell->column, cell->row + 1) != SHAPE_NONE;
}

static struct cell standing_cell(struct terrain terrain, const struct player *player,
                                 struct cell feet)
{
    const struct box body = player_box(player);
    const struct mover *platform = platform_underfoot(terrain.level, player, terrain.world->clock);
    if (platform) {
        const struct box deck = sprite_of_mover(platform, terrain.world->clock);
        const int32_t along = tile_of(player->x - mover_box(platform, terrain.world->clock).left);
        const struct cell aboard = {clamp32(deck.left + along, deck.left, deck.right - 1),
                                    feet.row};
        if (is_free(terrain, aboard))
            return aboard;
    }
    struct cell centre = feet;
    struct cell corner = {tile_of(body.left) + tile_of(body.right - 1) - feet.column, feet.row};
    return stand_in_column(terrain, &centre) || !stand_in_column(terrain, &corner) ? centre
                                                                                   : corner;
}

struct cell sprite_cell(const struct level *level, const struct state *state)
{
    const struct terrain terrain = {level, &state->world};
    const struct player *player = &state->player;
    struct cell cell = {tile_of(player->x), tile_of(player->y - 1)};
    if (player->grounded)
        return standing_cell(terrain, player, cell);
    const bool hangs_by_head =
        player->using_wall &&
        !terrain_kind(terrain, cell.column + player->touching_wall, cell.row)->sticky;
    if (hangs_by_head || !is_free(terrain, cell))
        cell.row = tile_of(player_box(player).top);
    cell.row = min32(cell.row, level->rows - 1); /* a fall out of the map ends in view */
    return cell;
}

struct cell sprite_follow(const struct level *level, const struct state *state, unsigned events,
                          struct cell before)
{
    const struct cell cell = sprite_cell(level, state);
    if (state->player.vy >= 0)
        return cell;
    const bool took_off = (events & (EVENT_JUMP | EVENT_KICK)) != 0;
    const struct cell ahead = {cell.column, min32(cell.row, before.row - took_off)};
    return is_free((struct terrain){level, &state->world}, ahead) ? ahead : cell;
}
