#include "app/workers.h"

#include <stdlib.h>

enum {
    LEAST_THREADS = 4 /* so that a save or a reload need not wait for a search */
};

struct job {
    uv_async_t finished; /* first, so that the handle's address is the job's */
    uv_work_t *work;
    uv_work_cb run;
    uv_after_work_cb done;
    uv_thread_t thread;
    bool has_thread;
    struct job *next;
};

/* Only the loop's thread touches this. */
static struct {
    struct job *first_waiting, *last_waiting;
    unsigned running;
} workers;

static void run_job(void *context)
{
    struct job *job = context;
    job->run(job->work);
    uv_async_send(&job->finished);
}

static void start_waiting_jobs(void)
{
    while (workers.first_waiting &&
           (workers.running < LEAST_THREADS || workers.running < uv_available_parallelism())) {
        struct job *job = workers.first_waiting;
        job->has_thread = uv_thread_create(&job->thread, run_job, job) == 0;
        if (!job->has_thread && workers.running > 0)
            return;
        workers.first_waiting = job->next;
        workers.running++;
        if (!job->has_thread)
            uv_async_send(&job->finished); /* on_finished does the work */
    }
}

static void on_closed(uv_handle_t *handle)
{
    struct job *job = (struct job *)handle;
    workers.running--;
    job->done(job->work, 0);
    free(job);
    start_waiting_jobs();
}

static void on_finished(uv_async_t *handle)
{
    struct job *job = (struct job *)handle;
    if (job->has_thread)
        uv_thread_join(&job->thread);
    else
        job->run(job->work);
    uv_close((uv_handle_t *)handle, on_closed);
}

void workers_queue(uv_loop_t *loop, uv_work_t *work, uv_work_cb run, uv_after_work_cb done)
{
    struct job *job = malloc(sizeof *job);
    work->loop = loop;
    if (!job) {
        run(work);
        done(work, 0);
        return;
    }
    *job = (struct job){.finished.data = &workers, .work = work, .run = run, .done = done};
    uv_async_init(loop, &job->finished, on_finished);
    if (workers.first_waiting)
        workers.last_waiting->next = job;
    else
        workers.first_waiting = job;
    workers.last_waiting = job;
    start_waiting_jobs();
}

bool workers_own(const uv_handle_t *handle)
{
    return handle->data == &workers;
}
