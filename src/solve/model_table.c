/* The model's table of coarse states, and where each leads. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "core/keys.h"
#include "solve/model.h"

enum {
    /* This leaves room within SEARCH_MAX_MIB for the slots, the chart, the level and the runs. */
    MOST_NODES = (168 << 20) / (sizeof(struct sample) + sizeof(struct model_node) +
                                sizeof(struct worth) + sizeof(uint32_t) + 1),
    SPARE_NODES = MOST_NODES / 8, /* kept for states that turn up in play */
    NODES_FROM_ONE = MODEL_MOMENTS + PRESS_COUNT,
    FIRST_SLOTS = 1 << 18,
    FARTHEST = 16, /* tiles from the route that are told apart */
};

/*
 * The table grows in rings: the nearest to the route first, and plain jumps before those steered in
 * mid-air, which are far more numerous. The later rings are begun only while the table is small.
 */
static const struct ring {
    uint8_t tiles, steers;
    uint32_t most_nodes, most_lean_nodes;
} rings[] = {
    {4, 0, MOST_NODES, MOST_NODES}, {2, 1, MOST_NODES, MOST_NODES},
    {4, 1, 400000, 130000},         {7, 0, 400000, 90000},
    {4, 2, 250000, 80000},          {7, 2, 150000, 70000},
    {7, UINT8_MAX, 120000, 65000},  {FARTHEST, UINT8_MAX, 80000, 50000},
};

struct slot {
    uint32_t check, node;
};

bool model_goes_on(struct model *model, uint32_t ticks)
{
    const struct rate_request *request = model->request;
    const bool ask = model->effort.ticks >> 14 != (model->effort.ticks + ticks) >> 14;
    model->effort.ticks += ticks;
    if (ask && model->verdict == VERDICT_ROUTE && request->keep_going &&
        !request->keep_going(request->context, model->effort))
        model->verdict = VERDICT_STOPPED;
    return model->verdict == VERDICT_ROUTE;
}

void *model_allocate(struct model *model, size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        model->verdict = VERDICT_OUT_OF_MEMORY;
    return memory;
}

static struct slot *slot_for(const struct model *model, uint64_t key)
{
    for (uint32_t i = (uint32_t)key;; i++) {
        struct slot *slot = &model->slots[i & (model->slot_count - 1)];
        if (slot->node == NODE_DEAD || slot->check == key >> 32)
            return slot;
    }
}

static uint32_t outcome(const struct player *player)
{
    return player->won ? NODE_WON : NODE_DEAD;
}

uint32_t model_find(const struct model *model, const struct body *body)
{
    if (body_is_over(body))
        return outcome(&body->state.player);
    return slot_for(model, body_key(body, model->level, model->coarseness))->node;
}

static void unpack(const struct sample *sample, struct body *body)
{
    body->state.player = sample->player;
    body->state.world = sample->world;
    body->tap = sample->tap;
}

static bool resize_slots(struct model *model, uint32_t slot_count)
{
    struct slot *slots = model_allocate(model, slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(model->slots);
    model->slots = slots;
    model->slot_count = slot_count;
    struct body body = {0};
    for (uint32_t node = NODE_FIRST; node < model->count; node++) {
        unpack(&model->samples[node], &body);
        const uint64_t key = body_key(&body, model->level, model->coarseness);
        *slot_for(model, key) = (struct slot){(uint32_t)(key >> 32), node};
    }
    return true;
}

static bool make_room(struct model *model, uint32_t most_nodes)
{
    return model->count + NODES_FROM_ONE <= most_nodes && model->verdict == VERDICT_ROUTE &&
           (model->count < model->slot_count / 2 || resize_slots(model, 2 * model->slot_count));
}

/* A body that is still to be looked up in the table. */
struct find {
    struct sample sample;
    uint64_t key;
};

/* The slot is seldom in the processor's cache, so it is sent for while other bodies are played. */
static struct find begin_find(const struct model *model, const struct body *body)
{
    const uint64_t key = body_key(body, model->level, model->coarseness);
    __builtin_prefetch(&model->slots[key & (model->slot_count - 1)]);
    return (struct find){{body->state.player, body->state.world, body->tap}, key};
}

static uint32_t add(struct model *model, struct slot *slot, const struct find *find)
{
    const uint32_t number = model->count++;
    *slot = (struct slot){(uint32_t)(find->key >> 32), number};
    model->samples[number] = find->sample;
    model->order[number] = number;
    model->effort.states++;
    return number;
}

static uint32_t find_or_add(struct model *model, const struct find *find, int32_t steers)
{
    const struct player *player = &find->sample.player;
    if (player->won || player->dead_ticks > 0)
        return outcome(player);
    struct slot *slot = slot_for(model, find->key);
    if (slot->node == NODE_DEAD)
        model->steers[add(model, slot, find)] = UINT8_MAX;
    uint8_t *fewest = &model->steers[slot->node];
    *fewest = player_has_foothold(player) ? 0 : (uint8_t)min32(*fewest, steers);
    return slot->node;
}

static void add_body(struct model *model, const struct body *body)
{
    if (make_room(model, MOST_NODES - SPARE_NODES)) {
        const struct find find = begin_find(model, body);
        find_or_add(model, &find, 0);
    }
}

static void explore_node(struct model *model, uint32_t number)
{
    struct model_node *node = &model->nodes[number];
    const struct sample *sample = &model->samples[number];
    const int32_t pace = model->manner.pace;
    struct find moments[MODEL_MOMENTS];
    struct find after[PRESS_COUNT];
    bool may_press[PRESS_COUNT];
    struct body body = {0};
    unpack(sample, &body);
    for (enum press press = 0; press < PRESS_COUNT; press++)
        may_press[press] = body_may_press(&body, press);
    for (int32_t i = 1; i < MODEL_MOMENTS; i++) {
        body_coast(&body, model->level, MODEL_MOMENT_TICKS);
        moments[i] = begin_find(model, &body);
    }
    node->doomed = body.state.player.dead_ticks > 0;
    for (enum press press = 0; press < PRESS_COUNT; press++)
        if (may_press[press]) {
            unpack(sample, &body);
            body_press(&body, press);
            body_coast(&body, model->level, pace);
            after[press] = begin_find(model, &body);
        }

    node->explored = true;
    node->moments[0] = number;
    for (int32_t i = 1, steers = model->steers[number]; i < MODEL_MOMENTS; i++) {
        steers = player_has_foothold(&moments[i].sample.player) ? 0 : steers;
        node->moments[i] = find_or_add(model, &moments[i], steers);
    }
    const uint32_t unpressed = node->moments[pace / MODEL_MOMENT_TICKS];
    for (enum press press = 0; press < PRESS_COUNT; press++) {
        const bool steers = !player_has_foothold(&sample->player) && press != PRESS_JUMP;
        node->after[press] = may_press[press]
                                 ? find_or_add(model, &after[press], model->steers[number] + steers)
                                 : unpressed;
        if (node->after[press] != unpressed)
            node->useful |= (uint8_t)(1 << press);
    }
    model_goes_on(model, (uint32_t)(MODEL_MOMENTS * MODEL_MOMENT_TICKS + 3 * pace));
}

static bool is_in_ring(const struct model *model, const struct ring *ring, const uint8_t *nearness,
                       uint32_t node)
{
    const struct level *level = model->level;
    const struct cell cell = player_cell(&model->samples[node].player);
    const int32_t near = level_charts(level, cell) ? nearness[level_chart_index(level, cell)] : 0;
    return model->steers[node] <= ring->steers && FARTHEST - near <= ring->tiles;
}

/* The chart holds FARTHEST less the tiles from the route, so that untouched memory means far. */
static void chart_around(uint8_t *nearness, const struct level *level, struct cell centre)
{
    for (int32_t down = -FARTHEST; down <= FARTHEST; down++)
        for (int32_t right = -FARTHEST; right <= FARTHEST; right++) {
            const struct cell cell = {centre.column + right, centre.row + down};
            if (!level_charts(level, cell))
                continue;
            uint8_t *near = &nearness[level_chart_index(level, cell)];
            *near = (uint8_t)max32(*near, FARTHEST - max32(abs(down), abs(right)));
        }
}

static void explore_rings(struct model *model, const uint8_t *nearness, bool lean)
{
    for (const struct ring *ring = rings; ring < rings + COUNT_OF(rings); ring++) {
        if (model->count >= (lean ? ring->most_lean_nodes : ring->most_nodes))
            return;
        /* A node that was passed over may be found again with fewer steers. */
        for (int32_t pass = 0; pass < 2; pass++)
            for (uint32_t node = NODE_FIRST;
                 node < model->count && make_room(model, MOST_NODES - SPARE_NODES); node++)
                if (!model->nodes[node].explored && is_in_ring(model, ring, nearness, node))
                    explore_node(model, node);
    }
}

/* The route's states start the table, so that it reaches the exit however the route steers. */
static void add_route(struct model *model, const struct tape *route, uint8_t *nearness)
{
    struct body body = {0};
    const struct player *player = &body.state.player;
    struct playback playback = {.tape = *route};
    step_begin(model->level, &body.state);
    do {
        body.tap.run = (int8_t)keys_direction(player->keys);
        body.tap.lifting = player->vy < 0 && (player->keys & HELD_JUMP);
        add_body(model, &body);
        if (playback.events & EVENT_CHECKPOINT) {
            /* A death resets part of the world, to a state that no one life may reach. */
            struct body back = {.state = body.state};
            step_respawn(model->level, &back.state);
            add_body(model, &back);
        }
        chart_around(nearness, model->level, player_cell(player));
    } while (playback_step(&playback, model->level, &body.state));
}

void model_explore(struct model *model, const struct tape *route, bool lean)
{
    const struct level *level = model->level;
    model_free(model);
    /* Pages that are never touched cost nothing. */
    model->samples = model_allocate(model, MOST_NODES, sizeof *model->samples);
    model->nodes = model_allocate(model, MOST_NODES, sizeof *model->nodes);
    model->worths = model_allocate(model, MOST_NODES, sizeof *model->worths);
    model->order = model_allocate(model, MOST_NODES, sizeof *model->order);
    model->steers = model_allocate(model, MOST_NODES, sizeof *model->steers);
    uint8_t *nearness = model_allocate(model, level_chart_size(level), 1);
    if (model->verdict == VERDICT_ROUTE && resize_slots(model, FIRST_SLOTS)) {
        model->count = NODE_FIRST;
        model->worths[NODE_WON] = (struct worth){1, 1, 1};
        for (enum press press = 0; press < PRESS_COUNT; press++)
            model->nodes[NODE_WON].after[press] = NODE_WON;
        add_route(model, route, nearness);
        explore_rings(model, nearness, lean);
        model_sort(model);
    }
    free(nearness);
}

void model_explore_from(struct model *model, const struct body *body, uint32_t most_nodes)
{
    if (!make_room(model, MOST_NODES))
        return;
    const uint32_t first = model->count;
    /* An old node with this key is replaced, so that all the nodes to be valued lie together. */
    const struct find find = begin_find(model, body);
    add(model, slot_for(model, find.key), &find);
    for (uint32_t node = first;
         node < model->count && node < first + most_nodes && make_room(model, MOST_NODES); node++)
        explore_node(model, node);
    model_value(model, first);
}

void model_free(struct model *model)
{
    free(model->samples);
    free(model->nodes);
    free(model->worths);
    free(model->order);
    free(model->steers);
    free(model->slots);
    free(model->outlook);
    *model = (struct model){.request = model->request,
                            .level = model->level,
                            .manner = model->manner,
                            .coarseness = model->coarseness,
                            .effort = model->effort,
                            .verdict = model->verdict};
}
