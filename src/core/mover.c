#include "core/mover.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "core/tuning.h"

enum {
    CHUNK_TILES = 16
};

static int32_t track_length(const struct track *track)
{
    return abs(track->right + track->down);
}

struct mover mover_make(struct box home, struct track track, bool carries)
{
    const struct box far = box_moved(home, track.right, track.down);
    const struct box sweep = {min32(home.left, far.left), min32(home.top, far.top),
                              max32(home.right, far.right), max32(home.bottom, far.bottom)};
    const int32_t travel_ticks = (track_length(&track) + track.speed - 1) / track.speed;
    return (struct mover){home, track, carries, sweep,
                          travel_ticks + (carries ? PLATFORM_PAUSE_TICKS : 0)};
}

uint32_t mover_phase(const struct mover *mover, uint32_t clock)
{
    return clock % (uint32_t)(2 * mover->leg_ticks);
}

struct box mover_box(const struct mover *mover, uint32_t clock)
{
    const struct track *track = &mover->track;
    const int32_t length = track_length(track);
    const int32_t leg = mover->leg_ticks;
    const int32_t phase = (int32_t)mover_phase(mover, clock);
    const int32_t gone = phase < leg ? min32(phase * track->speed, length)
                                     : max32(length - (phase - leg) * track->speed, 0);
    return box_moved(mover->home, clamp32(track->right, -gone, gone),
                     clamp32(track->down, -gone, gone));
}

static int32_t chunk_of(int32_t units, int32_t chunks)
{
    return clamp32(units / (CHUNK_TILES * TILE), 0, chunks - 1);
}

struct mover_list movers_near(const struct movers *movers, int32_t x, int32_t y)
{
    if (movers->count == 0)
        return (struct mover_list){0};
    const int32_t chunk = chunk_of(y, movers->chunk_rows) * movers->chunk_columns +
                          chunk_of(x, movers->chunk_columns);
    const uint32_t *start = &movers->chunk_starts[chunk];
    return (struct mover_list){movers->chunk_members + start[0], start[1] - start[0]};
}

/* Counts each chunk's movers or, once there is room for the lists, fills them from their ends. */
static void visit_chunks(struct movers *movers)
{
    const int32_t margin = MOVER_NEAR_TILES * TILE;
    for (size_t number = 0; number < movers->count; number++) {
        const struct box near = box_grown(movers->all[number].sweep, margin, margin);
        const int32_t last_row = chunk_of(near.bottom, movers->chunk_rows);
        const int32_t first_column = chunk_of(near.left, movers->chunk_columns);
        const int32_t last_column = chunk_of(near.right, movers->chunk_columns);
        for (int32_t row = chunk_of(near.top, movers->chunk_rows); row <= last_row; row++)
            for (int32_t column = first_column; column <= last_column; column++) {
                uint32_t *start = &movers->chunk_starts[row * movers->chunk_columns + column];
                if (movers->chunk_members)
                    movers->chunk_members[--*start] = (uint16_t)number;
                else
                    ++*start;
            }
    }
}

bool movers_index(struct movers *movers, int32_t columns, int32_t rows)
{
    if (movers->count == 0)
        return true;
    movers->chunk_columns = columns / CHUNK_TILES + 1;
    movers->chunk_rows = rows / CHUNK_TILES + 1;
    const size_t chunks = (size_t)movers->chunk_columns * (size_t)movers->chunk_rows;
    movers->chunk_starts = calloc(chunks + 1, sizeof *movers->chunk_starts);
    if (!movers->chunk_starts)
        return false;
    visit_chunks(movers);
    for (size_t i = 1; i <= chunks; i++)
        movers->chunk_starts[i] += movers->chunk_starts[i - 1];
    movers->chunk_members = calloc(movers->chunk_starts[chunks] + 1, sizeof(uint16_t));
    if (!movers->chunk_members)
        return false;
    visit_chunks(movers);
    return true;
}

void movers_free(struct movers *movers)
{
    free(movers->all);
    free(movers->chunk_starts);
    free(movers->chunk_members);
}
