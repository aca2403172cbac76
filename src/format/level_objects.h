/* The header lines that define a level's named objects, and the checks that tie them to the map. */
#ifndef WALLKICK_FORMAT_LEVEL_OBJECTS_H
#define WALLKICK_FORMAT_LEVEL_OBJECTS_H

#include "core/level.h"
#include "format/header.h"

enum {
    LABEL_MAX_LENGTH = 200
};

struct definitions {
    struct place defined_at[LEVEL_LETTERS]; /* line 0 if never, not even wrongly */
    struct field fields[LEVEL_LETTERS];
    uint32_t placed; /* one bit for each letter in the map */
};

/* Reads a field whose key is one letter. */
void level_objects_define(struct level *level, struct definitions *definitions,
                          const struct field *field);

/* Call after the map is read. */
void level_objects_check(const struct level *level, const struct definitions *definitions,
                         struct diagnostics *diagnostics);

/* Finds the mistakes in the signs' texts, none of which keeps a level from being played. */
void level_objects_check_signs(const struct level *level, const struct definitions *definitions);

#endif
