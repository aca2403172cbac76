#include "reach_levels.h"

#include "support.h"

const char *ledge_level(size_t rows)
{
    return printed("          E\n"
                   "%s"
                   "      @  ##\n"
                   "###########\n",
                   repeated("         ##\n", rows - 1));
}

const char *gap_level(size_t columns)
{
    const char *gap = repeated(" ", columns);
    return printed("@   %sE\n"
                   "####%s#\n",
                   gap, gap);
}

const char *shaft_level(size_t columns)
{
    const char *air = repeated(" ", columns);
    return printed("E%sE\n"
                   "%s"
                   "#@%s#\n"
                   "#%s#\n",
                   air, repeated(printed("#%s#\n", air), 11), air + 1, repeated("#", columns));
}
