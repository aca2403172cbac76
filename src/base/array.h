/* Growth for arrays whose length is not known beforehand. */
#ifndef WALLKICK_BASE_ARRAY_H
#define WALLKICK_BASE_ARRAY_H

#include <stdlib.h>

/*
 * Returns items with room for one more than count, or NULL, with items intact, if memory ran out.
 * The room is set to twice the count whenever that is a power of two, so the array needs no
 * capacity field. The caller may lower its count at any time.
 */
static inline void *array_make_room(void *items, size_t count, size_t item_size)
{
    if ((count & (count - 1)) != 0)
        return items;
    return realloc(items, (count == 0 ? 1 : 2 * count) * item_size);
}

#endif
