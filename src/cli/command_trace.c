#include "cli/commands.h"

#include <inttypes.h>

#include "cli/operands.h"
#include "core/step.h"
#include "format/replay.h"

/* Prints a fixed-point value with four decimals, in integers so that every build agrees. */
static void print_fixed(int64_t value, int64_t unit)
{
    const int64_t scaled = (imaxabs(value) * 10000 + unit / 2) / unit;
    printf("\t%s%" PRId64 ".%04" PRId64, value < 0 && scaled > 0 ? "-" : "", scaled / 10000,
           scaled % 10000);
}

static void print_tick(const struct state *state)
{
    const struct player *player = &state->player;
    char keys[5];
    replay_spell_keys(keys, player->keys);
    printf("%" PRIu32, state->progress.ticks);
    print_fixed(player->x, TILE);
    print_fixed(player->y - BODY_HEIGHT / 2, TILE);
    print_fixed(player->vx, TILES_PER_S);
    print_fixed(player->vy, TILES_PER_S);
    printf("\t%s\t%c\t%s\t%" PRId32 "\t%" PRIu32 "\n", step_state_name(player),
           player->facing < 0 ? 'L' : 'R', keys, state->progress.gem_count, state->progress.deaths);
}

bool command_trace(const struct options *options)
{
    struct tape tape = {0};
    bool matches;
    struct level *level =
        operands_load_replay(options->files[0], options->files[1], &tape, &matches);
    if (!level)
        return false;

    struct playback playback = {.tape = tape};
    struct state state;
    step_begin(level, &state);
    puts("tick\tx\ty\tvx\tvy\tstate\tfacing\tkeys\tgems\tdeaths");
    print_tick(&state);
    while (!ferror(stdout) && playback_step(&playback, level, &state))
        print_tick(&state);
    tape_free(&tape);
    level_free(level);
    return true;
}
