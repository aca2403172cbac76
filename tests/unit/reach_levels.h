/* A level for each row of the reach table. The map's slick edges are too far off to help. */
#ifndef WALLKICK_UNIT_REACH_LEVELS_H
#define WALLKICK_UNIT_REACH_LEVELS_H

#include <stddef.h>

/*
 *            E
 *           ##
 *        @  ##
 *  ###########
 */
const char *ledge_level(size_t rows);

/*
 *  @             E
 *  ####          #
 */
const char *gap_level(size_t columns);

/*
 *  E    E
 *  #    #
 *  #    #     twelve rows: more than a jump and one kick
 *  #@   #
 *  ######
 */
const char *shaft_level(size_t columns);

#endif
