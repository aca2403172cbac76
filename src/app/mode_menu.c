/* The title screen, which is also the list of levels. */
#include "app/mode.h"

#include <string.h>

#include "app/hud.h"
#include "app/session.h"
#include "base/numbers.h"
#include "input/codes.h"
#include "play/clock.h"
#include "view/logo.h"

enum {
    LIST_COLUMNS = 54,
    FIGURES_COLUMNS = 23,
    PAGE = 10,
    RESCAN_MS = 50, /* of quiet in the folder, by which time a copy has usually ended */
};

static void rescan(struct app *app)
{
    char chosen[PATH_MAX];
    snprintf(chosen, sizeof chosen, "%s", app_entry(app)->path);
    catalog_scan(&app->catalog, app->folder);
    const size_t found = catalog_find(&app->catalog, chosen, 0);
    if (found < app->catalog.count)
        app->chosen = found;
    else if (app->chosen >= app->catalog.count)
        app->chosen = app->catalog.count - 1;
    scores_report_trouble(app);
}

static void on_rescan(uv_timer_t *timer)
{
    rescan(timer->data);
    app_refresh(timer->data);
}

static void on_folder_event(uv_fs_event_t *handle, const char *name, int events, int status)
{
    struct app *app = handle->data;
    (void)name;
    (void)events;
    (void)status;
    if (!uv_is_active((uv_handle_t *)&app->rescan_timer))
        uv_timer_start(&app->rescan_timer, on_rescan, RESCAN_MS, 0);
}

void menu_init(struct app *app)
{
    uv_fs_event_init(&app->loop, &app->folder_watch);
    uv_timer_init(&app->loop, &app->rescan_timer);
    app->folder_watch.data = app;
    app->rescan_timer.data = app;
}

void menu_enter(struct app *app)
{
    session_leave(app);
    if (!app->options->is_public) {
        uv_fs_event_start(&app->folder_watch, on_folder_event, app->folder, 0);
        rescan(app);
    }
    app_set_mode(app, &mode_menu);
}

static bool run_waits_on(const struct app *app, size_t index)
{
    return strcmp(app->catalog.entries[index].path, app->left_path) == 0;
}

static void open_chosen(struct app *app)
{
    uv_fs_event_stop(&app->folder_watch);
    uv_timer_stop(&app->rescan_timer);
    if (run_waits_on(app, app->chosen))
        session_resume(app);
    else
        session_open(app, app->chosen);
}

static bool begins_world(const struct catalog *catalog, size_t index)
{
    const char *before = index > 0 ? catalog->entries[index - 1].world : "";
    return catalog->entries[index].world[0] != '\0' &&
           strcmp(catalog->entries[index].world, before) != 0;
}

/* To the start of a world, or a page away if none is that near. */
static int32_t leap(const struct app *app, int32_t direction)
{
    const int32_t last = (int32_t)app->catalog.count - 1;
    int32_t to = (int32_t)app->chosen;
    for (int32_t gone = 0; gone < PAGE; gone++) {
        to = clamp32(to + direction, 0, last);
        if (begins_world(&app->catalog, (size_t)to))
            break;
    }
    return to;
}

static int32_t destination(const struct app *app, const struct input *input, enum action action)
{
    if (input->code == CODE_HOME || input->code == CODE_END)
        return input->code == CODE_HOME ? 0 : INT32_MAX;
    if (action == ACTION_LEFT || input->code == CODE_PAGE_UP)
        return leap(app, -1);
    if (action == ACTION_RIGHT || input->code == CODE_PAGE_DOWN)
        return leap(app, 1);
    return (int32_t)app->chosen + (action == ACTION_DOWN) - (action == ACTION_JUMP);
}

static void press(struct app *app, const struct input *input, enum action action)
{
    const size_t left = catalog_find(&app->catalog, app->left_path, app->chosen);
    if (input->code == CODE_ENTER || input->code == ' ' || action == ACTION_BEST) {
        open_chosen(app);
        if (action == ACTION_BEST && app->mode != &mode_menu)
            level_keys_press(app, action);
    } else if ((action == ACTION_MENU || action == ACTION_PAUSE) && left < app->catalog.count) {
        app->chosen = left;
        open_chosen(app);
    } else if (action == ACTION_QUIT) {
        console_quit(&app->console);
    } else if (action == ACTION_HELP) {
        help_enter(app);
    } else {
        app->chosen =
            (size_t)clamp32(destination(app, input, action), 0, (int32_t)app->catalog.count - 1);
    }
}

static void draw_entry(const struct app *app, struct canvas *canvas, struct cell at, int32_t width,
                       size_t index)
{
    const struct entry *entry = &app->catalog.entries[index];
    const uint32_t ticks = entry->record.fastest.ticks;
    const bool broken = entry->error[0] != '\0';
    char text[STATUS_TEXT_SIZE];
    char gems[32] = "";
    snprintf(text, sizeof text, "%c%3zu %s", index == app->chosen ? '>' : ' ', index + 1,
             entry->title);
    canvas_text(canvas, at, width - FIGURES_COLUMNS - 1, text,
                index == app->chosen ? STYLE_REVERSE : 0);
    if (entry->gem_count > 0)
        snprintf(gems, sizeof gems, "*%u/%d", (unsigned)entry->record.most_gems,
                 (int)entry->gem_count);
    snprintf(text, sizeof text, "%8s %-6s %s", ticks > 0 ? clock_format(ticks, 2).text : "-",
             medal_name(medal_for(ticks, entry->par_ticks)), gems);
    if (run_waits_on(app, index))
        snprintf(text, sizeof text, "  paused at %s",
                 clock_format(app->run.actor.state.progress.ticks, 1).text);
    at.column += width - FIGURES_COLUMNS;
    canvas_text(canvas, at, FIGURES_COLUMNS, broken ? "   error" : text, broken ? COLOUR_RED : 0);
}

/* The list's lines count world headings too. */
static int32_t line_of(const struct catalog *catalog, size_t index)
{
    int32_t line = (int32_t)index;
    for (size_t i = 0; i <= index; i++)
        line += begins_world(catalog, i);
    return line;
}

static void draw_list(struct app *app, struct canvas *canvas, int32_t top, int32_t height)
{
    const struct catalog *catalog = &app->catalog;
    const int32_t width = min32(canvas->columns - 1, LIST_COLUMNS);
    const int32_t left = (canvas->columns - width) / 2;
    const int32_t chosen = line_of(catalog, app->chosen);
    const int32_t lines = line_of(catalog, catalog->count - 1) + 1;
    app->menu_top =
        clamp32(clamp32(app->menu_top, chosen + 3 - height, chosen - 2), 0, lines - height);
    int32_t row = top - app->menu_top;
    for (size_t i = 0; i < catalog->count && row < top + height; i++, row++) {
        if (begins_world(catalog, i) && row++ >= top)
            canvas_text(canvas, (struct cell){left, row - 1}, width, catalog->entries[i].world,
                        STYLE_BOLD);
        if (row >= top && row < top + height)
            draw_entry(app, canvas, (struct cell){left, row}, width, i);
    }
}

static void draw(struct app *app, struct canvas *canvas)
{
    const struct totals totals = catalog_totals(&app->catalog);
    const int32_t top = logo_draw(canvas);
    char text[STATUS_TEXT_SIZE];
    const bool has_note = app->catalog.note[0] != '\0';
    draw_list(app, canvas, top, canvas->rows - 2 - top - has_note);
    if (has_note)
        canvas_centre(canvas, canvas->rows - 3, app->catalog.note, 0);
    snprintf(text, sizeof text, "won %zu/%zu   gold %zu   gems %u/%u", totals.won,
             app->catalog.count, totals.gold, (unsigned)totals.gems, (unsigned)totals.gems_offered);
    canvas_centre(canvas, canvas->rows - 2, text, COLOUR_CYAN);
    if (app_entry(app)->error[0] != '\0')
        status_draw_message(canvas, app_entry(app)->error, COLOUR_RED | STYLE_BOLD);
    else if (app->left_path[0] != '\0')
        hud_draw_bottom(app, canvas,
                        run_waits_on(app, app->chosen)
                            ? "Enter back to your run  Up/Down choose  {help} help  {quit} quit"
                            : "Enter play  {menu} back to your run  {help} help  {quit} quit");
    else
        hud_draw_bottom(
            app, canvas,
            "Enter play  Up/Down choose  Left/Right world  {best} watch best  {help} help  "
            "{quit} quit");
}

const struct mode mode_menu = {.press = press, .draw = draw};
