/*
 * Each guest opens the first level and runs to and fro in it, jumping. Whenever a game's clock
 * changes it is compared with the time since that guest's first key. The terminals, and for SSH
 * the clients too, run on the same cores as the games.
 */
#include <math.h>
#include <poll.h>

#include "cases.h"
#include "core/tuning.h"
#include "keyboard.h"
#include "report.h"
#include "sections.h"
#include "subject.h"
#include "support/must.h"
#include "support/sshd.h"

enum {
    PTY_GUESTS = 200,
    SSH_GUESTS = 20,
    PLAY_MS = 10000,
    LEG_BEATS = 2,
    KEY_CHECK_MS = 2,
    STOPPED_MS = 2000,
};

struct guest {
    struct probe *probe;
    struct runner runner;
    double first_key_ms;
    double clock_ms, clock_seen_ms, worst_lag_ms;
};

struct crowd {
    size_t count;
    struct guest guests[PTY_GUESTS];
};

/* The processes that have one job, one for each guest. */
struct team {
    pid_t pids[PTY_GUESTS];
    struct usage before[PTY_GUESTS];
};

static void read_clock(struct probe *probe, void *context)
{
    static const char label[] = "time ";
    struct guest *guest = context;
    const char *text = strstr(pty_row(probe->pty, 0), label);
    const double clock_ms = text ? 1000 * strtod(text + strlen(label), NULL) : 0;
    if (clock_ms <= guest->clock_ms)
        return;
    guest->clock_ms = clock_ms;
    guest->clock_seen_ms = probe->shown_at_ms - guest->first_key_ms;
    guest->worst_lag_ms = fmax(guest->worst_lag_ms, guest->clock_seen_ms - clock_ms);
}

static void admit(struct crowd *crowd, const char *const *command)
{
    struct guest *guest = &crowd->guests[crowd->count++];
    guest->probe = probe_start(command, windows[WINDOW_USUAL]);
    probe_await_menu(guest->probe);
    probe_type(guest->probe, "\r");
    probe_await_text(guest->probe, "deaths");
    guest->probe->on_frame = read_clock;
    guest->probe->context = guest;
    guest->probe->frames = 0;
}

static void play(struct crowd *crowd)
{
    struct pollfd watches[PTY_GUESTS];
    const double began = now_ms();
    for (size_t i = 0; i < crowd->count; i++) {
        const double turn = began + RUNNER_BEAT_MS * (double)i / (double)crowd->count;
        crowd->guests[i].runner = (struct runner){turn, 0, LEG_BEATS};
        watches[i] = (struct pollfd){.fd = crowd->guests[i].probe->pty->master, .events = POLLIN};
    }
    while (now_ms() < began + PLAY_MS) {
        poll(watches, crowd->count, KEY_CHECK_MS);
        for (size_t i = 0; i < crowd->count; i++) {
            struct guest *guest = &crowd->guests[i];
            if (watches[i].revents)
                probe_pump(guest->probe, 0);
            if (guest->runner.beat == 0)
                guest->first_key_ms = now_ms();
            runner_act(&guest->runner, guest->probe);
        }
    }
}

/* The clock shows tenths and is redrawn only with movement, so 60 reads as a little less. */
static void report_clocks(const struct crowd *crowd)
{
    struct samples rates = {0};
    struct samples lags = {0};
    struct samples frames = {0};
    for (size_t i = 0; i < crowd->count; i++) {
        const struct guest *guest = &crowd->guests[i];
        if (guest->clock_seen_ms < PLAY_MS - STOPPED_MS)
            probe_fail(guest->probe, "a guest's clock stopped");
        samples_add(&rates, TICKS_PER_SECOND * guest->clock_ms / guest->clock_seen_ms);
        samples_add(&lags, guest->worst_lag_ms);
        samples_add(&frames, (double)guest->probe->frames * 1000 / PLAY_MS);
    }
    report_figure("ticks, slowest game (60, read to within 1%)", samples_percentile(&rates, 0),
                  "/s", at_least(TICKS_PER_SECOND * 0.99));
    report_figure("most that any clock showed late", samples_percentile(&lags, 100), "ms",
                  NO_TARGET);
    report_figure("frames, median game", samples_median(&frames), "/s", NO_TARGET);
}

static void team_start(struct team *team, size_t count)
{
    for (size_t i = 0; i < count; i++)
        team->before[i] = usage_of(team->pids[i]);
}

static void team_report(const struct team *team, size_t count, const char *job)
{
    char name[64];
    double cpu_percent = 0;
    double mib = 0;
    for (size_t i = 0; i < count; i++)
        cpu_percent += usage_cpu_percent(team->before[i], usage_of(team->pids[i]));
    for (size_t i = 0; i < count; i++)
        mib += usage_proportional_mib(team->pids[i]);
    snprintf(name, sizeof name, "CPU for each guest, %s", job);
    report_figure(name, cpu_percent / (double)count, "% core", NO_TARGET);
    snprintf(name, sizeof name, "memory (PSS) for each guest, %s", job);
    report_figure(name, mib / (double)count, "MiB", NO_TARGET);
}

static void dismiss(const struct crowd *crowd)
{
    for (size_t i = 0; i < crowd->count; i++)
        probe_close(crowd->guests[i].probe);
}

static void measure_ptys(size_t unused)
{
    static struct crowd crowd;
    static struct team games;
    (void)unused;
    report_case("%d guests in ptys", PTY_GUESTS);
    for (size_t i = 0; i < PTY_GUESTS; i++) {
        admit(&crowd, COMMAND(subject_game(), "--public"));
        games.pids[i] = crowd.guests[i].probe->pty->process.pid;
    }
    team_start(&games, crowd.count);
    play(&crowd);
    report_clocks(&crowd);
    team_report(&games, crowd.count, "game");
    dismiss(&crowd);
}

static void read_pids(const struct sshd *sshd, struct team *games, struct team *servers)
{
    char path[PATH_MAX + sizeof "/pids"];
    struct buffer text = {0};
    snprintf(path, sizeof path, "%s/pids", sshd->folder.path);
    must(scratch_read(path, &text), "read the guests' process numbers");
    char *rest = text.bytes;
    for (size_t i = 0; i < SSH_GUESTS; i++) {
        games->pids[i] = (pid_t)strtol(rest, &rest, 10);
        servers->pids[i] = (pid_t)strtol(rest, &rest, 10);
    }
    buffer_free(&text);
}

static void measure_ssh(size_t unused)
{
    static struct crowd crowd;
    static struct team games;
    static struct team servers;
    struct sshd sshd;
    struct ssh_command client;
    char forced[PATH_MAX];
    (void)unused;
    report_case("%d guests through sshd on loopback", SSH_GUESTS);
    if (!sshd_is_usable()) {
        report_note("skipped: no sshd and ssh that this user can run with a terminal");
        return;
    }
    snprintf(forced, sizeof forced, "echo $$ $PPID >>~/pids; exec '%s' --public", subject_game());
    sshd_start(&sshd, forced);
    sshd_client_command(&sshd, &client, NULL);
    while (crowd.count < SSH_GUESTS)
        admit(&crowd, client.argv);
    read_pids(&sshd, &games, &servers);
    team_start(&games, crowd.count);
    team_start(&servers, crowd.count);
    play(&crowd);
    report_clocks(&crowd);
    team_report(&games, crowd.count, "game");
    team_report(&servers, crowd.count, "sshd");
    dismiss(&crowd);
    sshd_stop(&sshd);
}

void bench_crowd(void)
{
    cases_in_turn(measure_ptys, 1);
    cases_in_turn(measure_ssh, 1);
}
