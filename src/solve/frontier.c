#include "solve/frontier.h"

#include "base/array.h"

static uint64_t *find_slot(uint64_t *keys, size_t room, uint64_t key)
{
    size_t at = (size_t)(key >> 16) & (room - 1);
    while (keys[at] != 0 && keys[at] != key)
        at = (at + 1) & (room - 1);
    return &keys[at];
}

static bool grow_keys(struct frontier *frontier)
{
    const size_t room = frontier->key_room ? 2 * frontier->key_room : 4096;
    uint64_t *keys = calloc(room, sizeof *keys);
    if (!keys)
        return false;
    for (size_t i = 0; i < frontier->key_room; i++)
        if (frontier->keys[i] != 0)
            *find_slot(keys, room, frontier->keys[i]) = frontier->keys[i];
    free(frontier->keys);
    frontier->keys = keys;
    frontier->key_room = room;
    return true;
}

bool frontier_claim(struct frontier *frontier, uint64_t key)
{
    if (3 * frontier->key_count >= 2 * frontier->key_room && !grow_keys(frontier)) {
        frontier->out_of_memory = true;
        return false;
    }
    key |= 1;
    uint64_t *slot = find_slot(frontier->keys, frontier->key_room, key);
    if (*slot != 0)
        return false;
    *slot = key;
    frontier->key_count++;
    return true;
}

bool frontier_has(const struct frontier *frontier, uint64_t key)
{
    return frontier->key_room > 0 && *find_slot(frontier->keys, frontier->key_room, key | 1) != 0;
}

uint32_t frontier_link(struct frontier *frontier, struct link link)
{
    if (!ARRAY_MAKE_ROOM(frontier->links, frontier->link_count)) {
        frontier->out_of_memory = true;
        return 0;
    }
    frontier->links[frontier->link_count] = link;
    return (uint32_t)frontier->link_count++;
}

/* The heap never has more entries than there are nodes, so the two grow together. */
static bool add_spare_node(struct frontier *frontier)
{
    if (!ARRAY_MAKE_ROOM(frontier->nodes, frontier->node_count) ||
        !ARRAY_MAKE_ROOM(frontier->heap, frontier->node_count))
        return false;
    frontier->heap[frontier->node_count] = frontier->node_count;
    frontier->node_count++;
    return true;
}

static void sift_up(uint64_t *heap, size_t at, uint64_t entry)
{
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

void frontier_push(struct frontier *frontier, const struct node *node, uint32_t priority)
{
    if (frontier->heap_count == frontier->node_count && !add_spare_node(frontier)) {
        frontier->out_of_memory = true;
        return;
    }
    const uint32_t number = (uint32_t)frontier->heap[frontier->heap_count];
    frontier->nodes[number] = *node;
    sift_up(frontier->heap, frontier->heap_count++, (uint64_t)priority << 32 | number);
}

bool frontier_pop(struct frontier *frontier, struct node *node)
{
    if (frontier->heap_count == 0)
        return false;
    uint64_t *heap = frontier->heap;
    const uint32_t number = (uint32_t)heap[0];
    *node = frontier->nodes[number];

    /* Move the hole to the bottom and then sift up: this avoids an unpredictable branch. */
    const size_t count = --frontier->heap_count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += heap[child + 1] < heap[child];
        heap[hole] = heap[child];
        hole = child;
    }
    if (hole < count)
        sift_up(heap, hole, heap[count]);
    heap[count] = number;
    return true;
}

size_t frontier_bytes(const struct frontier *frontier)
{
    const bool keys_nearly_full = 5 * frontier->key_count >= 3 * frontier->key_room;
    return (keys_nearly_full ? 3 : 1) * frontier->key_room * sizeof *frontier->keys +
           frontier->link_count * sizeof *frontier->links +
           frontier->node_count * (sizeof *frontier->nodes + sizeof *frontier->heap);
}

void frontier_free(struct frontier *frontier)
{
    free(frontier->keys);
    free(frontier->links);
    free(frontier->nodes);
    free(frontier->heap);
    *frontier = (struct frontier){0};
}
