#include "solve/audit.h"

#include <stdlib.h>

#include "core/step.h"
#include "format/level_map.h"

struct audit {
    struct search_request request;
    struct effort *effort;
    struct progress on_a_winning_run;
    uint8_t *reached;
    bool reached_is_complete; /* some search has run out of states, so has been everywhere */
    bool level_has_route;
};

static enum verdict search(struct audit *audit, enum goal goal, const struct state *from,
                           struct state *end)
{
    struct search_result result;
    audit->request.goal = goal;
    audit->request.from = from;
    search_run(&audit->request, &result);
    tape_free(&result.route);
    *end = result.end;
    audit->effort->states += result.effort.states;
    audit->effort->ticks += result.effort.ticks;
    if (!from && result.verdict == VERDICT_NO_ROUTE)
        audit->reached_is_complete = true;
    return result.verdict;
}

static enum verdict audit_gem(struct audit *audit, struct cell cell)
{
    const struct level *level = audit->request.level;
    struct state end;
    if (progress_has_gem(&audit->on_a_winning_run, level_mark(level, cell.column, cell.row)))
        return VERDICT_ROUTE;
    const enum verdict verdict = search(audit, GOAL_WAYPOINT_THEN_EXIT, NULL, &end);
    for (size_t i = 0; verdict == VERDICT_ROUTE && i < sizeof end.progress.gems; i++)
        audit->on_a_winning_run.gems[i] |= end.progress.gems[i];
    return verdict;
}

static enum verdict audit_checkpoint(struct audit *audit, struct cell cell)
{
    struct state there;
    struct state end;
    const enum verdict verdict = search(audit, GOAL_WAYPOINT, NULL, &there);
    if (verdict != VERDICT_ROUTE)
        return verdict;
    there.progress.checkpoint = cell;
    step_respawn(audit->request.level, &there);
    return search(audit, GOAL_EXIT, &there, &end);
}

static enum verdict audit_tile(struct audit *audit, uint32_t index)
{
    const struct level *level = audit->request.level;
    const struct cell cell = level_cell(level, index);
    struct state end;
    if (level->tiles[index] != TILE_GEM && level->tiles[index] != TILE_CHECKPOINT)
        return VERDICT_ROUTE;
    if (audit->reached_is_complete && !audit->reached[level_chart_index(level, cell)])
        return VERDICT_NO_ROUTE;
    audit->request.waypoint = cell;
    /* If the level cannot be won, report only the tiles that cannot be reached at all. */
    if (!audit->level_has_route)
        return audit->reached[level_chart_index(level, cell)]
                   ? VERDICT_ROUTE
                   : search(audit, GOAL_WAYPOINT, NULL, &end);
    return level->tiles[index] == TILE_GEM ? audit_gem(audit, cell) : audit_checkpoint(audit, cell);
}

enum verdict audit_run(const struct search_request *request, struct search_result *result,
                       struct diagnostics *findings)
{
    const uint32_t tiles = (uint32_t)(request->level->columns * request->level->rows);
    struct audit audit = {
        .request = *request,
        .effort = &result->effort,
        .on_a_winning_run = result->end.progress,
        .reached = calloc(level_chart_size(request->level), 1),
        .level_has_route = result->verdict == VERDICT_ROUTE,
    };
    if (!audit.reached)
        return VERDICT_OUT_OF_MEMORY;
    audit.request.reached = audit.reached;
    enum verdict overall = result->verdict;
    for (uint32_t index = 0; index < tiles && overall <= VERDICT_NO_ROUTE; index++) {
        const enum verdict verdict = audit_tile(&audit, index);
        const struct cell cell = level_cell(request->level, index);
        if (verdict == VERDICT_NO_ROUTE)
            diagnostics_warning(findings, level_map_place(request->level, cell),
                                audit.reached[level_chart_index(request->level, cell)]
                                    ? "no route found from this %s to the exit"
                                    : "this %s was never reached",
                                request->level->tiles[index] == TILE_GEM ? "gem" : "checkpoint");
        if (verdict != VERDICT_ROUTE)
            overall = verdict;
    }
    free(audit.reached);
    return overall;
}
