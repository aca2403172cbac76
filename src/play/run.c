#include "play/run.h"

#include "base/array.h"
#include "core/step.h"
#include "core/transfer.h"
#include "view/sprite.h"

void ghost_step(struct ghost *ghost, const struct level *level)
{
    ghost->running = ghost->running && playback_step(&ghost->playback, level, &ghost->state);
    if (ghost->running)
        ghost->cell = sprite_follow(level, &ghost->state, ghost->playback.events, ghost->cell);
}

bool ghost_is_seen(const struct run *run, const struct ghost *ghost)
{
    const struct box box = box_moved((struct box){0, 0, 1, 1}, ghost->cell.column, ghost->cell.row);
    return ghost->running && !run->ghosts_hidden &&
           box_overlaps(camera_box(&run->actor.camera), box);
}

void run_add_ghost(struct run *run, const struct tape *tape, const char *name)
{
    if (!ARRAY_MAKE_ROOM(run->ghosts, run->ghost_count))
        return;
    struct ghost *ghost = &run->ghosts[run->ghost_count++];
    *ghost = (struct ghost){.cell = run->level->start, .name = name};
    ghost->running = tape->ticks > 0 && tape_copy(&ghost->playback.tape, tape);
    step_begin(run->level, &ghost->state);
}

void run_set_rival(struct run *run, const struct tape *tape, const char *name)
{
    tape_free(&run->rival);
    tape_copy(&run->rival, tape);
    snprintf(run->rival_name, sizeof run->rival_name, "%s", name);
}

static void drop_ghosts(struct run *run)
{
    while (run->ghost_count > 0)
        tape_free(&run->ghosts[--run->ghost_count].playback.tape);
    free(run->ghosts);
    run->ghosts = NULL;
}

/* From here on the run is no longer what its keys alone would give. */
static void disturb(struct run *run, const char *reason)
{
    run->taping = false;
    run->disallowed = reason;
    drop_ghosts(run);
}

void run_teleport(struct run *run, struct cell cell)
{
    disturb(run, "the player was moved");
    actor_place(run->level, &run->actor.state, cell);
    actor_adjust(&run->actor, run->level, (struct cell){0, 0});
    run->started = false;
}

void run_restart(struct run *run)
{
    tape_free(&run->tape);
    drop_ghosts(run);
    run->split_count = 0;
    run->started = false;
    run->taping = true;
    run->disallowed = run->handicap;
    step_begin(run->level, &run->actor.state);
    run_add_ghost(run, &run->record.fastest, NULL);
    if (run->rival.ticks > 0)
        run_add_ghost(run, &run->rival, run->rival_name);
    if (!cell_equal(run->home, run->level->start))
        run_teleport(run, run->home);
    actor_arrive(&run->actor, run->level);
}

static void take_level(struct run *run, struct level *level, const struct record *record)
{
    level_free(run->level);
    run->level = level_hold(level);
    record_free(&run->record);
    record_merge(&run->record, record);
}

void run_open(struct run *run, struct level *level, const struct record *record)
{
    take_level(run, level, record);
    run->home = level->start;
    run_restart(run);
}

unsigned run_tick(struct run *run, uint8_t keys)
{
    if (run->taping && (!tape_append(&run->tape, keys, 1) ||
                        (run->most_key_changes > 0 && run->tape.count > run->most_key_changes)))
        disturb(run, "the run is too long");
    const unsigned events = actor_step(&run->actor, run->level, keys);
    for (size_t i = 0; i < run->ghost_count; i++)
        ghost_step(&run->ghosts[i], run->level);
    if (events & EVENT_WIN) {
        const struct record win =
            record_of_win(&run->tape, (uint32_t)run->actor.state.progress.gem_count);
        drop_ghosts(run);
        run->earlier_best = run->record.fastest.ticks;
        if (!run->disallowed)
            record_merge(&run->record, &win);
    }
    return events;
}

uint32_t run_note_checkpoint(struct run *run)
{
    const struct cell checkpoint = run->actor.state.progress.checkpoint;
    struct playback best = {.tape = run->record.fastest};
    struct state state;
    for (size_t i = 0; i < run->split_count; i++)
        if (cell_equal(run->checkpoints_passed[i], checkpoint))
            return 0;
    if (run->disallowed || run->split_count == RUN_MOST_SPLITS)
        return 0;
    run->checkpoints_passed[run->split_count++] = checkpoint;
    step_begin(run->level, &state);
    while (playback_step(&best, run->level, &state))
        if (cell_equal(state.progress.checkpoint, checkpoint))
            return state.progress.ticks;
    return 0;
}

static struct cell transfer_place(const struct level *from, const struct level *to,
                                  struct cell cell)
{
    struct state state;
    if (cell_equal(cell, from->start))
        return to->start;
    step_begin(from, &state);
    step_place(from, &state, cell);
    transfer_state(from, to, transfer_find_shift(from, to, cell), &state);
    const struct cell moved = player_cell(&state.player);
    return moved.row < to->rows ? moved : to->start;
}

bool run_change_level(struct run *run, struct level *level, const struct record *record)
{
    const struct level *from = run->level;
    const struct level *to = level;
    struct state *state = &run->actor.state;
    const bool alike = level_plays_like(from, to);
    const struct cell shift = transfer_find_shift(from, to, run->actor.cell);
    const struct cell checkpoint = state->progress.checkpoint;
    if (!alike) {
        disturb(run, "the level was reloaded");
        tape_free(&run->rival);
    }
    for (size_t i = 0; i < run->ghost_count; i++)
        transfer_state(from, to, shift, &run->ghosts[i].state);
    transfer_state(from, to, shift, state);
    if (level_tile(from, checkpoint.column, checkpoint.row) != TILE_CHECKPOINT)
        state->progress.checkpoint = transfer_place(from, to, checkpoint);
    actor_adjust(&run->actor, to, shift);
    run->home = transfer_place(from, to, run->home);
    take_level(run, level, record);

    const bool untouched = state->progress.ticks == 0 && cell_equal(run->actor.cell, run->home);
    const bool begins_again = !alike && (state->player.won || untouched);
    if (begins_again)
        run_restart(run);
    return begins_again;
}

void run_close(struct run *run)
{
    drop_ghosts(run);
    tape_free(&run->tape);
    tape_free(&run->rival);
    record_free(&run->record);
    level_free(run->level);
    run->level = NULL;
}
