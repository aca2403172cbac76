#include "ui/rankings.h"

#include <stdlib.h>

#include "base/paths.h"
#include "base/workers.h"
#include "format/level_file.h"

struct ranking_job {
    uv_work_t work;
    struct rankings *rankings;
    struct ranking_job *next; /* of those waiting */
    struct ranking ranking;
    struct store store; /* a copy, as are the paths: the catalog may change meanwhile */
    struct listing paths;
    size_t count;
    struct board_level levels[];
};

static void free_job(struct ranking_job *job)
{
    if (!job)
        return;
    listing_free(&job->paths);
    course_free(job->ranking.course);
    level_free(job->ranking.level);
    record_free(&job->ranking.record);
    free(job);
}

static void fetch_run(struct ranking_job *job)
{
    struct ranking *ranking = &job->ranking;
    if (ranking->fetch == FETCH_ABOVE)
        ranking->whose = ranking->standing.above;
    else if (ranking->fetch == FETCH_LEADER)
        ranking->whose = ranking->standing.top[0];
    if (ranking->whose.rank == 0)
        return;
    store_choose(&job->store, ranking->whose.player);
    ranking->level = level_load(job->levels->path, DIAGNOSTICS_IGNORED);
    if (ranking->level && ranking->level->fingerprint == ranking->fingerprint)
        store_peek(&job->store, (struct contest){.level = ranking->level}, &ranking->record);
}

static void work(uv_work_t *request)
{
    struct ranking_job *job = request->data;
    struct board *board = &job->rankings->board;
    struct ranking *ranking = &job->ranking;
    if (!board_page(board, job->levels, job->count, job->store.player, ranking->skipped,
                    &ranking->standing))
        snprintf(ranking->error, sizeof ranking->error, "No board now: %.200s.", board->error);
    else if (ranking->fetch != FETCH_NOBODY && job->paths.count == 1)
        fetch_run(job);
}

static void start_next(struct rankings *rankings);

static void after_work(uv_work_t *request, int status)
{
    struct ranking_job *job = request->data;
    struct rankings *rankings = job->rankings;
    (void)status;
    rankings->running = NULL;
    if (!rankings->board.cancelled)
        job->ranking.answered(job->ranking.context, &job->ranking);
    free_job(job);
    start_next(rankings);
}

static void start_next(struct rankings *rankings)
{
    if (rankings->running || !rankings->waiting || rankings->board.cancelled)
        return;
    rankings->running = rankings->waiting;
    rankings->waiting = rankings->running->next;
    workers_queue(rankings->loop, &rankings->running->work, work, after_work);
}

bool rankings_exist(const struct rankings *rankings)
{
    return paths_is_folder(host_path(&rankings->board.host, "players").text);
}

void rankings_ask(struct rankings *rankings, struct ranking question)
{
    const struct catalog *catalog = rankings->catalog;
    const size_t most = question.fingerprint ? 1 : catalog->count;
    struct ranking_job *job = calloc(1, sizeof *job + most * sizeof *job->levels);
    if (!job)
        return;
    job->work.data = job;
    job->rankings = rankings;
    job->ranking = question;
    job->store = catalog->store;
    for (size_t i = 0; i < catalog->count && job->paths.count < most; i++) {
        const struct entry *entry = &catalog->entries[i];
        const size_t next = job->paths.count;
        const bool wanted = question.fingerprint ? entry->fingerprint == question.fingerprint
                                                 : entry->error[0] == '\0';
        if (wanted && listing_add(&job->paths, entry->path))
            job->levels[next] =
                (struct board_level){entry->fingerprint, job->paths.paths[next], NULL};
    }
    job->count = job->paths.count;
    if (question.course) {
        job->levels[0] =
            (struct board_level){question.fingerprint, NULL, course_hold(question.course)};
        job->count = 1;
    }
    struct ranking_job **place = &rankings->waiting;
    while (*place && (*place)->ranking.answered != question.answered)
        place = &(*place)->next;
    job->next = *place ? (*place)->next : NULL;
    free_job(*place);
    *place = job;
    start_next(rankings);
}

void rankings_cancel(struct rankings *rankings)
{
    rankings->board.cancelled = true;
}

void rankings_close(struct rankings *rankings)
{
    while (rankings->waiting) {
        struct ranking_job *job = rankings->waiting;
        rankings->waiting = job->next;
        free_job(job);
    }
    board_close(&rankings->board);
}
