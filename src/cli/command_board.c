#include "cli/commands.h"

#include <stdlib.h>

#include "base/complain.h"
#include "cli/operands.h"
#include "cli/places.h"
#include "records/board.h"

static void print_placing(void *overall, const struct placing *placing)
{
    const unsigned long long hundredths = placing->ticks * 100 / TICKS_PER_SECOND;
    printf("%u\t%s\t%llu.%02llu", (unsigned)placing->rank, placing->player, hundredths / 100,
           hundredths % 100);
    if (*(const bool *)overall)
        printf("\t%u", (unsigned)placing->levels);
    putchar('\n');
}

static bool print_board(const struct options *options, const struct board_level *levels,
                        size_t count, bool overall)
{
    struct board board = {.host = places_host()};
    printf("rank\tplayer\tseconds%s\n", overall ? "\tlevels" : "");
    if (!paths_is_folder(host_path(&board.host, "players").text))
        return true;
    const bool printed = (!options->rebuild || board_clear(&board)) &&
                         board_list(&board, levels, count, print_placing, &overall);
    board_close(&board);
    return printed || complain("cannot use the board: %s", board.error);
}

bool command_board(const struct options *options)
{
    struct listing paths;
    char *const path = options->file_count > 0 ? options->files[0] : places_installed_levels();
    bool sound = operands_gather_levels(&path, 1, &paths);
    struct board_level *levels = calloc(paths.count + 1, sizeof *levels);
    size_t count = 0;
    for (size_t i = 0; levels && i < paths.count; i++) {
        struct level *level = operands_load_level(paths.paths[i]);
        if (level)
            levels[count++] = (struct board_level){level->fingerprint, paths.paths[i], NULL};
        sound = sound && level;
        level_free(level);
    }
    sound = count > 0 && print_board(options, levels, count, paths_is_folder(path)) && sound;
    free(levels);
    listing_free(&paths);
    return sound;
}
