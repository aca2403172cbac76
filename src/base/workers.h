/*
 * Slow work, such as a save or a search, runs on libuv's work queue and not on the loop. libuv
 * aborts if one of its threads cannot start, as under a limit on processes, so its pool is first
 * cut to what can. If no thread can start, the work runs on the loop: the game stutters, but loses
 * nothing.
 */
#ifndef WALLKICK_BASE_WORKERS_H
#define WALLKICK_BASE_WORKERS_H

#include <stdbool.h>
#include <uv.h>

/* As uv_queue_work. The second callback always comes later, from the loop. */
void workers_queue(uv_loop_t *loop, uv_work_t *work, uv_work_cb run, uv_after_work_cb done);

/* True for a handle made by workers_queue. It closes itself, so nothing else may close it. */
bool workers_own(const uv_handle_t *handle);

/* Starts the threads ahead of the first job, as that holds up the loop on a busy machine. */
void workers_start(uv_loop_t *loop);

#endif
