#include "solve/pass.h"

#include <string.h>

#include "base/numbers.h"
#include "core/step.h"
#include "solve/lenient.h"

enum {
    LONGEST_MOVE_TICKS = 10 * TICKS_PER_SECOND,
    LONGEST_PERIOD = 60000,
    STATES_BETWEEN_CHECKS = 1024,
    /* The rest is for the level, the program and the allocator's slack. */
    BUDGET_BYTES = (SEARCH_MAX_MIB - 32) << 20,
    /* A careful pass puts a death off as it would a detour of this many ticks. */
    DEATH_PENALTY = 10 * TICKS_PER_SECOND,
};

struct explorer {
    struct search *search;
    const struct search_request *request;
    struct pass pass;
    const struct level *level; /* the one that is played: the request's, or the lenient copy */
    struct lenient lenient;
    bool heeds_checkpoint;
    uint32_t period;
    struct state state; /* the one being advanced */
    struct frontier frontier;
    uint64_t ticks, ticks_at_news;
};

enum outcome {
    OUTCOME_MOVED,
    OUTCOME_NOTHING_NEW,
    OUTCOME_RESPAWNED,
    OUTCOME_ARRIVED,
};

static bool touches(const struct player *player, struct cell cell)
{
    return box_overlaps(player_box(player), cell_box(cell));
}

/* True if the body is in a cell that was not marked. A lenient pass only looks. */
static bool mark_reached(struct explorer *explorer)
{
    const struct level *level = explorer->level;
    const struct box body = player_box(&explorer->state.player);
    const int32_t last_row = min32(tile_of(body.bottom - 1), level->rows - 1);
    bool is_new = false;
    for (int32_t row = max32(tile_of(body.top), -level->sky_rows); row <= last_row; row++)
        for (int32_t column = tile_of(body.left); column <= tile_of(body.right - 1); column++) {
            uint8_t *reached =
                &explorer->request->reached[level_chart_index(level, (struct cell){column, row})];
            is_new |= !*reached;
            if (explorer->pass.kind != PASS_LENIENT)
                *reached = 1;
        }
    return is_new;
}

/* Lengthens the search's period to suit each mover whose track the body is at. */
static void meet_movers(struct search *search, const struct player *player)
{
    const struct movers *movers = &search->request->level->movers;
    const struct mover_list near = movers_near(movers, player->x, player->y);
    for (size_t i = 0; i < near.count; i++) {
        const struct mover *mover = &movers->all[near.numbers[i]];
        const uint32_t own = mover_period(mover);
        if (!box_overlaps(box_grown(player_box(player), TILE, TILE), mover->sweep) ||
            search->period % own == 0)
            continue;
        uint32_t common = search->period;
        while (common % own != 0 && common <= LONGEST_PERIOD && !search->period_is_too_short)
            common += search->period;
        search->period_is_too_short |= common > LONGEST_PERIOD;
        search->period = search->period_is_too_short
                             ? (uint32_t)max32((int32_t)search->period, (int32_t)own)
                             : common;
    }
}

static uint64_t key_of(const struct explorer *explorer, const struct node *node)
{
    const struct state *state = &explorer->state;
    uint64_t key = hash_mix(grain_key(explorer->pass.grain, explorer->level, state),
                            2 * node->pilot_memory.bits + node->past_waypoint);
    if (explorer->heeds_checkpoint)
        key = hash_mix(key, level_chart_index(explorer->level, state->progress.checkpoint));
    if (explorer->pass.moment_ticks > 0)
        key = hash_mix(key, state->world.clock % explorer->period / explorer->pass.moment_ticks);
    return key;
}

static unsigned fly(struct explorer *explorer, struct node *node, struct link *link)
{
    return explorer->pass.pilot->fly(&node->pilot_memory, link->move, link->ticks++ == 0,
                                     explorer->level, &explorer->state);
}

static enum outcome respawn(struct explorer *explorer, struct node *node, struct link *link)
{
    while (explorer->state.player.dead_ticks > 0)
        fly(explorer, node, link);
    node->key = key_of(explorer, node);
    return OUTCOME_RESPAWNED;
}

/* Has nothing but the clock changed since the node? */
static bool is_still(const struct explorer *explorer, const struct node *node)
{
    const struct state *state = &explorer->state;
    if (state->player.rest_ticks < DROP_REST_TICKS || state->player.x != node->player.x ||
        state->player.y != node->player.y)
        return false;
    for (const struct mechanic *const *each = explorer->level->mechanics; *each; each++)
        if (*each != &mover_mechanic && memcmp((const char *)&state->world + (*each)->state_start,
                                               (const char *)&node->world + (*each)->state_start,
                                               (*each)->state_end - (*each)->state_start) != 0)
            return false;
    return true;
}

/* What one tick's events and place mean for the goal. OUTCOME_MOVED if the move may go on. */
static enum outcome judge(struct explorer *explorer, struct node *node, unsigned events)
{
    const struct search_request *request = explorer->request;
    const enum pass_kind kind = explorer->pass.kind;
    if ((events & EVENT_KICK) && request->no_kicks)
        return OUTCOME_NOTHING_NEW;
    if (request->reached && mark_reached(explorer) && kind == PASS_LENIENT &&
        request->goal == GOAL_EVERYWHERE)
        return OUTCOME_ARRIVED;
    if (kind == PASS_CAREFUL || kind == PASS_LENIENT)
        meet_movers(explorer->search, &explorer->state.player);
    if (!node->past_waypoint && touches(&explorer->state.player, request->waypoint)) {
        node->past_waypoint = true;
        if (request->goal == GOAL_WAYPOINT && !request->watch)
            return OUTCOME_ARRIVED;
    }
    if (request->watch &&
        request->watch(request->context, &explorer->state, events, node->past_waypoint))
        return OUTCOME_ARRIVED;
    if (!explorer->state.player.won)
        return OUTCOME_MOVED;
    return node->past_waypoint && request->goal != GOAL_EVERYWHERE && !request->watch
               ? OUTCOME_ARRIVED
               : OUTCOME_NOTHING_NEW;
}

/* A move lasts until it has changed the state's key, so that slides and waits get somewhere. */
static enum outcome make_move(struct explorer *explorer, struct node *node, struct link *link,
                              bool on_platforms)
{
    const struct pass *pass = &explorer->pass;
    const uint32_t pace = link->move != 0 ? pass->pilot->pace : 1;
    /* This long a wait changes the key, if the clock is any part of it. */
    const uint32_t wait = link->move == 0 && explorer->level->movers.count > 0
                              ? 2 * pass->grain->phase_ticks + pass->moment_ticks
                              : 0;
    const uint64_t old_key = node->key;
    uint32_t next_look = pass->grain->move_ticks;
    while (link->ticks < LONGEST_MOVE_TICKS + pace + wait) {
        if (pass->kind == PASS_LENIENT)
            lenient_place(&explorer->lenient, &explorer->state.player, on_platforms);
        const unsigned events = fly(explorer, node, link);
        const enum outcome outcome = judge(explorer, node, events);
        if (outcome != OUTCOME_MOVED)
            return outcome;
        if (explorer->state.player.dead_ticks > 0 || (events & EVENT_RESPAWN))
            return respawn(explorer, node, link);
        if (link->ticks < pace || (link->ticks < next_look && !(events & EVENT_LAND)))
            continue;
        node->key = key_of(explorer, node);
        if (node->key != old_key)
            return OUTCOME_MOVED;
        if (link->ticks >= wait && is_still(explorer, node))
            break;
        node->player = explorer->state.player;
        node->world = explorer->state.world;
        next_look = link->ticks + pass->grain->move_ticks;
    }
    return OUTCOME_NOTHING_NEW;
}

static uint32_t priority_of(struct explorer *explorer, const struct node *node, bool respawned)
{
    struct guide *guide = &explorer->search->guide;
    const enum pass_kind kind = explorer->pass.kind;
    if (kind == PASS_RACE)
        return schedule_priority(node);
    if (respawned && kind != PASS_CAREFUL)
        return UINT32_MAX;
    const uint32_t places = guide->places_visited;
    const uint32_t distance = guide->least_distance;
    const uint32_t priority = guide_priority(guide, node);
    if (kind == PASS_GLANCE ? guide->least_distance < distance : guide->places_visited > places)
        explorer->ticks_at_news = explorer->ticks;
    return priority + (respawned ? DEATH_PENALTY : 0);
}

/* A race claims a key only when the state's turn comes, as an earlier state may yet have it. */
static void keep(struct explorer *explorer, struct node *node, struct link link, bool respawned)
{
    struct frontier *frontier = &explorer->frontier;
    node->ticks += link.ticks;
    if (explorer->pass.kind == PASS_RACE
            ? !schedule_allows(explorer->pass.schedule, &explorer->state.player, node->ticks) ||
                  frontier_has(frontier, node->key)
            : !frontier_claim(frontier, node->key))
        return;
    node->player = explorer->state.player;
    node->world = explorer->state.world;
    node->checkpoint = explorer->state.progress.checkpoint;
    node->link = frontier_link(frontier, link);
    frontier_push(frontier, node, priority_of(explorer, node, respawned));
    explorer->search->result->effort.states++;
}

/* Flies the moves again from the first state, this time noting the keys. */
static bool write_route(struct explorer *explorer, struct link last, struct tape *route)
{
    /* Turning the chain around, in place, makes each link's parent the one after it. */
    uint32_t at = frontier_link(&explorer->frontier, last);
    struct link *links = explorer->frontier.links;
    uint32_t next = 0;
    while (at != 0) {
        const uint32_t parent = links[at].parent;
        links[at].parent = next;
        next = at;
        at = parent;
    }
    struct node node = {0};
    explorer->state = explorer->search->first;
    for (; next != 0; next = links[next].parent)
        for (struct link link = {.move = links[next].move}; link.ticks < links[next].ticks;) {
            fly(explorer, &node, &link);
            if (!tape_append(route, explorer->state.player.keys, 1))
                return false;
        }
    return !explorer->frontier.out_of_memory;
}

/* Replays the keys from the first state, so that only a route that really works is reported. */
static enum verdict confirm_route(struct explorer *explorer, struct link last)
{
    const struct search_request *request = explorer->request;
    struct search_result *result = explorer->search->result;
    struct tape route = {0};
    struct state end = explorer->search->first;
    const bool written = write_route(explorer, last, &route);
    const bool won = tape_play(&route, request->level, &end);
    const bool arrived =
        request->goal == GOAL_WAYPOINT ? touches(&end.player, request->waypoint) : won;
    if (!written || !(arrived || request->watch)) {
        tape_free(&route);
        return written ? VERDICT_UNDECIDED : VERDICT_OUT_OF_MEMORY;
    }
    tape_free(&result->route);
    result->route = route;
    result->end = end;
    return VERDICT_ROUTE;
}

static void resume(struct explorer *explorer, const struct node *node)
{
    explorer->state.player = node->player;
    explorer->state.world = node->world;
    explorer->state.progress.checkpoint = node->checkpoint;
}

/* True, with the last link, if a move reached the goal. */
static bool expand(struct explorer *explorer, const struct node *parent, struct link *link,
                   bool on_platforms)
{
    const struct pass *pass = &explorer->pass;
    struct move_list list = {.count = 0};
    pass->pilot->list_moves(parent->pilot_memory, &parent->player, pass->grain->thorough, &list);
    for (size_t i = 0; i < list.count; i++) {
        struct node node = *parent;
        *link = (struct link){parent->link, 0, list.moves[i]};
        resume(explorer, parent);
        const enum outcome outcome = make_move(explorer, &node, link, on_platforms);
        explorer->ticks += link->ticks;
        explorer->search->result->effort.ticks += link->ticks;
        if (outcome == OUTCOME_ARRIVED &&
            (pass->kind != PASS_RACE || node.ticks + link->ticks < pass->schedule->ticks))
            return true;
        if (outcome == OUTCOME_MOVED ||
            (outcome == OUTCOME_RESPAWNED && (pass->kind != PASS_RACE || pass->schedule->may_die)))
            keep(explorer, &node, *link, outcome == OUTCOME_RESPAWNED);
    }
    return false;
}

/* The two further choices that lenient rules give: to die on the spot, and to meet a platform. */
static bool expand_leniently(struct explorer *explorer, const struct node *parent,
                             struct link *link)
{
    struct node node = *parent;
    resume(explorer, parent);
    lenient_place(&explorer->lenient, &parent->player, false);
    step_respawn(explorer->level, &explorer->state);
    node.key = key_of(explorer, &node);
    keep(explorer, &node, (struct link){0}, true);
    return lenient_is_near_platform(&explorer->lenient, &parent->player) &&
           expand(explorer, parent, link, true);
}

static bool is_out_of_memory(const struct explorer *explorer)
{
    const size_t charts =
        (explorer->request->reached ? 2U : 1U) + (explorer->pass.schedule ? sizeof(uint32_t) : 0);
    return explorer->frontier.out_of_memory || frontier_bytes(&explorer->frontier) +
                                                       guide_bytes(&explorer->search->guide) +
                                                       charts * level_chart_size(explorer->level) >
                                                   BUDGET_BYTES;
}

/* Patience grows with the work that has paid off, so that a long level gets more of it. */
static bool has_tried_enough(const struct explorer *explorer)
{
    const struct pass *pass = &explorer->pass;
    return (pass->most_ticks > 0 && explorer->ticks > pass->most_ticks) ||
           (pass->patience > 0 &&
            explorer->ticks > explorer->ticks_at_news * 3 / 2 + pass->patience);
}

static enum verdict explore(struct explorer *explorer)
{
    const struct search_request *request = explorer->request;
    const enum pass_kind kind = explorer->pass.kind;
    struct node node = {.past_waypoint = request->goal != GOAL_WAYPOINT &&
                                         request->goal != GOAL_WAYPOINT_THEN_EXIT};
    struct link link = {0};
    node.key = key_of(explorer, &node);
    keep(explorer, &node, link, false);
    for (uint64_t count = 0; frontier_pop(&explorer->frontier, &node); count++) {
        if (count % STATES_BETWEEN_CHECKS == 0) {
            if (request->keep_going &&
                !request->keep_going(request->context, explorer->search->result->effort))
                return VERDICT_STOPPED;
            if (is_out_of_memory(explorer))
                return VERDICT_OUT_OF_MEMORY;
            if (has_tried_enough(explorer))
                return VERDICT_UNDECIDED;
        }
        if (kind == PASS_RACE && !frontier_claim(&explorer->frontier, node.key))
            continue;
        if (expand(explorer, &node, &link, false) ||
            (kind == PASS_LENIENT && expand_leniently(explorer, &node, &link)))
            return kind == PASS_LENIENT ? VERDICT_ROUTE : confirm_route(explorer, link);
    }
    if (explorer->frontier.out_of_memory)
        return VERDICT_OUT_OF_MEMORY;
    return explorer->lenient.overflowed ? VERDICT_UNDECIDED : VERDICT_NO_ROUTE;
}

/* Can a death bring the player back to a checkpoint with something gained since it was touched? */
static bool gains_outlive_death(const struct search_request *request)
{
    for (const struct mechanic *const *each = request->level->mechanics; *each; each++)
        if ((*each)->outlives_death)
            return true;
    return request->goal == GOAL_WAYPOINT_THEN_EXIT;
}

enum verdict pass_run(struct search *search, struct pass pass)
{
    struct explorer explorer = {.search = search,
                                .request = search->request,
                                .pass = pass,
                                .level = search->request->level,
                                .heeds_checkpoint = pass.kind == PASS_CAREFUL,
                                .period = search->period,
                                .state = search->first};
    if (pass.kind == PASS_LENIENT) {
        lenient_init(&explorer.lenient, explorer.level);
        explorer.level = &explorer.lenient.level;
        explorer.heeds_checkpoint = gains_outlive_death(search->request);
    }
    const struct guide before = search->guide;
    const enum verdict verdict = explore(&explorer);
    frontier_free(&explorer.frontier);
    if (pass.kind == PASS_LENIENT)
        search->guide = before; /* the nearest place must be one that was really reached */
    guide_forget(&search->guide);
    return verdict;
}
