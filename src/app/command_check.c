#include "app/commands.h"

#include "app/complain.h"
#include "format/level_file.h"

enum status command_check(const struct options *options)
{
    enum status status = STATUS_DONE;
    for (size_t i = 0; i < options->file_count; i++) {
        struct diagnostics diagnostics = {0};
        struct level *level = level_load(options->files[i], &diagnostics);
        if (!level)
            status = STATUS_BAD_INPUT;
        complain_about_file(options->files[i], &diagnostics);
        level_free(level);
    }
    return status;
}
