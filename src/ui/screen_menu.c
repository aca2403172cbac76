/* The title screen, which is also the list of levels. */
#include "ui/screens.h"

#include <string.h>

#include "base/numbers.h"
#include "core/step.h"
#include "format/level_file.h"
#include "input/codes.h"
#include "play/clock.h"
#include "view/landscape.h"
#include "view/logo.h"

enum {
    LIST_COLUMNS = 54,
    FIGURES_COLUMNS = 23,
    PAGE = 10,
    LEAST_PREVIEW_COLUMNS = 24,
    MOST_COLUMNS = 140,
    MOST_ROWS = 44,
    RESCAN_MS = 50, /* of quiet in the folder, by which time a copy has usually ended */
};

struct menu {
    struct session *session;
    struct catalog *catalog;
    const char *folder;
    size_t chosen;
    int32_t top; /* the first line of the list that shows */
    uv_fs_event_t folder_watch;
    uv_timer_t rescan_timer;
    struct level *previewed; /* or NULL */
    uint64_t previewed_signature;
};

static void rescan(struct menu *menu)
{
    struct listing listing;
    char chosen[PATH_MAX];
    snprintf(chosen, sizeof chosen, "%s", menu->catalog->entries[menu->chosen].path);
    listing_read(menu->folder, &listing);
    catalog_follow(menu->catalog, &listing);
    listing_free(&listing);
    const size_t found = catalog_find(menu->catalog, chosen, 0);
    if (found < menu->catalog->count)
        menu->chosen = found;
    else if (menu->chosen >= menu->catalog->count)
        menu->chosen = menu->catalog->count - 1;
    session_report_trouble(menu->session);
}

static void on_rescan(uv_timer_t *timer)
{
    struct menu *menu = timer->data;
    rescan(menu);
    ui_refresh(menu->session->ui);
}

static void on_folder_event(uv_fs_event_t *handle, const char *name, int events, int status)
{
    struct menu *menu = handle->data;
    (void)name;
    (void)events;
    (void)status;
    if (!uv_is_active((uv_handle_t *)&menu->rescan_timer))
        uv_timer_start(&menu->rescan_timer, on_rescan, RESCAN_MS, 0);
}

/* Like the level in play, the folder is watched only for someone who has a workshop. */
static void follow_folder(struct menu *menu, bool was_just_read)
{
    if (!menu->session->workshop)
        return;
    uv_fs_event_start(&menu->folder_watch, on_folder_event, menu->folder, 0);
    if (was_just_read) /* a change just before the watch began is treated like any later one */
        on_folder_event(&menu->folder_watch, NULL, 0, 0);
    else
        rescan(menu);
}

/* The entry whose run waits behind the menu, or else the count. */
static size_t waiting_entry(const struct menu *menu)
{
    return menu->session->run.level ? session_entry(menu->session) : menu->catalog->count;
}

static void leave_folder(struct menu *menu)
{
    uv_fs_event_stop(&menu->folder_watch);
    uv_timer_stop(&menu->rescan_timer);
}

static bool open_chosen(struct menu *menu)
{
    if (menu->chosen == waiting_entry(menu))
        session_resume(menu->session);
    else if (!session_open(menu->session, menu->chosen))
        return false;
    leave_folder(menu);
    play_open(menu->session);
    return true;
}

static void hear(void *state, enum news news)
{
    struct menu *menu = state;
    if (news == NEWS_LEVEL_CHOSEN)
        leave_folder(menu);
    if (news == NEWS_ENDING_LEFT)
        menu->chosen = catalog_next_unfinished(menu->catalog);
    else if (news != NEWS_LEVEL_LEFT)
        return;
    else if (session_entry(menu->session) < menu->catalog->count)
        menu->chosen = session_entry(menu->session);
    follow_folder(menu, false);
}

static bool begins_world(const struct catalog *catalog, size_t index)
{
    const char *before = index > 0 ? catalog->entries[index - 1].world : "";
    return catalog->entries[index].world[0] != '\0' &&
           strcmp(catalog->entries[index].world, before) != 0;
}

/* To the start of a world, or a page away if none is that near. */
static int32_t leap(const struct menu *menu, int32_t direction)
{
    const int32_t last = (int32_t)menu->catalog->count - 1;
    int32_t to = (int32_t)menu->chosen;
    for (int32_t gone = 0; gone < PAGE; gone++) {
        to = clamp32(to + direction, 0, last);
        if (begins_world(menu->catalog, (size_t)to))
            break;
    }
    return to;
}

static int32_t destination(const struct menu *menu, const struct input *input, enum action action)
{
    if (input->code == CODE_HOME || input->code == CODE_END)
        return input->code == CODE_HOME ? 0 : INT32_MAX;
    if (action == ACTION_LEFT || input->code == CODE_PAGE_UP)
        return leap(menu, -1);
    if (action == ACTION_RIGHT || input->code == CODE_PAGE_DOWN)
        return leap(menu, 1);
    return (int32_t)menu->chosen + (action == ACTION_DOWN) - (action == ACTION_JUMP);
}

static void press(void *state, const struct input *input, enum action action)
{
    struct menu *menu = state;
    const size_t waiting = waiting_entry(menu);
    if (input->code == CODE_ENTER || input->code == ' ' || action == ACTION_BEST) {
        if (open_chosen(menu) && action == ACTION_BEST)
            level_screen_press(menu->session, action);
    } else if ((action == ACTION_MENU || action == ACTION_PAUSE) &&
               waiting < menu->catalog->count) {
        menu->chosen = waiting;
        open_chosen(menu);
    } else if (action == ACTION_QUIT) {
        console_quit(&menu->session->ui->console);
    } else if (action == ACTION_BOARD) {
        board_screen_open(menu->session, menu->chosen);
    } else if (action == ACTION_RESTART) {
        speedrun_list_open(menu->session);
    } else if (action == ACTION_SETTINGS) {
        settings_open(menu->session->ui);
    } else if (action == ACTION_HELP) {
        help_open(menu->session->ui);
    } else {
        menu->chosen =
            (size_t)clamp32(destination(menu, input, action), 0, (int32_t)menu->catalog->count - 1);
    }
}

static void draw_entry(const struct menu *menu, struct canvas *canvas, struct cell at,
                       int32_t width, size_t index)
{
    struct entry *entry = &menu->catalog->entries[index];
    const uint32_t ticks = entry->record.fastest.ticks;
    const bool broken = entry->error[0] != '\0';
    char text[STATUS_TEXT_SIZE];
    const char *untimed = entry->record.won_formerly ? "won" : "-";
    char gems[32] = "";
    snprintf(text, sizeof text, "%c%3zu %s", index == menu->chosen ? '>' : ' ', index + 1,
             entry->title);
    canvas_text(canvas, at, width - FIGURES_COLUMNS - 1, text,
                index == menu->chosen ? STYLE_REVERSE : 0);
    const uint32_t others = company_count(&menu->session->company, entry->fingerprint);
    if (others > 0 && !broken) {
        const int32_t length = snprintf(text, sizeof text, " %u here", (unsigned)others);
        canvas_text(canvas, (struct cell){at.column + width - FIGURES_COLUMNS - length, at.row},
                    length, text, COLOUR_CYAN | style_ink(147, 0));
    }
    if (entry->gem_count > 0)
        snprintf(gems, sizeof gems, "*%u/%d", (unsigned)entry->record.most_gems,
                 (int)entry->gem_count);
    const enum medal medal = catalog_medal(entry, ticks);
    snprintf(text, sizeof text, "%8s %-6s %s", ticks > 0 ? clock_format(ticks, 2).text : untimed,
             "", gems);
    if (index == waiting_entry(menu))
        snprintf(text, sizeof text, "  paused at %s",
                 clock_format(menu->session->run.actor.state.progress.ticks, 1).text);
    at.column += width - FIGURES_COLUMNS;
    canvas_text(canvas, at, FIGURES_COLUMNS, broken ? "   error" : text, broken ? COLOUR_RED : 0);
    if (!broken && index != waiting_entry(menu))
        canvas_text(canvas, (struct cell){at.column + 9, at.row}, 6, medal_name(medal),
                    medal_style(medal));
}

/* The list's lines count world headings too. */
static int32_t line_of(const struct catalog *catalog, size_t index)
{
    int32_t line = (int32_t)index;
    for (size_t i = 0; i <= index; i++)
        line += begins_world(catalog, i);
    return line;
}

/* The landscape leaves the box's first and last rows alone. */
static void draw_preview(struct menu *menu, struct canvas canvas, struct box box)
{
    const struct entry *entry = &menu->catalog->entries[menu->chosen];
    if (entry->signature != menu->previewed_signature) {
        level_free(menu->previewed);
        menu->previewed = level_load(entry->path, DIAGNOSTICS_IGNORED);
        menu->previewed_signature = entry->signature;
    }
    if (!menu->previewed)
        return;
    struct actor actor = {
        .camera = {.columns = box.right - box.left, .rows = box.bottom - box.top - STATUS_ROWS}};
    step_begin(menu->previewed, &actor.state);
    actor_arrive(&actor, menu->previewed);
    canvas_crop(&canvas, box);
    landscape_draw(&canvas, menu->previewed, &actor.state, actor.camera.origin);
}

static void draw_list(struct menu *menu, struct canvas *canvas, int32_t top, int32_t height)
{
    const struct catalog *catalog = menu->catalog;
    const int32_t width = min32(canvas->columns - 1, LIST_COLUMNS);
    const bool has_preview = canvas->columns - width - 2 >= LEAST_PREVIEW_COLUMNS;
    const int32_t left = has_preview ? 0 : (canvas->columns - width) / 2;
    if (has_preview)
        draw_preview(menu, *canvas,
                     (struct box){width + 1, top - 1, canvas->columns - 1, top + height + 1});
    const int32_t chosen = line_of(catalog, menu->chosen);
    const int32_t lines = line_of(catalog, catalog->count - 1) + 1;
    menu->top = clamp32(clamp32(menu->top, chosen + 3 - height, chosen - 2), 0, lines - height);
    int32_t row = top - menu->top;
    for (size_t i = 0; i < catalog->count && row < top + height; i++, row++) {
        if (begins_world(catalog, i) && row++ >= top)
            canvas_text(canvas, (struct cell){left, row - 1}, width, catalog->entries[i].world,
                        COLOUR_GREEN | STYLE_BOLD);
        if (row >= top && row < top + height)
            draw_entry(menu, canvas, (struct cell){left, row}, width, i);
    }
}

/* Adds to the totals. A guest who would lose them is told so, even where nothing else fits. */
static void describe_player(const struct session *session, char *text, size_t size, int32_t columns)
{
    const struct store *store = &session->catalog->store;
    const uint32_t others = company_count(&session->company, 0);
    if (!store->wanted && columns < ROOMY_COLUMNS)
        *text = '\0';
    if (!store->wanted || store->player[0] != '\0')
        text_append(text, size, "%s%s", *text ? "   " : "",
                    store->wanted ? store->player : "guest: nothing is kept");
    if (others > 0)
        text_append(text, size, "   %u more online", (unsigned)others);
}

static void draw(void *state, struct canvas *canvas)
{
    struct menu *menu = state;
    const struct hud hud = ui_hud(menu->session->ui);
    const char *error = menu->catalog->entries[menu->chosen].error;
    const struct totals totals = catalog_totals(menu->catalog);
    status_frame(canvas, MOST_COLUMNS, MOST_ROWS);
    const int32_t top = logo_draw(canvas);
    char text[STATUS_TEXT_SIZE];
    const bool has_note = menu->catalog->note[0] != '\0';
    draw_list(menu, canvas, top, canvas->rows - 2 - top - has_note);
    if (has_note)
        canvas_centre(canvas, canvas->rows - 3, menu->catalog->note, 0);
    snprintf(text, sizeof text, "won %zu/%zu   gold %zu   gems %u/%u", totals.won,
             menu->catalog->count, totals.gold, (unsigned)totals.gems,
             (unsigned)totals.gems_offered);
    describe_player(menu->session, text, sizeof text, canvas->columns);
    canvas_centre(canvas, canvas->rows - 2, text, COLOUR_CYAN);
    if (error[0] != '\0')
        status_draw_message(canvas, error, COLOUR_RED | STYLE_BOLD);
    else if (waiting_entry(menu) < menu->catalog->count)
        hud_draw_bottom(&hud, canvas,
                        menu->chosen == waiting_entry(menu)
                            ? "Enter back to your run  Up/Down choose  {help} help  {quit} quit"
                            : "Enter play  {menu} back to your run  {help} help  {quit} quit");
    else
        hud_draw_bottom(&hud, canvas,
                        "Enter play  Up/Down choose  {restart} speedrun  {board} board  {settings} "
                        "settings  {help} help  "
                        "Left/Right world  {best} watch best  "
                        "{quit} quit");
}

static void close_menu(void *state)
{
    level_free(((struct menu *)state)->previewed);
}

void menu_open(struct session *session, const char *folder, size_t first_entry, bool play_next)
{
    static const struct screen_kind kind = {press, draw, .hear = hear, .close = close_menu};
    static struct menu menu;
    menu = (struct menu){session,     session->catalog,           folder,
                         first_entry, .folder_watch.data = &menu, .rescan_timer.data = &menu};
    uv_fs_event_init(&session->ui->loop, &menu.folder_watch);
    uv_timer_init(&session->ui->loop, &menu.rescan_timer);
    ui_push(session->ui, &kind, &menu);
    company_publish(&session->company, PRESENCE_IN_MENU, NULL);
    if (!play_next || !open_chosen(&menu))
        follow_folder(&menu, true);
    session_report_trouble(session);
}
