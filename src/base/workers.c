#include "base/workers.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"

enum {
    LEAST_THREADS = 4, /* so that a save or a reload need not wait for a search */
    MOST_THREADS = 16,
    /* A thread counts against the limit for a moment after it has been joined. */
    REAPING_MS = 20,
};

static void wait_at_gate(void *gate)
{
    uv_sem_wait(gate);
}

static int32_t threads_that_start(int32_t wanted)
{
    uv_thread_t threads[2 * MOST_THREADS];
    uv_sem_t gate;
    int32_t count = 0;
    if (uv_sem_init(&gate, 0) != 0)
        return 0;
    while (count < wanted && uv_thread_create(&threads[count], wait_at_gate, &gate) == 0)
        count++;
    for (int32_t i = 0; i < count; i++)
        uv_sem_post(&gate);
    for (int32_t i = 0; i < count; i++)
        uv_thread_join(&threads[i]);
    uv_sem_destroy(&gate);
    return count;
}

/* Sizes the pool on the first call, as libuv reads the variable only when first given work. */
static bool has_pool(void)
{
    static int32_t size;
    char text[16];
    if (size > 0)
        return true;
    const int32_t wanted =
        clamp32((int32_t)uv_available_parallelism(), LEAST_THREADS, MOST_THREADS);
    const int32_t started = threads_that_start(2 * wanted);
    if (started > 0 && started < 2 * wanted)
        uv_sleep(REAPING_MS);
    /* Take only half of what could start, as the user's other processes share the limit. */
    size = (started + 1) / 2;
    snprintf(text, sizeof text, "%d", (int)size);
    return size > 0 && setenv("UV_THREADPOOL_SIZE", text, true) == 0;
}

struct loop_job {
    uv_idle_t turn; /* first, so that the handle's address is the job's */
    uv_work_t *work;
    uv_work_cb run;
    uv_after_work_cb done;
};

static void free_job(uv_handle_t *handle)
{
    free(handle);
}

static void run_on_loop(uv_idle_t *handle)
{
    const struct loop_job *job = (struct loop_job *)handle;
    uv_close((uv_handle_t *)handle, free_job);
    job->run(job->work);
    job->done(job->work, 0);
}

void workers_queue(uv_loop_t *loop, uv_work_t *work, uv_work_cb run, uv_after_work_cb done)
{
    struct loop_job *job = has_pool() ? NULL : malloc(sizeof *job);
    if (!job) {
        uv_queue_work(loop, work, run, done);
        return;
    }
    *job = (struct loop_job){.work = work, .run = run, .done = done};
    uv_idle_init(loop, &job->turn);
    uv_idle_start(&job->turn, run_on_loop);
}

static void do_nothing(uv_work_t *work)
{
    (void)work;
}

void workers_start(uv_loop_t *loop)
{
    static uv_work_t work;
    if (has_pool())
        uv_queue_work(loop, &work, do_nothing, NULL);
}

bool workers_own(const uv_handle_t *handle)
{
    return handle->type == UV_IDLE;
}
