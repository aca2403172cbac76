#include "app/workers.h"

void workers_queue(uv_loop_t *loop, uv_work_t *work, uv_work_cb run, uv_after_work_cb done)
{
    uv_queue_work(loop, work, run, done);
}
