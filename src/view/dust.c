#include "view/dust.h"

#include "base/numbers.h"
#include "core/keys.h"
#include "view/canvas.h"

enum {
    BURST = COLOUR_RED | STYLE_BOLD,
    SPARK = COLOUR_MAGENTA | STYLE_BOLD,
    FLAME = COLOUR_YELLOW | STYLE_BOLD,
    CHEER = COLOUR_GREEN | STYLE_BOLD,
    CROUCH = 1 << 16, /* Down is held on the ground; the core has no event for that */
    PRIZES = EVENT_GEM | EVENT_CHECKPOINT | EVENT_SWITCH,
    /* The dust of a jump or a landing answers a key, so it is no mere flourish. */
    FLOURISHES = EVENT_KICK | PRIZES | EVENT_DEATH | EVENT_WIN,
};

/* A speck to one side of the player has a twin on the other, in which a slash is mirrored. */
static const struct {
    unsigned events;
    bool where_it_began;
    struct speck speck;
} patterns[] = {
    {EVENT_JUMP | EVENT_SPRING, true, {{-1, 0}, '.', 0, 0, 9, 0}},
    {EVENT_LAND | CROUCH, false, {{-1, 0}, '_', 0, 0, 6, 0}},
    {EVENT_KICK, true, {{0, 0}, ';', FLAME, 0, 6, 0}},
    {EVENT_KICK, true, {{0, 1}, '\'', FLAME, 0, 6, 0}},
    {EVENT_KICK, true, {{0, 1}, '.', COLOUR_YELLOW, 6, 12, 0}},
    {EVENT_KICK, true, {{0, 2}, '.', COLOUR_YELLOW, 9, 15, 0}},
    {PRIZES, false, {{-1, -1}, '`', SPARK, 0, 6, 0}},
    {PRIZES, false, {{-2, -2}, '`', SPARK, 6, 12, 0}},
    {EVENT_GEM, false, {{0, -2}, '\'', SPARK, 3, 12, 0}},
    {EVENT_GEM, false, {{-4, -1}, '.', COLOUR_MAGENTA, 12, 18, 0}},
    {EVENT_GEM, false, {{0, -3}, '.', COLOUR_MAGENTA, 12, 18, 0}},
    {EVENT_DEATH, false, {{-1, -1}, 'x', BURST, 0, 6, 0}},
    {EVENT_DEATH, false, {{-2, 0}, 'x', BURST, 0, 6, 0}},
    {EVENT_DEATH, false, {{-1, 1}, 'x', BURST, 0, 6, 0}},
    {EVENT_DEATH, false, {{0, -2}, 'x', COLOUR_RED, 6, DEAD_TICKS, 0}},
    {EVENT_DEATH, false, {{-3, -1}, 'x', COLOUR_RED, 6, DEAD_TICKS, 0}},
    {EVENT_DEATH, false, {{-4, 0}, 'x', COLOUR_RED, 6, DEAD_TICKS, 0}},
    {EVENT_DEATH, false, {{0, 2}, 'x', COLOUR_RED, 6, DEAD_TICKS, 0}},
    {EVENT_WIN, false, {{-1, -1}, '\\', CHEER, 0, 48, 0}},
    {EVENT_WIN, false, {{0, -2}, '|', FLAME, 0, 12, 0}},
    {EVENT_WIN, false, {{-3, -2}, '\\', FLAME, 6, 18, 0}},
    {EVENT_WIN, false, {{0, -4}, '*', FLAME, 12, 30, 0}},
    {EVENT_WIN, false, {{-5, -3}, '*', SPARK, 18, 36, 0}},
    {EVENT_WIN, false, {{-2, -5}, '\'', CHEER, 24, 42, 0}},
    {EVENT_WIN, false, {{-7, -2}, '.', SPARK, 30, 48, 0}},
    {EVENT_WIN, false, {{-3, -4}, '.', FLAME, 36, 48, 0}},
};

void dust_age(struct dust *dust)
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
    dust_age(dust);
    if (dust->no_flourishes)
        events &= ~(unsigned)FLOURISHES;
    if (player->grounded && (player->keys & HELD_DOWN) && dust->count == 0)
        events |= CROUCH;
    for (size_t i = 0; events != 0 && i < COUNT_OF(patterns); i++) {
        const struct cell at = patterns[i].where_it_began ? before : after;
        const struct cell offset = patterns[i].speck.cell;
        for (int32_t side = offset.column ? -1 : 1; side <= 1; side += 2)
            if ((events & patterns[i].events) && dust->count < DUST_MAX_SPECKS) {
                dust->specks[dust->count] = patterns[i].speck;
                if (side < 0 && patterns[i].speck.character == '\\')
                    dust->specks[dust->count].character = '/';
                dust->specks[dust->count++].cell =
                    (struct cell){at.column + side * offset.column, at.row + offset.row};
            }
    }
}
