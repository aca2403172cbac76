/* Slow work, such as a save or a search, runs on libuv's worker threads and not on the loop. */
#ifndef WALLKICK_APP_WORKERS_H
#define WALLKICK_APP_WORKERS_H

#include <uv.h>

/* As uv_queue_work. The second callback always comes later, from the loop. */
void workers_queue(uv_loop_t *loop, uv_work_t *work, uv_work_cb run, uv_after_work_cb done);

#endif
