/*
 * Plays, reloads and solves whatever level parses. Comments in the level vary the keys, which
 * derive from the whole input. A form feed starts a second level, to be reloaded over the first.
 */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "core/collide.h"
#include "core/step.h"
#include "core/transfer.h"
#include "format/level_file.h"
#include "promises.h"
#include "solve/search.h"
#include "targets.h"

enum {
    PLAYED_TICKS = 600,
    SEARCHED_TICKS = 10000,
};

static struct level *parse(struct span text)
{
    struct diagnostics report = {0};
    struct level *level = level_parse(text, &report);
    diagnostics_free(&report);
    return level;
}

static void require_sound_state(const struct level *level, const struct state *state)
{
    const struct player *player = &state->player;
    REQUIRE(!collide_inside_solid((struct terrain){level, &state->world}, player_box(player)));
    REQUIRE(abs(player->vx) <= RUN_SPEED && abs(player->facing) == 1);
    REQUIRE(player->vy >= -SPRING_SPEED && player->vy <= FALL_LIMIT);
    REQUIRE(!player->using_wall || (player->touching_wall && !player->grounded));
    REQUIRE(state->world.crumble_count <= WORLD_MAX_CRUMBLES);
    REQUIRE(state->progress.gem_count <= level->gem_count);
}

static void play(const struct level *level, struct state *state, uint64_t *dice, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        const struct player before = state->player;
        *dice = hash_mix(*dice, 0);
        const uint8_t keys = *dice % 8 == 0 ? (uint8_t)(*dice >> 8 & 15) : before.keys;
        const unsigned events = step(level, state, keys);
        require_sound_state(level, state);
        REQUIRE((events & EVENT_RESPAWN) ||
                (abs(state->player.x - before.x) < TILE && abs(state->player.y - before.y) < TILE));
    }
}

static bool keep_going(void *context, struct effort effort)
{
    (void)context;
    return effort.ticks < SEARCHED_TICKS;
}

static void solve(const struct level *level, const struct pilot *pilot)
{
    struct search_result result;
    struct state state;
    search_run(&(struct search_request){.level = level, .pilot = pilot, .keep_going = keep_going},
               &result);
    step_begin(level, &state);
    REQUIRE(tape_play(&result.route, level, &state) == (result.verdict == VERDICT_ROUTE));
    REQUIRE(result.nearest.column >= 0 && result.nearest.column < level->columns);
    REQUIRE(result.nearest.row >= 0 && result.nearest.row < level->rows);
    tape_free(&result.route);
}

static void reload(const struct level *from, const struct level *to, struct state *state,
                   uint64_t *dice)
{
    transfer_state(from, to, transfer_find_shift(from, to, player_cell(&state->player)), state);
    require_sound_state(to, state);
    play(to, state, dice, PLAYED_TICKS / 4);
}

void fuzz_play(struct span input)
{
    const char *form_feed = memchr(input.start, '\f', input.length);
    const size_t length = form_feed ? (size_t)(form_feed - input.start) : input.length;
    struct level *level = parse((struct span){input.start, length});
    if (!level)
        return;
    uint64_t dice = 0;
    for (size_t i = 0; i < input.length; i++)
        dice = hash_mix(dice, (unsigned char)input.start[i]);

    struct state state;
    step_begin(level, &state);
    play(level, &state, &dice, (int)(dice % PLAYED_TICKS));
    struct level *edited = form_feed ? parse(span_after(input, length + 1)) : NULL;
    reload(level, edited ? edited : level, &state, &dice);

    const struct pilot tap = tap_pilot(TAP_FASTEST_PACE);
    if (dice % 4 == 0) /* a search costs as much as many plays */
        solve(level, dice % 8 == 0 ? &hold_pilot : &tap);
    level_free(edited);
    level_free(level);
}
