#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/complain.h"
#include "cli/commands.h"

static enum status command_help(const struct options *options)
{
    (void)options;
    options_print_help();
    return STATUS_DONE;
}

static enum status command_version(const struct options *options)
{
    (void)options;
    puts(PACKAGE_STRING);
    return STATUS_DONE;
}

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
    static enum status (*const commands[])(const struct options *) = {
        [VERB_PLAY] = command_play,       [VERB_CHECK] = command_check,
        [VERB_TRACE] = command_trace,     [VERB_REPLAY] = command_replay,
        [VERB_SOLVE] = command_solve,     [VERB_NEW] = command_new,
        [VERB_KEYS] = command_keys,       [VERB_HELP] = command_help,
        [VERB_VERSION] = command_version,
    };
    struct options options;
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is then an error that can be reported */
    if (!fill_closed_descriptors() || !options_parse(&options, argc, argv))
        return STATUS_BAD_INPUT;
    const enum status status = commands[options.verb](&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output: %s", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    return (int)status;
}
