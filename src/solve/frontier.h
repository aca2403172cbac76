/* A search's memory: the states seen, how each was reached, and those still to be explored. */
#ifndef WALLKICK_SOLVE_FRONTIER_H
#define WALLKICK_SOLVE_FRONTIER_H

#include "solve/pilot.h"

/* The move that led to a state, and from which. This is all that is kept of an explored state. */
struct link {
    uint32_t parent;
    uint16_t ticks;
    uint8_t move;
};

struct node {
    struct player player;
    struct world world;
    struct cell checkpoint;
    union pilot_memory pilot_memory;
    uint64_t key;
    uint32_t ticks;
    uint32_t link;
    bool past_waypoint;
};

/* All zero is empty. */
struct frontier {
    uint64_t *keys; /* open addressing; 0 is free */
    size_t key_count, key_room;
    struct link *links;
    size_t link_count;
    struct node *nodes;
    size_t node_count;
    uint64_t *heap; /* priority, then node number; past heap_count, the numbers of spare nodes */
    size_t heap_count;
    bool out_of_memory;
};

/* False if the key was already there. */
bool frontier_claim(struct frontier *frontier, uint64_t key);

bool frontier_has(const struct frontier *frontier, uint64_t key);

/* Returns the link's number. */
uint32_t frontier_link(struct frontier *frontier, struct link link);

void frontier_push(struct frontier *frontier, const struct node *node, uint32_t priority);

/* Takes the node with the lowest priority. False if there is none. */
bool frontier_pop(struct frontier *frontier, struct node *node);

/* The memory in use, plus what the table of keys will need if it is about to grow. */
size_t frontier_bytes(const struct frontier *frontier);

void frontier_free(struct frontier *frontier);

#endif
