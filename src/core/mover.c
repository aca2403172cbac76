#include "core/mover.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "core/collide.h"

enum {
    /* Small chunks make a step's lists short, but a large level would need too many of them. */
    SMALL_CHUNK_SHIFT = 1,
    LARGE_CHUNK_SHIFT = 4,
    MOST_TILES_IN_SMALL_CHUNKS = 65536,
    MOST_MOVERS_IN_SMALL_CHUNKS = 256,
    CLOSE_TILES = 4,
    /* No platform that is farther above or below the feet can touch the body in a tick. */
    PLATFORM_CONTACT = 2 * TILE,
    /* As with a spike, a near miss does not kill: a hazard must be this far into the body. */
    HAZARD_DEPTH = TILE / 4,
};

/* Each chunk has three lists. A step reads only the short ones, of movers that it could touch. */
enum list {
    LIST_NEAR,
    LIST_PLATFORMS,
    LIST_HAZARDS,
    LIST_COUNT
};

struct mover mover_make(struct box home, struct track track, bool carries)
{
    const struct box far = box_moved(home, track.right, track.down);
    const struct box sweep = {min32(home.left, far.left), min32(home.top, far.top),
                              max32(home.right, far.right), max32(home.bottom, far.bottom)};
    const int32_t travel_ticks = (abs(track.right + track.down) + track.speed - 1) / track.speed;
    return (struct mover){
        home, track, carries, sweep, travel_ticks + (carries ? PLATFORM_PAUSE_TICKS : 0), 0};
}

/* Ticks since it last left home. */
static uint32_t mover_phase(const struct mover *mover, uint32_t clock)
{
    return clock % mover_period(mover);
}

/* Inline, as a step calls it for each mover nearby. */
static inline struct box box_at(const struct mover *mover, uint32_t clock)
{
    const struct track *track = &mover->track;
    const int32_t length = abs(track->right + track->down);
    const int32_t leg = mover->leg_ticks;
    const int32_t phase = (int32_t)mover_phase(mover, clock);
    const int32_t gone = phase < leg ? min32(phase * track->speed, length)
                                     : max32(length - (phase - leg) * track->speed, 0);
    return box_moved(mover->home, clamp32(track->right, -gone, gone),
                     clamp32(track->down, -gone, gone));
}

struct box mover_box(const struct mover *mover, uint32_t clock)
{
    return box_at(mover, clock);
}

static int32_t chunk_of(const struct movers *movers, int32_t units, int32_t chunks)
{
    return min32((int32_t)((uint32_t)max32(units, 0) / TILE >> movers->chunk_shift), chunks - 1);
}

static uint32_t *list_start(const struct movers *movers, enum list list, int32_t column,
                            int32_t row)
{
    return &movers->chunk_starts[(row * movers->chunk_columns + column) * LIST_COUNT + (int)list];
}

static inline struct mover_list listed(const struct movers *movers, enum list list, int32_t x,
                                       int32_t y)
{
    if (movers->count == 0)
        return (struct mover_list){0};
    const uint32_t *start = list_start(movers, list, chunk_of(movers, x, movers->chunk_columns),
                                       chunk_of(movers, y, movers->chunk_rows));
    return (struct mover_list){movers->chunk_members + start[0], start[1] - start[0]};
}

struct mover_list movers_near(const struct movers *movers, int32_t x, int32_t y)
{
    return listed(movers, LIST_NEAR, x, y);
}

struct movers movers_standing_still(struct still_platforms *platforms, size_t count)
{
    for (size_t i = 0; i < count; i++)
        platforms->numbers[i] = (uint16_t)i;
    for (size_t list = 0; list <= LIST_COUNT; list++)
        platforms->list_starts[list] = list > LIST_PLATFORMS ? (uint32_t)count : 0;
    return (struct movers){platforms->all,     count, 1,        1, platforms->list_starts,
                           platforms->numbers, 0,     count > 0};
}

/* Counts a mover in each chunk of a box or, once there is room for the lists, adds it. */
static void enlist(struct movers *movers, size_t number, enum list list, struct box near)
{
    const int32_t last_row = chunk_of(movers, near.bottom, movers->chunk_rows);
    const int32_t first_column = chunk_of(movers, near.left, movers->chunk_columns);
    const int32_t last_column = chunk_of(movers, near.right, movers->chunk_columns);
    for (int32_t row = chunk_of(movers, near.top, movers->chunk_rows); row <= last_row; row++)
        for (int32_t column = first_column; column <= last_column; column++)
            if (movers->chunk_members)
                movers->chunk_members[--*list_start(movers, list, column, row)] = (uint16_t)number;
            else
                ++*list_start(movers, list, column, row);
}

static void visit_chunks(struct movers *movers)
{
    for (size_t i = 0; i < movers->count; i++) {
        movers->has_platforms |= movers->all[i].carries;
        const struct box sweep = movers->all[i].sweep;
        const int32_t followers = movers->all[i].followers;
        const struct box row = {sweep.left, sweep.top, sweep.right + followers * TILE,
                                sweep.bottom};
        enlist(movers, i, LIST_NEAR,
               box_grown(sweep, MOVER_NEAR_TILES * TILE, MOVER_NEAR_TILES * TILE));
        /* The lists are looked up by the feet, which are below the part that a hazard hurts. */
        if (movers->all[i].carries)
            enlist(movers, i, LIST_PLATFORMS, box_grown(sweep, BODY_HALF_WIDTH, PLATFORM_CONTACT));
        else if (followers >= 0)
            enlist(movers, i, LIST_HAZARDS,
                   box_grown(box_moved(row, 0, BODY_HEIGHT / 2), BODY_HALF_WIDTH - HAZARD_DEPTH,
                             BODY_HEIGHT / 2 - HAZARD_DEPTH));
    }
}

/* Hazards that lie side by side and move as one are tested as one, by the first of them. */
static void join_hazards(struct movers *movers)
{
    struct mover *first = movers->all;
    for (struct mover *next = first + 1; next < movers->all + movers->count; next++)
        if (!first->carries && !next->carries && next->home.top == first->home.top &&
            next->home.left == next[-1].home.right &&
            memcmp(&next->track, &first->track, sizeof first->track) == 0) {
            next->followers = -1;
            first->followers++;
        } else {
            first = next;
        }
}

static bool build_chunk_lists(struct level *level)
{
    struct movers *movers = &level->movers;
    join_hazards(movers);
    const bool is_small = level->columns * level->rows <= MOST_TILES_IN_SMALL_CHUNKS &&
                          movers->count <= MOST_MOVERS_IN_SMALL_CHUNKS;
    movers->chunk_shift = is_small ? SMALL_CHUNK_SHIFT : LARGE_CHUNK_SHIFT;
    movers->chunk_columns = (level->columns >> movers->chunk_shift) + 1;
    movers->chunk_rows = (level->rows >> movers->chunk_shift) + 1;
    const size_t lists = (size_t)(movers->chunk_columns * movers->chunk_rows) * LIST_COUNT;
    movers->chunk_starts = calloc(lists + 1, sizeof *movers->chunk_starts);
    if (!movers->chunk_starts)
        return false;
    visit_chunks(movers);
    for (size_t i = 1; i <= lists; i++)
        movers->chunk_starts[i] += movers->chunk_starts[i - 1];
    movers->chunk_members = calloc(movers->chunk_starts[lists] + 1, sizeof(uint16_t));
    if (!movers->chunk_members)
        return false;
    visit_chunks(movers);
    return true;
}

static bool spans(struct box platform, const struct player *player)
{
    const struct box body = player_box(player);
    return body.left < platform.right && platform.left < body.right;
}

static bool is_ahead_of(const struct mover *a, const struct mover *b, int32_t facing)
{
    return (a->home.left + a->home.right - b->home.left - b->home.right) * facing > 0;
}

const struct mover *platform_underfoot(const struct level *level, const struct player *player,
                                       uint32_t clock)
{
    if (!player->grounded)
        return NULL;
    const struct mover_list near = listed(&level->movers, LIST_PLATFORMS, player->x, player->y);
    const struct mover *underfoot = NULL;
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        if (!spans(mover->sweep, player))
            continue;
        const struct box box = box_at(mover, clock);
        if (box.top == player->y && spans(box, player) &&
            (!underfoot || is_ahead_of(mover, underfoot, player->facing)))
            underfoot = mover;
    }
    return underfoot;
}

int32_t platform_carry(struct terrain terrain, struct player *player)
{
    const uint32_t clock = terrain.world->clock;
    const struct mover *platform = platform_underfoot(terrain.level, player, clock - 1);
    if (!platform)
        return 0;
    const struct box before = box_at(platform, clock - 1);
    const struct box now = box_at(platform, clock);
    collide_sideways(terrain, player, now.left - before.left);
    return abs(now.left - before.left) + max32(now.top - before.top, 0);
}

bool platform_catch(struct terrain terrain, struct player *player, int32_t old_y, int32_t reach)
{
    const struct movers *movers = &terrain.level->movers;
    const uint32_t clock = terrain.world->clock;
    const struct mover_list near = listed(movers, LIST_PLATFORMS, player->x, player->y);
    if (near.count == 0)
        return false;
    int32_t top = COLLIDE_NO_GROUND;
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &movers->all[near.numbers[i]];
        if (!spans(mover->sweep, player) || mover->sweep.top > player->y + reach ||
            mover->sweep.bottom < old_y)
            continue;
        const struct box now = box_at(mover, clock);
        if (now.top <= player->y + reach && spans(now, player) &&
            old_y <= box_at(mover, clock - 1).top)
            top = min32(top, now.top);
    }
    struct player lifted = *player;
    if (top == COLLIDE_NO_GROUND ||
        (top < player->y && collide_upward(terrain, &lifted, player->y - top)))
        return false;
    player->y = top;
    return true;
}

static unsigned meet_hazards(const struct level *level, struct state *state, unsigned events)
{
    (void)events;
    const struct box body = box_grown(player_box(&state->player), -HAZARD_DEPTH, -HAZARD_DEPTH);
    const struct mover_list near =
        listed(&level->movers, LIST_HAZARDS, state->player.x, state->player.y);
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        /* Reaching left by the width of its followers is the same as meeting any one of them. */
        const struct box reach = {body.left - mover->followers * TILE, body.top, body.right,
                                  body.bottom};
        if (box_overlaps(reach, mover->sweep) &&
            box_overlaps(reach, box_at(mover, state->world.clock)))
            return EVENT_DEATH;
    }
    return 0;
}

/*
 * Time matters most near a mover, and the search itself allows for waiting farther off. Movers with
 * unlike periods multiply the states, so a coarse search heeds the nearest alone, and loosely.
 */
static uint64_t key(const struct level *level, const struct state *state, uint32_t phase_ticks,
                    bool thorough)
{
    uint64_t hash = UINT64_MAX;
    const struct player *player = &state->player;
    const struct mover_list near = movers_near(&level->movers, player->x, player->y);
    const struct mover *nearest = NULL;
    int32_t least = (thorough ? MOVER_NEAR_TILES : CLOSE_TILES) * TILE;
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &level->movers.all[near.numbers[i]];
        const struct box gap = box_moved(mover->sweep, -player->x, -player->y);
        const int32_t distance = max32(max32(gap.left, -gap.right), max32(gap.top, -gap.bottom));
        if (distance >= least)
            continue;
        if (thorough) {
            hash = hash_mix(hash, mover_phase(mover, state->world.clock) / phase_ticks);
        } else {
            nearest = mover;
            least = distance;
        }
    }
    return nearest ? hash_mix(hash, mover_phase(nearest, state->world.clock) / (2 * phase_ticks))
                   : hash;
}

static int32_t gap_between(struct box a, struct box b)
{
    return max32(max32(a.left - b.right, b.left - a.right), 0) +
           max32(max32(a.top - b.bottom, b.top - a.bottom), 0);
}

static int32_t corner_distance(struct box a, struct box b)
{
    return abs(a.left - b.left) + abs(a.top - b.top);
}

/* The mover of the same kind that began nearest to this one, among those whose tracks it meets. */
static const struct mover *successor(const struct level *to, const struct mover *old,
                                     struct cell shift)
{
    const struct box home = box_moved(old->home, shift.column * TILE, shift.row * TILE);
    const struct box sweep = box_moved(old->sweep, shift.column * TILE, shift.row * TILE);
    const struct mover *best = NULL;
    for (size_t i = 0; i < to->movers.count; i++) {
        const struct mover *mover = &to->movers.all[i];
        if (mover->carries == old->carries && box_overlaps(mover->sweep, sweep) &&
            (!best || corner_distance(mover->home, home) < corner_distance(best->home, home)))
            best = mover;
    }
    return best;
}

/* The moment in a mover's round at which it is nearest to a place, going the same way if it can. */
static uint32_t phase_nearest(const struct mover *mover, struct box place, bool outward)
{
    const uint32_t first = outward ? 0 : (uint32_t)mover->leg_ticks;
    uint32_t best = first;
    for (uint32_t phase = first + 1; phase < first + (uint32_t)mover->leg_ticks; phase++)
        if (corner_distance(box_at(mover, phase), place) <
            corner_distance(box_at(mover, best), place))
            best = phase;
    return best;
}

/* The platform that the player rides or, failing that, the nearest mover. NULL if there is none. */
static const struct mover *nearest_mover(const struct level *level, const struct state *state)
{
    const struct player *player = &state->player;
    const struct mover *nearest = platform_underfoot(level, player, state->world.clock);
    int32_t least = nearest ? 0 : INT32_MAX;
    for (size_t i = level->movers.count; i-- > 0;) {
        const struct mover *mover = &level->movers.all[i];
        const int32_t gap = gap_between(box_at(mover, state->world.clock), player_box(player));
        if (gap < least) {
            least = gap;
            nearest = mover;
        }
    }
    return nearest;
}

/*
 * One clock places every mover, so a new speed or track makes a mover jump. The clock is set anew
 * so that the nearest mover goes on from where it is, and a rider stays on it.
 */
static void carry(const struct edit *edit, struct state *state)
{
    const struct cell shift = edit->shift;
    const uint32_t clock = state->world.clock;
    const struct mover *old = nearest_mover(edit->from, edit->old);
    const struct mover *mover = old ? successor(edit->to, old, shift) : NULL;
    if (!mover)
        return;
    const struct box was = box_moved(box_at(old, clock), shift.column * TILE, shift.row * TILE);
    if (mover->leg_ticks == old->leg_ticks && corner_distance(box_at(mover, clock), was) == 0)
        return;
    const bool outward = mover_phase(old, clock) < (uint32_t)old->leg_ticks;
    state->world.clock = phase_nearest(mover, was, outward);
    if (platform_underfoot(edit->from, &edit->old->player, clock)) {
        const struct box now = box_at(mover, state->world.clock);
        const int32_t along = state->player.x - was.left;
        state->player.x += now.left - was.left - max32(along - (now.right - now.left), 0);
        state->player.y += now.top - was.top;
    }
}

const struct mechanic mover_mechanic = {"movers",
                                        WORLD_PART(clock, clock),
                                        .prepare = build_chunk_lists,
                                        .tick = meet_hazards,
                                        .key = key,
                                        .carry = carry};
