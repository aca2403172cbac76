/*
 * Worth spreads outward from the exit, so a sweep that goes the same way settles it in far fewer
 * rounds. This sorts the table by a rough time to the exit, which is cheap to find.
 */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "solve/model.h"

enum {
    MOST_ROUNDS = 24,
    PRESS_MOMENTS = 6, /* more than a press takes, because a way with few is the likelier one */
    FAR = UINT16_MAX,
};

/* True if the node has turned out to be nearer than was known. */
static bool bring_nearer(uint16_t *moments_left, const struct model_node *node, uint32_t number)
{
    const int32_t known = moments_left[number];
    int32_t least = known;
    for (int32_t i = 1; i < MODEL_MOMENTS; i++)
        least = min32(least, moments_left[node->moments[i]] + i);
    for (enum press press = 0; press < PRESS_COUNT; press++)
        least = min32(least, moments_left[node->after[press]] + PRESS_MOMENTS);
    moments_left[number] = (uint16_t)least;
    return least < known;
}

static void measure(const struct model *model, uint16_t *moments_left)
{
    memset(moments_left, 0xff, model->count * sizeof *moments_left);
    moments_left[NODE_WON] = 0;
    bool changed = true;
    for (int32_t round = 0; changed && round < MOST_ROUNDS; round++) {
        changed = false;
        for (uint32_t number = model->count - 1; number >= NODE_FIRST; number--)
            changed |= bring_nearer(moments_left, &model->nodes[number], number);
    }
}

/* A counting sort, which keeps nodes that are equally far in the order of their numbers. */
void model_sort(struct model *model)
{
    uint16_t *moments_left = model_allocate(model, model->count, sizeof *moments_left);
    uint32_t *places = model_allocate(model, FAR + 1, sizeof *places);
    if (moments_left && places) {
        measure(model, moments_left);
        for (uint32_t number = NODE_FIRST; number < model->count; number++)
            places[FAR - moments_left[number]]++;
        for (uint32_t i = 0, next = NODE_FIRST; i <= FAR; i++) {
            const uint32_t count = places[i];
            places[i] = next;
            next += count;
        }
        for (uint32_t number = NODE_FIRST; number < model->count; number++)
            model->order[places[FAR - moments_left[number]]++] = number;
    }
    free(moments_left);
    free(places);
}
