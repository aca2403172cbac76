/*
 * A real OpenSSH server on a loopback port, with throw-away keys and a configuration of its own.
 * It lets in the current user alone, in either of the ways that the manual gives.
 */
#ifndef WALLKICK_TESTS_SSHD_H
#define WALLKICK_TESTS_SSHD_H

#include "pty.h"
#include "scratch.h"

struct sshd {
    struct process process;
    struct scratch folder; /* also the guests' HOME */
    char port[8];
    const char *key_name;
};

enum {
    SSH_MOST_ARGUMENTS = 40
};

struct ssh_command {
    const char *argv[SSH_MOST_ARGUMENTS];
    char identity[PATH_MAX + 32], known_hosts[PATH_MAX + 48];
};

/* Whether the server and the client are both there, and can give this user a terminal. */
bool sshd_is_usable(void);

/* Returns once it listens. The forced command is read by the user's shell and can hold no '"'. */
void sshd_start(struct sshd *sshd, const char *forced_command);

/*
 * The same, but with the shipped snippet, read from sshd_config.d as on Debian. Its keyed account
 * becomes the current user, and its bindir this folder. The rest of the configuration allows sftp
 * and forwarding.
 */
void sshd_start_with_snippet(struct sshd *sshd, const char *snippet_path, const char *bindir);

/* Clients use a newly made key from now on, or the one that was made under this name before. */
void sshd_use_key(struct sshd *sshd, const char *name);

/* sshd insists on being started by its absolute path. NULL if it is not installed. */
const char *sshd_program(void);

/* Fills in the client's command line. The extra words, if any, end in NULL and follow the host. */
void sshd_client_command(const struct sshd *sshd, struct ssh_command *command,
                         const char *const *extra);

/* Runs the client in a terminal. The options' argv gives the extra words, and may be NULL. */
struct pty *sshd_connect(const struct sshd *sshd, struct pty_options options);

/* Close the clients first: each session has a process of its own, which ends with its client. */
void sshd_stop(struct sshd *sshd);

#endif
