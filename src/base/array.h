/* Growth for arrays whose length is not known beforehand. */
#ifndef WALLKICK_BASE_ARRAY_H
#define WALLKICK_BASE_ARRAY_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/*
 * Gives an array room for one more item than count, and updates the pointer if it moves. False,
 * with the array intact, if memory ran out. The room is set to twice the count whenever that is a
 * power of two, so the array needs no capacity field. The caller may lower its count at any time.
 */
#define ARRAY_MAKE_ROOM(items, count) array_make_room((void *)&(items), count, sizeof *(items))

static inline bool array_make_room(void *pointer, size_t count, size_t item_size)
{
    void *items;
    if ((count & (count - 1)) != 0)
        return true;
    memcpy((void *)&items, pointer, sizeof items);
    items = realloc(items, (count == 0 ? 1 : 2 * count) * item_size);
    if (items)
        memcpy(pointer, (void *)&items, sizeof items);
    return items != NULL;
}

#endif
