#include "cli/commands.h"

#include "base/complain.h"
#include "cli/operands.h"
#include "format/level_file.h"

bool command_check(const struct options *options)
{
    struct listing levels;
    bool sound = operands_gather_levels(options->files, options->file_count, &levels);
    for (size_t i = 0; i < levels.count; i++) {
        struct diagnostics diagnostics = {0};
        level_free(level_load(levels.paths[i], &diagnostics));
        sound = sound && diagnostics.errors == 0;
        complain_about_file(levels.paths[i], &diagnostics);
    }
    listing_free(&levels);
    return sound;
}
