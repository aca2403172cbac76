#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/complain.h"
#include "cli/options.h"

/*
 * The next file opened would take the number of a closed standard descriptor, and be mistaken for
 * it. The stand-in is read-only, so that output to it still fails and is reported.
 */
static bool fill_closed_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0)
            return complain("cannot open /dev/null: %s", strerror(errno));
    return true;
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is then an error that can be reported */
    if (!fill_closed_descriptors())
        return STATUS_BAD_INPUT;
    const enum status status = options_run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output: %s", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    return (int)status;
}
