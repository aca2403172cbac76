#include "sshd.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "must.h"

enum {
    PATIENCE_MS = 30000,
    PORT_ATTEMPTS = 5,
    FILE_PATH_SIZE = PATH_MAX + 32,
    TEXT_SIZE = 5 * PATH_MAX,
};

const char *sshd_program(void)
{
    static const char *const places[] = {"/usr/sbin/sshd", "/usr/bin/sshd", "/usr/local/sbin/sshd"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        if (access(places[i], X_OK) == 0)
            return places[i];
    return NULL;
}

static const char *path_in(const struct sshd *sshd, const char *name,
                           char path[static FILE_PATH_SIZE])
{
    snprintf(path, FILE_PATH_SIZE, "%s/%s", sshd->folder.path, name);
    return path;
}

/* A test that fails never reaches sshd_stop. */
static void end_with_parent(void)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

static struct process start_logging_to(const char *log, const char *const *argv)
{
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int output = open(log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    must(nothing >= 0 && output >= 0, "open a log");
    const struct process process = process_start(
        &(struct launch){.argv = argv, .prepare = end_with_parent}, nothing, output, output);
    close(nothing);
    close(output);
    return process;
}

static bool succeeds(const char *const *argv)
{
    struct process process = start_logging_to("/dev/null", argv);
    process_wait(&process, PATIENCE_MS);
    process_kill(&process);
    return process.status == 0;
}

/* sshd gives each terminal to the group tty, which takes root unless the system has done so. */
static bool can_hand_out_terminals(void)
{
    const struct group *tty = getgrnam("tty");
    struct stat status;
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    must(master >= 0 && grantpt(master) == 0 && stat(ptsname(master), &status) == 0,
         "open a pseudo-terminal");
    close(master);
    return geteuid() == 0 || !tty || status.st_gid == tty->gr_gid;
}

bool sshd_is_usable(void)
{
    return sshd_program() && can_hand_out_terminals() &&
           succeeds((const char *[]){"ssh", "-V", NULL});
}

void sshd_use_key(struct sshd *sshd, const char *name)
{
    char path[FILE_PATH_SIZE];
    sshd->key_name = name;
    must(access(path_in(sshd, name, path), F_OK) == 0 ||
             succeeds(
                 (const char *[]){"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path, NULL}),
         "run ssh-keygen");
}

/* Makes a key, and a file whose one line is the prefix and the key's public half. */
static void make_key(struct sshd *sshd, const char *name, const char *list, const char *prefix)
{
    char path[FILE_PATH_SIZE];
    char text[TEXT_SIZE];
    struct buffer key = {0};
    sshd_use_key(sshd, name);
    snprintf(text, sizeof text, "%s.pub", path_in(sshd, name, path));
    must(scratch_read(text, &key), "read a public key");
    snprintf(text, sizeof text, "%s %s", prefix, key.bytes);
    scratch_write(path_in(sshd, list, path), text);
    buffer_free(&key);
}

/* StrictModes would refuse keys kept under the temporary folder. */
static void write_configuration(const struct sshd *sshd)
{
    char path[FILE_PATH_SIZE];
    char text[TEXT_SIZE];
    const char *folder = sshd->folder.path;
    snprintf(text, sizeof text,
             "Include \"%s/sshd_config.d/*.conf\"\n"
             "ListenAddress 127.0.0.1\n"
             "HostKey \"%s/host_key\"\n"
             "AuthorizedKeysFile \"%s/authorized_keys\"\n"
             "SetEnv \"HOME=%s\"\n"
             "AuthenticationMethods publickey\n"
             "KexAlgorithms curve25519-sha256\n"
             "MaxStartups 100\n"
             "PidFile none\n"
             "StrictModes no\n"
             "Subsystem sftp internal-sftp\n"
             "X11Forwarding yes\n",
             folder, folder, folder, folder);
    scratch_write(path_in(sshd, "sshd_config", path), text);
}

static void choose_port(struct sshd *sshd)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    must(probe >= 0 && bind(probe, (struct sockaddr *)&address, size) == 0 &&
             getsockname(probe, (struct sockaddr *)&address, &size) == 0,
         "find a free port");
    close(probe);
    snprintf(sshd->port, sizeof sshd->port, "%u", (unsigned)ntohs(address.sin_port));
}

/* Another program may take the port first, so the server's own log says when it is ready. */
static bool try_to_listen(struct sshd *sshd)
{
    char configuration[FILE_PATH_SIZE];
    char log_path[FILE_PATH_SIZE];
    struct buffer log = {0};
    choose_port(sshd);
    sshd->process =
        start_logging_to(path_in(sshd, "sshd.log", log_path),
                         (const char *[]){sshd_program(), "-D", "-e", "-p", sshd->port, "-f",
                                          path_in(sshd, "sshd_config", configuration), NULL});
    const int64_t deadline = monotonic_ms() + PATIENCE_MS;
    bool listens = false;
    while (!listens && !process_has_ended(&sshd->process) && monotonic_ms() < deadline) {
        poll(NULL, 0, 2);
        listens = scratch_read(log_path, &log) && strstr(log.bytes, "Server listening");
    }
    if (!listens) {
        process_kill(&sshd->process);
        scratch_read(log_path, &log);
        fputs(log.bytes, stderr);
    }
    buffer_free(&log);
    return listens;
}

static void start_in_folder(struct sshd *sshd)
{
    write_configuration(sshd);
    /* As root, Debian's sshd needs this empty folder, which only its service would make. */
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);
    bool listens = false;
    for (int attempt = 0; attempt < PORT_ATTEMPTS && !listens; attempt++)
        listens = try_to_listen(sshd);
    must(listens, "start sshd");
}

static void make_folder(struct sshd *sshd)
{
    scratch_create(&sshd->folder);
    make_key(sshd, "host_key", "known_hosts", "wallkick-test");
}

void sshd_start(struct sshd *sshd, const char *forced_command)
{
    char restrictions[2 * PATH_MAX];
    snprintf(restrictions, sizeof restrictions, "restrict,pty,command=\"%s\"", forced_command);
    make_folder(sshd);
    make_key(sshd, "guest_key", "authorized_keys", restrictions);
    start_in_folder(sshd);
}

static void replace_all(struct buffer *text, const char *old, const char *replacement)
{
    struct buffer result = {0};
    const char *rest = text->bytes;
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old)) {
        buffer_add(&result, rest, (size_t)(found - rest));
        buffer_repeat(&result, replacement, 1);
    }
    buffer_repeat(&result, rest, 1);
    buffer_free(text);
    *text = result;
}

void sshd_start_with_snippet(struct sshd *sshd, const char *snippet_path, const char *bindir)
{
    const struct passwd *user = getpwuid(geteuid());
    char path[FILE_PATH_SIZE];
    char account[TEXT_SIZE];
    struct buffer snippet = {0};
    must(user && scratch_read(snippet_path, &snippet), "read the snippet");
    snprintf(account, sizeof account, "User %s", user->pw_name);
    replace_all(&snippet, "User play", account);
    if (geteuid() != 0) /* only root can run a command as another account */
        replace_all(&snippet, "User nobody", account);
    replace_all(&snippet, "@bindir@", bindir);
    make_folder(sshd);
    scratch_write(path_in(sshd, "sshd_config.d/wallkick.conf", path), snippet.bytes);
    buffer_free(&snippet);
    sshd_use_key(sshd, "guest_key");
    start_in_folder(sshd);
}

void sshd_client_command(const struct sshd *sshd, struct ssh_command *command,
                         const char *const *extra)
{
    *command = (struct ssh_command){
        .argv = {"ssh", "-F/dev/null", "-p", sshd->port, "-i", command->identity,
                 command->known_hosts, "-oGlobalKnownHostsFile=/dev/null",
                 "-oHostKeyAlias=wallkick-test", "-oStrictHostKeyChecking=yes",
                 "-oIdentitiesOnly=yes", "-oIdentityAgent=none", "-oBatchMode=yes", "127.0.0.1"},
    };
    path_in(sshd, sshd->key_name, command->identity);
    snprintf(command->known_hosts, sizeof command->known_hosts,
             "-oUserKnownHostsFile=\"%s/known_hosts\"", sshd->folder.path);
    size_t count = 0;
    while (command->argv[count])
        count++;
    while (extra && *extra && count + 1 < SSH_MOST_ARGUMENTS)
        command->argv[count++] = *extra++;
}

struct pty *sshd_connect(const struct sshd *sshd, struct pty_options options)
{
    struct ssh_command command;
    sshd_client_command(sshd, &command, options.launch.argv);
    options.launch.argv = command.argv;
    return pty_start(&options);
}

void sshd_stop(struct sshd *sshd)
{
    process_kill(&sshd->process);
    scratch_remove(&sshd->folder);
}
