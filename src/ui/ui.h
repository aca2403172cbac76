/*
 * The loop, the tick clock and a stack of screens. The screen on top gets the keys and the ticks,
 * and draws the whole picture. Those below it wait until it closes.
 */
#ifndef WALLKICK_UI_UI_H
#define WALLKICK_UI_UI_H

#include "base/paths.h"
#include "format/settings.h"
#include "input/controls.h"
#include "play/hud.h"
#include "ui/console.h"
#include "ui/ticker.h"

/* Something that has happened without a key. Each screen decides what follows for itself. */
enum news {
    NEWS_HIDDEN,     /* the player cannot see the screen, or another is about to cover it */
    NEWS_NOT_ESCAPE, /* the last key was not Esc after all */
    NEWS_RELOADED,
    NEWS_WIN_UNDONE, /* a reload has begun the level again */
    NEWS_ROUTE_READY,
    NEWS_RIVAL_READY,
    NEWS_LEVEL_CHOSEN, /* by a screen that lay on the menu */
    NEWS_LEVEL_LEFT,
    NEWS_ENDING_LEFT,
};

/* A screen's callbacks get its state. Only press and draw are required. */
struct screen_kind {
    void (*press)(void *state, const struct input *input, enum action action);
    void (*draw)(void *state, struct canvas *canvas);
    void (*tick)(void *state);
    uint32_t (*ticks_until_needed)(const void *state); /* 0 while its clock is stopped */
    void (*hear)(void *state, enum news news);
    void (*close)(void *state);
    bool steers; /* movement keys reach the controls */
    bool uses_mouse;
    bool takes_text; /* every key may repeat, as in any text field */
};

enum {
    UI_MOST_SCREENS = 8
};

struct ui {
    struct settings settings;
    bool is_guest;             /* no suspending, and none of the keys that need a workshop */
    uint32_t idle_seconds;     /* 0 for no time-out */
    struct path settings_path; /* empty if changes are not kept */
    uv_loop_t loop;
    struct console console;
    struct controls controls;
    struct {
        const struct screen_kind *kind;
        void *state;
    } stack[UI_MOST_SCREENS];
    size_t depth;

    struct ticker ticker;
    uv_timer_t tick_timer, notice_timer, idle_timer;
    bool clock_runs, idle_warned, idled_out;
    bool tick_wanted; /* by a key in this read */
    char notice[STATUS_TEXT_SIZE];
};

/* Set the fields above the loop before this. False after saying why; if true, ui_finish must
 * follow.
 */
bool ui_init(struct ui *ui);

/* Runs the screens on the terminal until the player leaves. False if there is no terminal. */
bool ui_run(struct ui *ui);

/* Closes the screens and waits for the workers. */
void ui_finish(struct ui *ui);

void ui_push(struct ui *ui, const struct screen_kind *kind, void *state);

/* The same, but the screen below is told first, so that it can pause. */
void ui_cover(struct ui *ui, const struct screen_kind *kind, void *state);

/* Closes the top screen. Closing the last one quits. */
void ui_pop(struct ui *ui);

/* Closes every screen above the one of this kind. */
void ui_return_to(struct ui *ui, const struct screen_kind *kind);

void ui_tell_top(struct ui *ui, enum news news);
void ui_tell_all(struct ui *ui, enum news news);

/* Around any change that no key brought: the first runs the ticks owed, the second redraws. */
void ui_catch_up(struct ui *ui);
void ui_refresh(struct ui *ui);

/* Call after changing the settings. */
void ui_apply_settings(struct ui *ui);

/* Shown on the last row for a few seconds. */
void ui_notify(struct ui *ui, const char *text);

/* The keys, the controls and the notice, for drawing. */
struct hud ui_hud(const struct ui *ui);

/* What the key means to this player, or ACTION_NONE. */
enum action ui_action_of(const struct ui *ui, const struct input *input);

#endif
