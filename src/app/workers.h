/*
 * Slow work, such as a save or a search, runs on other threads and not on the loop. libuv's own
 * pool aborts the process if one of its threads cannot start, as under a limit on processes, so
 * each job here gets a thread of its own. A job that cannot have one waits for another job to end.
 * If no thread can start at all, it runs on the loop: the game stutters, but nothing is lost.
 */
#ifndef WALLKICK_APP_WORKERS_H
#define WALLKICK_APP_WORKERS_H

#include <stdbool.h>
#include <uv.h>

/*
 * As uv_queue_work, but uv_cancel does not apply. Jobs start in order, as many at once as there
 * are cores and at least four. The second callback comes later, from the loop, unless memory has
 * run out. Call it only from the loop's thread.
 */
void workers_queue(uv_loop_t *loop, uv_work_t *work, uv_work_cb run, uv_after_work_cb done);

/* Such a handle closes itself when its job is done, and nothing else may close it. */
bool workers_own(const uv_handle_t *handle);

#endif
