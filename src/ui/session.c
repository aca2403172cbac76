#include "ui/session.h"

#include "base/paths.h"
#include "core/step.h"
#include "play/clock.h"

enum {
    SLOW_LINK_US_PER_BYTE = 350 /* under 3 kB/s, which smooth scrolling in colour would fill */
};

size_t session_entry(const struct session *session)
{
    return catalog_find(session->catalog, session->path, 0);
}

void session_report_trouble(struct session *session)
{
    char *trouble = session->catalog->report.text;
    if (*trouble)
        ui_notify(session->ui, trouble);
    *trouble = '\0';
}

/* Call when a run ends, or stops being one that its keys would give again. */
static void keep_recording(struct session *session)
{
    const struct run *run = &session->run;
    if (run->level && !session->recorded)
        saver_keep_recording(&session->saver, run->level, &run->tape,
                             run->taping && run->actor.state.player.won);
    session->recorded = true;
}

static void end_attempt(struct session *session)
{
    if (session->workshop)
        trail_end_attempt(&session->workshop->trail, session->run.level);
}

/* After a win there is nowhere to go on to, so the solver begins where a restart would. */
static struct outset outset_of(const struct session *session)
{
    const struct run *run = &session->run;
    struct outset outset = {run->actor.state, !controls_are_hold(&session->ui->controls)};
    if (outset.state.player.won) {
        step_begin(run->level, &outset.state);
        actor_place(run->level, &outset.state, run->home);
    }
    return outset;
}

/* An overlay that is shown follows the player to a new place. */
static void move_overlays(struct session *session)
{
    struct advisor *advisor = session->workshop ? &session->workshop->advisor : NULL;
    if (advisor &&
        (advisor->answers[QUESTION_ROUTE].shown || advisor->answers[QUESTION_REACH].shown)) {
        const struct outset outset = outset_of(session);
        advisor_move(advisor, session->run.level, &outset);
    }
}

void session_publish(struct session *session, bool in_sight)
{
    const struct run *run = &session->run;
    company_publish(&session->company, run->level->fingerprint, in_sight ? &run->actor.cell : NULL);
}

static void note_fresh_run(struct session *session)
{
    session->has_standing = false;
    controls_stop(&session->ui->controls);
    session->recorded = false;
}

static void open_stage(struct session *session);

void session_restart(struct session *session)
{
    const struct controls *controls = &session->ui->controls;
    if (session->speedrun.stage > 0) {
        speedrun_restart(&session->speedrun);
        ui_notify(session->ui, "");
        open_stage(session);
    }
    keep_recording(session);
    end_attempt(session);
    run_restart(&session->run);
    note_fresh_run(session);
    move_overlays(session);
    /* A key that is still down sends nothing more, and the player expects it to act. */
    session->run.started = controls_are_hold(controls) && controls->hold.count > 0;
}

void session_teleport(struct session *session, struct cell cell)
{
    keep_recording(session);
    end_attempt(session);
    controls_stop(&session->ui->controls);
    run_teleport(&session->run, cell);
    move_overlays(session);
}

static void show_split(struct session *session)
{
    const uint32_t ticks = session->run.actor.state.progress.ticks;
    const uint32_t best = run_note_checkpoint(&session->run);
    char text[STATUS_TEXT_SIZE];
    snprintf(text, sizeof text, "Checkpoint at %s: %s", clock_format(ticks, 2).text,
             clock_compare(ticks, best).text);
    if (best > 0)
        ui_notify(session->ui, text);
}

unsigned session_tick(struct session *session, uint64_t time_ms)
{
    struct run *run = &session->run;
    struct controls *controls = &session->ui->controls;
    const uint8_t keys = controls_keys(controls, &run->actor.state.player, time_ms);
    if (session->workshop)
        trail_note(&session->workshop->trail, &run->actor.state, keys);
    run->actor.earlier_ticks = speedrun_ticks_so_far(&session->speedrun);
    run->actor.dust.no_flourishes = session->ui->settings.no_flourishes;
    run->actor.camera.is_thrifty =
        session->ui->console.terminal.pacer.cost_per_byte > SLOW_LINK_US_PER_BYTE;
    const unsigned events = run_tick(run, keys);
    controls_observe(controls, &run->actor.state.player, events);
    session_publish(session, true);
    if (events & EVENT_CHECKPOINT)
        show_split(session);
    if (events & (EVENT_DEATH | EVENT_WIN))
        end_attempt(session);
    if (events & EVENT_WIN)
        keep_recording(session);
    if ((events & EVENT_WIN) && !run->disallowed) {
        catalog_merge_record(session->catalog, run->level, &run->record);
        saver_keep_record(&session->saver, run->level, NULL, &run->record);
    }
    return events;
}

static bool is_in_play(const struct session *session, uint64_t fingerprint)
{
    return session->run.level && session->run.level->fingerprint == fingerprint;
}

static void on_ranked(void *context, const struct ranking *ranking)
{
    struct session *session = context;
    const struct course *course = session->speedrun.course;
    const bool is_current = course ? course->fingerprint == ranking->fingerprint
                                   : is_in_play(session, ranking->fingerprint);
    if (!is_current || !session->run.actor.state.player.won)
        return;
    session->standing = ranking->standing;
    session->has_standing = ranking->error[0] == '\0';
    if (!session->has_standing)
        ui_notify(session->ui,
                  "Your record is saved, and will be ranked once the board can be used.");
    console_draw(&session->ui->console);
}

static void on_rival_fetched(void *context, const struct ranking *ranking)
{
    struct session *session = context;
    char text[STATUS_TEXT_SIZE];
    if (!is_in_play(session, ranking->fingerprint) || session->speedrun.course)
        return;
    ui_catch_up(session->ui);
    if (ranking->error[0] != '\0') {
        ui_notify(session->ui, ranking->error);
    } else if (ranking->record.fastest.ticks == 0) {
        ui_notify(session->ui, ranking->standing.players > 0 ? "Nobody is ahead of you here."
                                                             : "Nobody has won this level yet.");
    } else {
        run_set_rival(&session->run, &ranking->record.fastest, ranking->whose.player);
        snprintf(text, sizeof text, "Racing %s, rank %u, who took %s.", ranking->whose.player,
                 (unsigned)ranking->whose.rank,
                 clock_format(ranking->record.fastest.ticks, 2).text);
        ui_tell_top(session->ui, NEWS_RIVAL_READY);
        ui_notify(session->ui, text);
    }
    ui_refresh(session->ui);
}

void session_race(struct session *session, enum fetch whom)
{
    rankings_ask(&session->rankings, (struct ranking){session->run.level->fingerprint, whom,
                                                      on_rival_fetched, .context = session});
}

static void on_save_tried(void *context, const char *message, const struct level *level,
                          struct course *course, const struct record *on_disk, bool saved)
{
    struct session *session = context;
    struct run *run = &session->run;
    struct speedrun *speedrun = &session->speedrun;
    const uint64_t fingerprint = contest_fingerprint((struct contest){level, .course = course});
    if (on_disk && level)
        catalog_merge_record(session->catalog, level, on_disk);
    if (on_disk && level && is_in_play(session, fingerprint)) {
        /* If it is faster than this game knew of, another game has set it. */
        const uint32_t ticks = on_disk->fastest.ticks;
        if (ticks > 0 && (run->earlier_best == 0 || ticks < run->earlier_best))
            run->earlier_best = ticks;
        record_merge(&run->record, on_disk);
    }
    if (on_disk && course && speedrun->course && speedrun->course->fingerprint == fingerprint)
        speedrun_note_best(speedrun, &on_disk->fastest);
    /* During a speedrun, the rank to show is the speedrun's and not that of one of its levels. */
    if (on_disk && saved && session->catalog->store.player[0] != '\0' &&
        (course || !speedrun->course))
        rankings_ask(&session->rankings, (struct ranking){fingerprint, FETCH_NOBODY, on_ranked,
                                                          .context = session, .course = course});
    if (*message)
        ui_notify(session->ui, message);
    console_draw(&session->ui->console);
}

static const struct record *adopt(struct session *session, const struct level *level)
{
    static const struct record none;
    const size_t index = session_entry(session);
    if (index == session->catalog->count)
        return &none;
    catalog_adopt(session->catalog, &session->catalog->entries[index], level);
    return &session->catalog->entries[index].record;
}

static void swap_level(struct session *session, struct level *fresh)
{
    struct run *run = &session->run;
    if (!level_plays_like(run->level, fresh))
        keep_recording(session);
    trail_transfer(&session->workshop->trail, run->level, fresh);
    const bool had_won = run->actor.state.player.won;
    if (run_change_level(run, fresh, adopt(session, fresh))) {
        note_fresh_run(session);
        if (had_won) {
            speedrun_close(&session->speedrun);
            ui_tell_all(session->ui, NEWS_WIN_UNDONE);
        }
    }
    const struct outset outset = outset_of(session);
    advisor_set_level(&session->workshop->advisor, fresh, &outset);
    ui_tell_all(session->ui, NEWS_RELOADED);
    session_report_trouble(session);
}

static void on_reloaded(void *context, struct level *fresh, const char *error)
{
    struct session *session = context;
    ui_catch_up(session->ui);
    snprintf(session->workshop->file_error, sizeof session->workshop->file_error, "%s", error);
    if (fresh) {
        ui_notify(session->ui, "Reloaded.  {route} route  {reach} reach  {rating} rating  {trail} "
                               "trail  {inspect} inspect");
        swap_level(session, fresh);
    }
    level_free(fresh);
    ui_refresh(session->ui);
}

/* Every save asks for a rating, so its long text is shown only while its overlay is on. */
static void report(struct session *session, enum question question)
{
    struct workshop *workshop = session->workshop;
    const struct answer *answer = &workshop->advisor.answers[question];
    if (!answer->ready)
        return;
    if (*answer->words && (answer->shown || question == QUESTION_ROUTE))
        ui_notify(session->ui, answer->words);
    if (question != QUESTION_ROUTE)
        return;
    if (workshop->demo_wanted && answer->result.verdict == VERDICT_ROUTE)
        ui_tell_top(session->ui, NEWS_ROUTE_READY);
    workshop->demo_wanted = false;
}

void session_ask(struct session *session, enum question question)
{
    struct advisor *advisor = &session->workshop->advisor;
    const struct outset outset = outset_of(session);
    if (question != QUESTION_RATING || !advisor->level)
        advisor_move(advisor, session->run.level, &outset);
    advisor_ask(advisor, question);
    report(session, question);
}

static void on_answered(void *context, enum question question)
{
    struct session *session = context;
    ui_catch_up(session->ui);
    report(session, question);
    ui_refresh(session->ui);
}

void session_init(struct session *session)
{
    struct ui *ui = session->ui;
    session->run.handicap = ui->settings.speed_percent < SPEED_FULL ? "the speed is lowered" : NULL;
    session->rankings.loop = &ui->loop;
    session->rankings.catalog = session->catalog;
    session->rankings.board.host = session->catalog->store.host;
    company_init(&session->company, ui, &session->run.actor.camera);
    saver_init(&session->saver, &ui->loop, &session->catalog->store, on_save_tried, session);
    if (session->workshop)
        workshop_init(session->workshop, &ui->loop,
                      (struct reloader_client){&session->run.level, on_reloaded, session},
                      on_answered);
}

void session_name_guest(struct session *session, const char *name)
{
    struct store *store = &session->catalog->store;
    store_choose(store, name);
    presence_set_name(&session->company.presence, name);
    session->ui->settings_path = host_path(&store->host, "players/%s/settings", name);
}

static void close_level(struct session *session)
{
    keep_recording(session);
    if (session->workshop)
        workshop_close(session->workshop);
    run_close(&session->run);
}

void session_close(struct session *session)
{
    close_level(session);
    speedrun_close(&session->speedrun);
}

static void turn_to_file(struct session *session, const char *path)
{
    close_level(session);
    snprintf(session->path, sizeof session->path, "%s", path);
    if (session->workshop)
        reloader_start(&session->workshop->reloader, path);
}

void session_prepare(struct session *session, const char *path)
{
    speedrun_close(&session->speedrun);
    turn_to_file(session, path);
}

bool session_begin(struct session *session, struct level *level)
{
    if (!level) {
        session_close(session);
        return false;
    }
    run_open(&session->run, level, adopt(session, level));
    level_free(level);
    note_fresh_run(session);
    session_report_trouble(session);
    return true;
}

bool session_open(struct session *session, size_t entry)
{
    struct entry *chosen = &session->catalog->entries[entry];
    ui_notify(session->ui, "");
    session_prepare(session, chosen->path);
    return session_begin(session, catalog_load(session->catalog, chosen));
}

/* The course's own copy serves, unless the file has been saved since and still loads. */
static void open_stage(struct session *session)
{
    const struct speedrun *speedrun = &session->speedrun;
    struct catalog *catalog = session->catalog;
    const size_t index = speedrun->first_entry + speedrun->stage;
    struct entry *entry = index < catalog->count ? &catalog->entries[index] : NULL;
    turn_to_file(session, entry ? entry->path : "");
    const bool is_changed =
        entry && paths_signature(entry->path) != speedrun->course->signatures[speedrun->stage];
    struct level *level = is_changed ? catalog_load(catalog, entry) : NULL;
    session_begin(session, level ? level : level_hold(speedrun->course->levels[speedrun->stage]));
}

void session_begin_speedrun(struct session *session, struct course *course, size_t first_entry,
                            const struct tape *best)
{
    speedrun_open(&session->speedrun, course, best);
    session->speedrun.first_entry = first_entry;
    ui_notify(session->ui, "Speedrun: {restart} begins it again.");
    open_stage(session);
}

bool session_advance(struct session *session)
{
    struct speedrun *speedrun = &session->speedrun;
    if (speedrun_note_win(speedrun, &session->run)) {
        const struct record win = record_of_win(&speedrun->tape, 0);
        if (!speedrun->disallowed)
            saver_keep_record(&session->saver, NULL, speedrun->course, &win);
        return false;
    }
    const uint32_t ticks = speedrun_ticks_so_far(speedrun);
    const uint32_t best = speedrun->best_splits[speedrun->stage - 1];
    char text[STATUS_TEXT_SIZE];
    snprintf(text, sizeof text, "%zu of %zu in %s%s%s", speedrun->stage, speedrun->course->count,
             clock_format(ticks, 2).text, best > 0 ? ": " : "",
             best > 0 ? clock_compare(ticks, best).text : "");
    ui_notify(session->ui, text);
    open_stage(session);
    session->run.started = true; /* the clock does not wait for a key again */
    return true;
}

void session_leave(struct session *session)
{
    company_publish(&session->company, PRESENCE_IN_MENU, NULL);
    const bool is_between_levels =
        session->speedrun.stage > 0 && !session->run.actor.state.player.won;
    if (!run_is_under_way(&session->run) && !is_between_levels)
        session_close(session);
    else if (session->workshop)
        workshop_rest(session->workshop);
}

void session_resume(struct session *session)
{
    ui_notify(session->ui, "");
    if (session->workshop)
        workshop_resume(session->workshop, session->path);
}

struct hud session_hud(struct session *session)
{
    struct hud hud = ui_hud(session->ui);
    hud.earlier_ticks = speedrun_ticks_so_far(&session->speedrun);
    company_fill_hud(&session->company, &hud);
    if (session->workshop)
        workshop_fill_hud(session->workshop, &hud);
    return hud;
}
