/*
 * Each guest opens the first level and runs to and fro in it, jumping. Whenever a game's clock
 * changes it is compared with the time since that guest's first key. The terminals, and for SSH
 * the clients too, run on the same cores as the games. For company the guests have names, so that
 * they share a host, and the level is made here, so that running right wins it.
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
    MOST_GUESTS = 300,
    OTHERS_IN_VIEW = 8,
    MOVES = 41,
    WINNING_MS = 30000,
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
    struct guest guests[MOST_GUESTS];
};

/* The processes that have one job, one for each guest. */
struct team {
    pid_t pids[MOST_GUESTS];
    struct usage before[MOST_GUESTS];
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

static void pump_all(const struct crowd *crowd, int wait_ms)
{
    struct pollfd watches[MOST_GUESTS];
    for (size_t i = 0; i < crowd->count; i++)
        watches[i] = (struct pollfd){.fd = crowd->guests[i].probe->pty->master, .events = POLLIN};
    poll(watches, crowd->count, wait_ms);
    for (size_t i = 0; i < crowd->count; i++)
        if (watches[i].revents)
            probe_pump(crowd->guests[i].probe, 0);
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
    pump_all(crowd, 0);
}

static void play(struct crowd *crowd)
{
    const double began = now_ms();
    for (size_t i = 0; i < crowd->count; i++) {
        const double turn = began + RUNNER_BEAT_MS * (double)i / (double)crowd->count;
        crowd->guests[i].runner = (struct runner){turn, 0, LEG_BEATS};
        crowd->guests[i].probe->pty->bytes_read = 0;
    }
    while (now_ms() < began + PLAY_MS) {
        pump_all(crowd, KEY_CHECK_MS);
        for (size_t i = 0; i < crowd->count; i++) {
            struct guest *guest = &crowd->guests[i];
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

/* A copy of the game takes the levels beside it for the installed ones. This one scrolls. */
static void install_host(void)
{
    struct buffer level = {0};
    char row[256];
    for (int i = 0; i < 12; i++) {
        snprintf(row, sizeof row, "#%59s%c%39s%c#\n", "", i == 11 ? '@' : ' ', "",
                 i == 11 ? 'E' : ' ');
        for (int column = 2 + 3 * i; i < 4 && column < 95; column += 17)
            memset(row + column, '#', 5);
        buffer_add(&level, row, strlen(row));
    }
    memset(row, '#', strlen(row) - 1);
    for (int i = 0; i < 4; i++)
        buffer_add(&level, row, strlen(row));
    scratch_write("bin/levels/a.level", level.bytes);
    buffer_free(&level);
    struct probe *copy = probe_start(COMMAND("cp", subject_game(), "bin/wallkick"), windows[0]);
    must(pty_wait_exit(copy->pty, WINNING_MS) && copy->pty->process.status == 0, "copy the game");
    probe_close(copy);
}

static void admit_named(struct crowd *crowd, struct team *games, size_t count)
{
    char option[32];
    install_host();
    for (size_t i = 0; i < count; i++) {
        snprintf(option, sizeof option, "--player=Quentin%zu", i);
        admit(crowd, COMMAND("bin/wallkick", "--public", option));
        games->pids[i] = crowd->guests[i].probe->pty->process.pid;
    }
}

static int name_column(const struct probe *probe)
{
    struct pty_cell cell = {-1, -1};
    pty_find(probe->pty, 'Q', &cell);
    return cell.column;
}

/* From the key in one terminal until the name over that player moves in another. */
static void measure_move(size_t unused)
{
    static struct crowd crowd;
    static struct team games;
    struct samples times = {0};
    (void)unused;
    report_case("two players on one level");
    admit_named(&crowd, &games, 2);
    struct probe *mover = crowd.guests[0].probe;
    struct probe *watcher = crowd.guests[1].probe;
    probe_await_text(watcher, "Quentin0");
    const int home = name_column(watcher);
    for (int i = 0; i < MOVES; i++) {
        const double sent = probe_type(mover, tap_keyboard.press[KEY_RIGHT]);
        while (name_column(watcher) <= home && now_ms() < sent + STOPPED_MS)
            pump_all(&crowd, KEY_CHECK_MS);
        if (name_column(watcher) <= home)
            probe_fail(watcher, "the other player did not move");
        samples_add(&times, watcher->shown_at_ms - sent);
        /* Each rest has another length, so that the keys keep in step with no timer. */
        for (const double end = probe_type(mover, "r") + 150 + 2 * i; now_ms() < end;)
            pump_all(&crowd, KEY_CHECK_MS);
        if (name_column(watcher) != home)
            probe_fail(watcher, "the other player did not go back to the start");
    }
    report_figure("one player's move to another's screen, median", samples_median(&times), "ms",
                  at_most(60));
    report_figure("the same, slowest", samples_percentile(&times, 100), "ms", NO_TARGET);
    dismiss(&crowd);
}

static void play_and_report_cost(struct crowd *crowd, struct team *games, struct target output)
{
    struct samples rates = {0};
    team_start(games, crowd->count);
    play(crowd);
    for (size_t i = 0; i < crowd->count; i++)
        samples_add(&rates, (double)crowd->guests[i].probe->pty->bytes_read / PLAY_MS);
    team_report(games, crowd->count, "game");
    report_figure("output, busiest game", samples_percentile(&rates, 100), "kB/s", output);
}

static void measure_cost(size_t in_company)
{
    static struct crowd crowd;
    static struct team games;
    report_case(in_company ? "a player with eight others in view" : "a player alone on a host");
    admit_named(&crowd, &games, in_company ? 1 + OTHERS_IN_VIEW : 1);
    play_and_report_cost(&crowd, &games, only_if(in_company, at_most(8)));
    dismiss(&crowd);
}

static void win_together(struct crowd *crowd)
{
    const double deadline = now_ms() + WINNING_MS;
    for (size_t i = 0; i < crowd->count; i++)
        probe_type(crowd->guests[i].probe, tap_keyboard.press[KEY_RIGHT]);
    for (size_t i = 0; i < crowd->count; i++)
        while (!strstr(pty_screen(crowd->guests[i].probe->pty), "Level complete!")) {
            if (now_ms() > deadline)
                probe_fail(crowd->guests[i].probe, "a guest did not win");
            pump_all(crowd, KEY_CHECK_MS);
        }
}

static void leave_together(struct crowd *crowd)
{
    const double deadline = now_ms() + WINNING_MS;
    for (size_t i = 0; i < crowd->count; i++)
        probe_type(crowd->guests[i].probe, "\003");
    for (size_t i = 0; i < crowd->count; i++)
        while (!process_has_ended(&crowd->guests[i].probe->pty->process)) {
            if (now_ms() > deadline)
                probe_fail(crowd->guests[i].probe, "a guest's game did not end");
            pump_all(crowd, KEY_CHECK_MS);
        }
    dismiss(crowd);
}

static void report_wins_kept(void)
{
    glob_t records = {0};
    glob("data/wallkick/players/*/*.replay", 0, NULL, &records);
    report_figure("wins in the players' records", (double)records.gl_pathc, "wins",
                  at_least(MOST_GUESTS));
    globfree(&records);
    struct probe *board = probe_start(COMMAND("bin/wallkick", "board", "bin/levels/a.level"),
                                      (struct window){80, 2 * MOST_GUESTS});
    pty_wait_exit(board->pty, WINNING_MS);
    report_figure("wins on the board", pty_find(board->pty, 'Q', NULL), "wins",
                  at_least(MOST_GUESTS));
    probe_close(board);
}

static void measure_full_level(size_t unused)
{
    static struct crowd crowd;
    static struct team games;
    (void)unused;
    report_case("%d players on one level, who then all win at once", MOST_GUESTS);
    admit_named(&crowd, &games, MOST_GUESTS);
    play_and_report_cost(&crowd, &games, NO_TARGET);
    win_together(&crowd);
    report_clocks(&crowd);
    leave_together(&crowd);
    report_wins_kept();
}

void bench_company(void)
{
    cases_in_turn(measure_move, 1);
    cases_in_turn(measure_cost, 2);
    cases_in_turn(measure_full_level, 1);
}
