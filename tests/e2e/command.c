#include "command.h"

#include <fcntl.h>
#include <unistd.h>

#include "support/must.h"

const char *output, *errors;

static int create(const char *path)
{
    return open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
}

int command_run(struct launch launch)
{
    static struct buffer printed[2];
    const int streams[] = {open("/dev/null", O_RDONLY | O_CLOEXEC), create(".output"),
                           create(".errors")};
    struct process process = process_start(&launch, streams[0], streams[1], streams[2]);
    for (size_t i = 0; i < COUNT_OF(streams); i++)
        close(streams[i]);
    process_wait(&process, PATIENCE_MS);
    process_kill(&process);
    must(scratch_read(".output", &printed[0]) && scratch_read(".errors", &printed[1]),
         "read a command's output");
    output = printed[0].bytes;
    errors = printed[1].bytes;
    return process.status;
}
