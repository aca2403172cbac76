/* The map part of a level file. */
#ifndef WALLKICK_FORMAT_LEVEL_MAP_H
#define WALLKICK_FORMAT_LEVEL_MAP_H

#include "format/level_objects.h"

/* Reads from the map's first line to the end of the file. False if it had to give up early. */
bool level_map_read(struct level *level, struct definitions *definitions, struct lines lines,
                    bool dressed);

/* Does the line read as words, with no chance of being a row of tiles? */
bool level_map_is_prose(const struct definitions *definitions, struct span text);

static inline struct place level_map_place(const struct level *level, struct cell cell)
{
    return (struct place){level->first_map_line + cell.row, cell.column + 1};
}

#endif
