#include "solve/search.h"

#include "base/numbers.h"
#include "core/step.h"
#include "solve/frontier.h"
#include "solve/grain.h"
#include "solve/guide.h"

enum {
    LONGEST_MOVE_TICKS = CRUMBLE_RETURN_TICKS + 1,
    STATES_BETWEEN_CHECKS = 1024,
    QUIET_STATES = 200000,
    /* The rest is for the level, the program and the allocator's slack. */
    BUDGET_BYTES = (SEARCH_MAX_MIB - 32) << 20,

    /* A finer search can run to its end on a level this small, or after this few states. */
    ONE_SCREEN_TILES = 4000,
    FEW_STATES = 40000,
    /* With movers a finer search would hardly ever end, so it stops after this many ticks. */
    FINER_TICKS = 8000000,
};

static const uint64_t UNLIMITED = UINT64_MAX / 2;

struct search {
    const struct search_request *request;
    const struct level *level;
    struct search_result *result;
    const struct grain *grain;
    struct state first;
    struct state state; /* the one being advanced */
    struct guide guide;
    uint64_t last_tick;
    uint64_t states_at_last_news; /* when a tile was last reached for the first time */
    struct frontier frontier;
};

enum outcome {
    OUTCOME_MOVED,
    OUTCOME_NOTHING_NEW,
    OUTCOME_RESPAWNED,
    OUTCOME_ARRIVED,
};

static bool touches(const struct player *player, struct cell cell)
{
    return box_overlaps(player_box(player), box_moved((struct box){0, 0, TILE, TILE},
                                                      cell.column * TILE, cell.row * TILE));
}

static void mark_reached(struct search *search)
{
    const struct level *level = search->level;
    const struct box body = player_box(&search->state.player);
    const int32_t last_row = min32(tile_of(body.bottom - 1), level->rows - 1);
    for (int32_t row = max32(tile_of(body.top), -level->sky_rows); row <= last_row; row++)
        for (int32_t column = tile_of(body.left); column <= tile_of(body.right - 1); column++) {
            uint8_t *reached =
                &search->request->reached[level_chart_index(level, (struct cell){column, row})];
            if (!*reached)
                search->states_at_last_news = search->result->effort.states;
            *reached = 1;
        }
}

static uint64_t key_of(const struct search *search, const struct node *node)
{
    return hash_mix(grain_key(search->grain, search->level, &search->state),
                    2 * node->pilot_memory + node->past_waypoint);
}

/* Dying leads somewhere new only after a checkpoint or a switch. */
static enum outcome die(struct search *search, struct node *node, struct link *link)
{
    struct state *state = &search->state;
    if (!search->request->watch && state->world.switches == 0 &&
        cell_equal(state->progress.checkpoint, search->level->start))
        return OUTCOME_NOTHING_NEW;
    for (; state->player.dead_ticks > 0; link->ticks++)
        search->request->pilot->fly(&node->pilot_memory, link->move, false, search->level, state);
    node->key = key_of(search, node);
    return OUTCOME_RESPAWNED;
}

/* Would the state stay the same however long the move went on? */
static bool is_settled(const struct search *search)
{
    const struct state *state = &search->state;
    return state->player.rest_ticks >= DROP_REST_TICKS && state->world.crumble_count == 0 &&
           movers_near(&search->level->movers, state->player.x, state->player.y).count == 0;
}

/* A move lasts until it has changed the state's key, so that slides and waits get somewhere. */
static enum outcome make_move(struct search *search, struct node *node, struct link *link)
{
    const struct search_request *request = search->request;
    const uint32_t pace = link->move != 0 ? request->pilot->pace : 1;
    const uint64_t old_key = node->key;
    uint32_t next_look = search->grain->move_ticks;
    while (link->ticks < LONGEST_MOVE_TICKS + pace) {
        const unsigned events = request->pilot->fly(
            &node->pilot_memory, link->move, link->ticks++ == 0, search->level, &search->state);
        if ((events & EVENT_KICK) && request->no_kicks)
            return OUTCOME_NOTHING_NEW;
        if (request->reached)
            mark_reached(search);
        if (!node->past_waypoint && touches(&search->state.player, request->waypoint)) {
            node->past_waypoint = true;
            if (request->goal == GOAL_WAYPOINT && !request->watch)
                return OUTCOME_ARRIVED;
        }
        if (request->watch &&
            request->watch(request->context, &search->state, events, node->past_waypoint))
            return OUTCOME_ARRIVED;
        if ((events & EVENT_WIN) && request->watch)
            return OUTCOME_NOTHING_NEW;
        if (events & EVENT_WIN)
            return node->past_waypoint && request->goal != GOAL_EVERYWHERE ? OUTCOME_ARRIVED
                                                                           : OUTCOME_NOTHING_NEW;
        if (events & EVENT_DEATH)
            return die(search, node, link);
        if (link->ticks < pace || (link->ticks < next_look && !(events & EVENT_LAND)))
            continue;
        node->key = key_of(search, node);
        if (node->key != old_key)
            return OUTCOME_MOVED;
        if (is_settled(search))
            break;
        next_look = link->ticks + search->grain->move_ticks;
    }
    return OUTCOME_NOTHING_NEW;
}

static void keep(struct search *search, struct node *node, struct link link, bool last_resort)
{
    if (!frontier_claim(&search->frontier, node->key))
        return;
    node->player = search->state.player;
    node->world = search->state.world;
    node->checkpoint = search->state.progress.checkpoint;
    node->ticks += link.ticks;
    node->link = frontier_link(&search->frontier, link);
    frontier_push(&search->frontier, node,
                  last_resort ? UINT32_MAX : guide_priority(&search->guide, node));
    search->result->effort.states++;
}

/* Flies the moves again from the first state, this time noting the keys. */
static bool write_route(struct search *search, struct link last)
{
    struct link *links = search->frontier.links;
    struct tape *route = &search->result->route;
    /* Turning the chain around, in place, makes each link's parent the one after it. */
    uint32_t next = 0;
    for (uint32_t at = frontier_link(&search->frontier, last); at != 0;) {
        links = search->frontier.links;
        const uint32_t parent = links[at].parent;
        links[at].parent = next;
        next = at;
        at = parent;
    }
    uint64_t memory = 0;
    search->state = search->first;
    for (; next != 0; next = links[next].parent)
        for (uint32_t tick = 0; tick < links[next].ticks; tick++) {
            search->request->pilot->fly(&memory, links[next].move, tick == 0, search->level,
                                        &search->state);
            if (!tape_append(route, search->state.player.keys, 1))
                return false;
        }
    return !search->frontier.out_of_memory;
}

/* Replays the keys from the first state, so that only a route that really works is reported. */
static enum verdict confirm_route(struct search *search, struct link last)
{
    const struct search_request *request = search->request;
    struct search_result *result = search->result;
    if (!write_route(search, last))
        return VERDICT_OUT_OF_MEMORY;
    result->end = search->first;
    const bool won = tape_play(&result->route, search->level, &result->end);
    const bool arrived =
        request->goal == GOAL_WAYPOINT ? touches(&result->end.player, request->waypoint) : won;
    return arrived || request->watch ? VERDICT_ROUTE : VERDICT_NO_ROUTE;
}

/* True, with the last link, if a move reached the goal. */
static bool expand(struct search *search, const struct node *parent, struct link *link)
{
    struct move_list list = {.count = 0};
    search->request->pilot->list_moves(parent->pilot_memory, &parent->player,
                                       search->grain->thorough, &list);
    for (size_t i = 0; i < list.count; i++) {
        struct node node = *parent;
        *link = (struct link){parent->link, 0, list.moves[i]};
        search->state.player = parent->player;
        search->state.world = parent->world;
        search->state.progress.checkpoint = parent->checkpoint;
        const enum outcome outcome = make_move(search, &node, link);
        search->result->effort.ticks += link->ticks;
        if (outcome == OUTCOME_ARRIVED)
            return true;
        if (outcome != OUTCOME_NOTHING_NEW)
            keep(search, &node, *link, outcome == OUTCOME_RESPAWNED);
    }
    return false;
}

static size_t bytes_in_use(const struct search *search)
{
    const size_t tiles = (size_t)search->level->columns * (size_t)search->level->rows;
    return frontier_bytes(&search->frontier) + guide_bytes(&search->guide) +
           (search->request->reached ? 2 : 1) * tiles;
}

/* Movers give almost endless states, so a search of everywhere ends once it finds no new tiles. */
static bool has_tried_enough(const struct search *search)
{
    const struct effort effort = search->result->effort;
    if (search->request->goal == GOAL_EVERYWHERE)
        return effort.states > 3 * search->states_at_last_news + QUIET_STATES;
    return effort.ticks > search->last_tick;
}

static enum verdict explore(struct search *search)
{
    const struct search_request *request = search->request;
    struct node node = {.past_waypoint = request->goal != GOAL_WAYPOINT &&
                                         request->goal != GOAL_WAYPOINT_THEN_EXIT};
    struct link link = {0};
    search->state = search->first;
    node.key = key_of(search, &node);
    keep(search, &node, link, false);
    for (uint64_t count = 0; frontier_pop(&search->frontier, &node); count++) {
        if (count % STATES_BETWEEN_CHECKS == 0) {
            if (request->keep_going &&
                !request->keep_going(request->context, search->result->effort))
                return VERDICT_STOPPED;
            if (search->frontier.out_of_memory || bytes_in_use(search) > BUDGET_BYTES)
                return VERDICT_OUT_OF_MEMORY;
            if (has_tried_enough(search))
                break;
        }
        if (expand(search, &node, &link))
            return confirm_route(search, link);
    }
    return search->frontier.out_of_memory ? VERDICT_OUT_OF_MEMORY : VERDICT_NO_ROUTE;
}

/*
 * How many ticks the next finer search may use after a failed one, or 0 for no further search. On a
 * large level it gets half of the ticks used so far, and guide_narrow has it spend them where the
 * first search got stuck.
 */
static uint64_t ticks_for_finer(const struct search *search)
{
    const struct level *level = search->level;
    const bool was_first = search->grain == &grains[0];
    if (search->request->goal == GOAL_EVERYWHERE || search->grain == &grains[GRAIN_COUNT - 1])
        return 0;
    if (search->frontier.key_count <= FEW_STATES ||
        (was_first && level->columns * level->rows <= ONE_SCREEN_TILES))
        return level->movers.count > 0 ? FINER_TICKS : UNLIMITED;
    const uint64_t half = search->result->effort.ticks / 2;
    return was_first ? (half < FINER_TICKS ? half : FINER_TICKS) : 0;
}

static enum verdict explore_ever_finer(struct search *search)
{
    uint64_t allowed = UNLIMITED;
    for (search->grain = grains;; search->grain++) {
        search->last_tick = search->result->effort.ticks + allowed;
        const enum verdict verdict = explore(search);
        allowed = ticks_for_finer(search);
        frontier_free(&search->frontier);
        if (verdict != VERDICT_NO_ROUTE || allowed == 0)
            return verdict;
        tape_free(&search->result->route);
        guide_narrow(&search->guide);
    }
}

void search_run(const struct search_request *request, struct search_result *result)
{
    struct search search = {.request = request, .level = request->level, .result = result};
    if (request->from)
        search.first = *request->from;
    else
        step_begin(request->level, &search.first);
    *result = (struct search_result){.verdict = VERDICT_NO_ROUTE, .nearest = request->level->start};
    if (request->goal == GOAL_EXIT && !request->level->has_exit)
        return;
    result->verdict =
        guide_init(&search.guide, request) ? explore_ever_finer(&search) : VERDICT_OUT_OF_MEMORY;
    if (result->verdict != VERDICT_ROUTE)
        tape_free(&result->route);
    result->nearest = search.guide.nearest;
    guide_free(&search.guide);
}
