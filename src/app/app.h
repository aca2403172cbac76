/* The interactive game: its parts, and the modes that take turns to own the keys and the screen. */
#ifndef WALLKICK_APP_APP_H
#define WALLKICK_APP_APP_H

#include "app/scores.h"
#include "cli/options.h"
#include "input/controls.h"
#include "play/actor.h"
#include "play/ghost.h"
#include "records/catalog.h"
#include "ui/console.h"
#include "ui/ticker.h"
#include "view/status.h"
#include "workshop/advisor.h"
#include "workshop/reloader.h"
#include "workshop/trail.h"

struct app;

struct mode {
    void (*press)(struct app *app, const struct input *input, enum action action);
    void (*draw)(struct app *app, struct canvas *canvas);
    /* Both NULL in a mode with no clock. The second gives 0 while the clock is stopped. */
    void (*tick)(struct app *app, uint64_t time_ms);
    uint32_t (*ticks_until_needed)(const struct app *app);
    bool steers; /* movement keys reach the controls */
};

extern const struct mode mode_menu, mode_ending, mode_help;
extern const struct mode mode_play, mode_pause, mode_confirm_quit, mode_results;
extern const struct mode mode_watch, mode_inspect, mode_step;

/* One go at the level, from a restart onward. */
struct run {
    struct actor actor;
    struct ghost ghost;
    struct tape tape;
    bool started;
    bool taping;            /* the tape is still following this run from the level's start */
    const char *disallowed; /* why it can set no record, or NULL */
    struct tape best;       /* the ghost's keys; the record may change while it runs */
    uint32_t earlier_best;
    const struct save *awaited_save; /* until it is made, earlier_best may be out of date */
};

/* A replay being watched. */
struct show {
    struct actor actor;
    struct tape tape;
    struct playback playback;
    const char *caption;
    bool paused;
    const struct mode *back; /* NULL to quit */
};

struct app {
    const struct options *options;
    struct settings settings;
    uv_loop_t loop;
    struct console console;
    struct controls controls;
    const struct mode *mode;

    struct ticker ticker;
    uv_timer_t tick_timer, notice_timer, idle_timer;
    bool clock_runs, paused_by_escape, idled_out;
    bool tick_wanted; /* by a key in this read */
    char notice[STATUS_TEXT_SIZE];
    char file_error[STATUS_TEXT_SIZE];

    struct store store;
    struct scores scores;
    struct catalog catalog;
    size_t chosen;
    const char *folder; /* of the menu's levels */
    bool has_menu;
    uv_fs_event_t folder_watch;
    uv_timer_t rescan_timer;
    char left_path[PATH_MAX]; /* of the level whose run waits behind the menu, or empty */
    uint64_t level_signature; /* of its file, when it was left */
    int32_t menu_top, help_top;
    const struct mode *before_help;

    struct shared_level *level;
    struct cell home; /* where a restart puts the player */
    struct run run;
    struct show show;
    bool ghost_hidden;

    struct reloader reloader;
    struct advisor advisor;
    struct trail trail;
    bool demo_wanted;
    struct cell cursor;
};

/* False, after saying why, if the settings are wrong. If true, app_finish must follow. */
bool app_init(struct app *app, const struct options *options);

/* Runs app->mode on the terminal until the player leaves. False if there is no terminal. */
bool app_run(struct app *app);

void app_finish(struct app *app);

/* Around any change that no key brought: the first runs the ticks owed, the second redraws. */
void app_catch_up(struct app *app);
void app_refresh(struct app *app);

void app_set_mode(struct app *app, const struct mode *mode);

/* Shown on the last row for a few seconds. "{action}" stands for that action's key. */
void app_notify(struct app *app, const char *text);

static inline const struct level *app_level(const struct app *app)
{
    return app->level->level;
}

static inline struct entry *app_entry(const struct app *app)
{
    return &app->catalog.entries[app->chosen];
}

#endif
