#include "view/dust.h"

#include "base/numbers.h"
#include "core/keys.h"
#include "view/canvas.h"

enum {
    BURST = COLOUR_RED | STYLE_BOLD,
    SPARK = COLOUR_MAGENTA,
    CROUCH = 1 << 16, /* Down is held on the ground; the core has no event for that */
};

/* A speck to one side of the player has a twin on the other. */
static const struct {
    unsigned events;
    bool where_it_began;
    struct speck speck;
} patterns[] = {
    {EVENT_JUMP | EVENT_SPRING, true, {{-1, 0}, '.', 0, 0, 9, 0}},
    {EVENT_KICK, true, {{0, 0}, ';', 0, 0, 6, 0}},
    {EVENT_KICK, true, {{0, 1}, '\'', 0, 0, 6, 0}},
    {EVENT_KICK, true, {{0, 1}, '.', 0, 6, 12, 0}},
    {EVENT_LAND | CROUCH, false, {{-1, 0}, '_', 0, 0, 6, 0}},
    {EVENT_GEM | EVENT_CHECKPOINT | EVENT_SWITCH, false, {{-1, -1}, '`', SPARK, 0, 12, 0}},
    {EVENT_DEATH, false, {{-1, -1}, 'x', BURST, 0, 6, 0}},
    {EVENT_DEATH, false, {{-2, 0}, 'x', BURST, 0, 6, 0}},
    {EVENT_DEATH, false, {{-1, 1}, 'x', BURST, 0, 6, 0}},
    {EVENT_DEATH, false, {{0, -2}, 'x', COLOUR_RED, 6, DEAD_TICKS, 0}},
    {EVENT_DEATH, false, {{-3, -1}, 'x', COLOUR_RED, 6, DEAD_TICKS, 0}},
    {EVENT_DEATH, false, {{-4, 0}, 'x', COLOUR_RED, 6, DEAD_TICKS, 0}},
    {EVENT_DEATH, false, {{0, 2}, 'x', COLOUR_RED, 6, DEAD_TICKS, 0}},
};

static void age(struct dust *dust)
{
    size_t kept = 0;
    for (size_t i = 0; i < dust->count; i++)
        if (++dust->specks[i].age < dust->specks[i].until)
            dust->specks[kept++] = dust->specks[i];
    dust->count = kept;
}

void dust_advance(struct dust *dust, const struct player *player, unsigned events,
                  struct cell before, struct cell after)
{
    age(dust);
    if (player->grounded && (player->keys & HELD_DOWN) && dust->count == 0)
        events |= CROUCH;
    for (size_t i = 0; events != 0 && i < COUNT_OF(patterns); i++) {
        const struct cell at = patterns[i].where_it_began ? before : after;
        const struct cell offset = patterns[i].speck.cell;
        for (int32_t side = offset.column ? -1 : 1; side <= 1; side += 2)
            if ((events & patterns[i].events) && dust->count < DUST_MAX_SPECKS) {
                dust->specks[dust->count] = patterns[i].speck;
                dust->specks[dust->count++].cell =
                    (struct cell){at.column + side * offset.column, at.row + offset.row};
            }
    }
}
