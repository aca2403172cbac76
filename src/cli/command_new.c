#include "cli/commands.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/complain.h"
#include "core/tile.h"

static const char objects_and_map[] =
    ";\n"
    "; A lower-case letter in the map is an object, which a line up here defines:\n"
    ";   s: switch opens g     h: hazard right 8 speed 6\n"
    ";   g: gate               p: platform up 5\n"
    "; Scenery is . , ' \" ~ or a letter. It changes no rule, and nor does paint:\n"
    "t: scenery | brown\n"
    "l: wall leaves\n"
    "n: label \"MY LEVEL\" gold\n"
    "a: sign Jump at the wall to stick, then {jump} to kick off.\n"
    "\n"
    "#         ~~~~~~                          .\n"
    "#       ~~~~~~~~~~~                *\n"
    "#                                     ,,         E ,\n"
    "#    n                   l     #########    ########\n"
    "#                        l     #########    ########\n"
    "#                        l     #########^^^^########\n"
    "#                        l     #####################\n"
    "#                        l     #####################\n"
    "#                        t     #####################\n"
    "#         /####\\         t     #####################\n"
    "#  @     /######\\     a  t  ,, #####################\n"
    "####################################################\n";

static void write_starter(FILE *stream)
{
    fputs("title: My Level\n"
          "theme: meadow\n"
          "; Play this file with wallkick, and save it here to see each change at once.\n"
          "; A jump climbs 4 rows or crosses 10 columns. Kicks climb a shaft 2 to 8 wide.\n"
          ";\n",
          stream);
    size_t count = 0;
    for (size_t tile = 0; tile < TILE_COUNT; tile++) {
        const struct tile_kind *kind = &tile_kinds[tile];
        if (kind->legend && !kind->named)
            fprintf(stream, count++ % 2 == 0 ? ";   %c  %-32s" : "%c  %s\n", kind->glyph,
                    kind->legend);
    }
    fprintf(stream, "%s%s", count % 2 == 0 ? "" : "(space)  air\n", objects_and_map);
}

bool command_new(const struct options *options)
{
    const char *path = options->files[0];
    FILE *stream = fopen(path, "wx");
    if (!stream)
        return complain("cannot create '%s': %s", path, strerror(errno));
    write_starter(stream);
    if (fclose(stream) != 0) {
        complain("cannot write '%s': %s", path, strerror(errno));
        unlink(path);
        return false;
    }
    return true;
}
