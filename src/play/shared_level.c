#include "play/shared_level.h"

#include <stdlib.h>

struct shared_level *shared_level_new(struct level *level)
{
    struct shared_level *shared = level ? malloc(sizeof *shared) : NULL;
    if (shared)
        *shared = (struct shared_level){level, 1};
    else
        level_free(level);
    return shared;
}

struct shared_level *shared_level_hold(struct shared_level *shared)
{
    shared->holders++;
    return shared;
}

void shared_level_drop(struct shared_level *shared)
{
    if (!shared || --shared->holders > 0)
        return;
    level_free(shared->level);
    free(shared);
}
