/* The gems and checkpoints that the survey did not reach. */
#include "solve/survey.h"

#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "solve/bounds.h"

/* What the survey's chart says of a cell. */
enum {
    UNSEEN,
    REACHED,
    FLOODED,
    REPORTED,
};

static const struct {
    enum tile tile;
    const char *name;
} kinds[] = {{TILE_GEM, "gem"}, {TILE_CHECKPOINT, "checkpoint"}};

/* Open cells that lie together and were never reached. Whatever is in them has one cause. */
struct pocket {
    struct survey *survey;
    uint8_t mark;
    struct cell *queue;
    size_t queued;
    bool may_be_open; /* it lies beside a reached cell, or memory ran out */
    struct {
        size_t count;
        struct cell first;
    } found[COUNT_OF(kinds)];
};

static uint8_t *charted(const struct survey *survey, struct cell cell)
{
    return &survey->reached[level_chart_index(survey->level, cell)];
}

static void enter(struct pocket *pocket, struct cell cell)
{
    const struct level *level = pocket->survey->level;
    const enum tile tile = level_tile(level, cell.column, cell.row);
    if (!level_charts(level, cell) || bounds_always_blocks(tile))
        return;
    uint8_t *mark = charted(pocket->survey, cell);
    if (*mark >= pocket->mark)
        return;
    if (*mark == REACHED || !ARRAY_MAKE_ROOM(pocket->queue, pocket->queued)) {
        pocket->may_be_open = true;
        return;
    }
    *mark = pocket->mark;
    pocket->queue[pocket->queued++] = cell;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (tile == kinds[i].tile && pocket->found[i].count++ == 0)
            pocket->found[i].first = cell;
}

/* It goes in waves, so that the queue holds only the pocket's edge. */
static struct pocket flood(struct survey *survey, struct cell start, uint8_t mark)
{
    struct pocket pocket = {.survey = survey, .mark = mark};
    enter(&pocket, start);
    while (pocket.queued > 0) {
        const size_t wave = pocket.queued;
        for (size_t i = 0; i < wave; i++) {
            const struct cell at = pocket.queue[i];
            for (int32_t way = -1; way <= 1; way += 2) {
                enter(&pocket, (struct cell){at.column + way, at.row});
                enter(&pocket, (struct cell){at.column, at.row + way});
            }
        }
        pocket.queued -= wave;
        memmove(pocket.queue, pocket.queue + wave, pocket.queued * sizeof *pocket.queue);
    }
    free(pocket.queue);
    pocket.queue = NULL;
    return pocket;
}

static void report(struct survey *survey, struct cell cell, enum verdict verdict)
{
    const struct pocket pocket = flood(survey, cell, REPORTED);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        char others[64] = "";
        if (pocket.found[i].count == 0)
            continue;
        if (pocket.found[i].count > 1)
            snprintf(others, sizeof others, " (and %zu more in the same space)",
                     pocket.found[i].count - 1);
        survey_report(survey, verdict, survey_place(survey, pocket.found[i].first),
                      verdict == VERDICT_NO_ROUTE ? "this %s was never reached%s"
                                                  : "whether this %s can be reached%s",
                      kinds[i].name, others);
    }
}

/* Moves index on to the next gem still to be taken, or checkpoint, that has this mark. */
static bool find_next(const struct survey *survey, uint8_t mark, uint32_t *index, struct cell *cell)
{
    const struct level *level = survey->level;
    for (; *index < (uint32_t)(level->columns * level->rows); ++*index) {
        const enum tile tile = (enum tile)level->tiles[*index];
        if (tile != TILE_GEM && tile != TILE_CHECKPOINT)
            continue;
        *cell = level_cell(level, *index);
        if (*charted(survey, *cell) == mark &&
            (tile != TILE_GEM || !progress_has_gem(&survey->first.progress,
                                                   level_mark(level, cell->column, cell->row))))
            return true;
    }
    return false;
}

void missed_report_sealed(struct survey *survey)
{
    struct cell cell;
    /* The survey may have been stopped before its first move. */
    const struct cell homes[] = {player_cell(&survey->first.player),
                                 survey->first.progress.checkpoint};
    for (size_t i = 0; i < COUNT_OF(homes); i++)
        if (level_charts(survey->level, homes[i]))
            *charted(survey, homes[i]) = REACHED;
    for (uint32_t index = 0; find_next(survey, UNSEEN, &index, &cell); index++)
        if (!flood(survey, cell, FLOODED).may_be_open)
            report(survey, cell, VERDICT_NO_ROUTE);
}

static bool at_once(const struct sight *sight)
{
    (void)sight;
    return true;
}

void missed_seek(struct survey *survey)
{
    struct cell cell;
    for (uint32_t index = 0; find_next(survey, FLOODED, &index, &cell); index++) {
        const enum verdict verdict = survey_ask(
            survey, (struct question){&survey->first, GOAL_WAYPOINT, cell, .has_arrived = at_once},
            NULL);
        if (verdict == VERDICT_ROUTE)
            survey_spread(survey);
        else
            report(survey, cell, verdict);
    }
}
