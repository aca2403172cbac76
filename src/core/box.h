/* A rectangle in fixed-point units. Its right and bottom edges lie just outside it. */
#ifndef WALLKICK_CORE_BOX_H
#define WALLKICK_CORE_BOX_H

#include <stdbool.h>
#include <stdint.h>

struct box {
    int32_t left, top, right, bottom;
};

static inline bool box_overlaps(struct box a, struct box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline struct box box_moved(struct box box, int32_t dx, int32_t dy)
{
    return (struct box){box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
}

static inline struct box box_grown(struct box box, int32_t dx, int32_t dy)
{
    return (struct box){box.left - dx, box.top - dy, box.right + dx, box.bottom + dy};
}

static inline struct box box_scaled(struct box box, int32_t by)
{
    return (struct box){box.left * by, box.top * by, box.right * by, box.bottom * by};
}

#endif
