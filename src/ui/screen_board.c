/* The leaderboard of one level, or the overall one. Any run on it can be watched. */
#include "ui/screens.h"

#include <string.h>

#include "base/numbers.h"
#include "input/codes.h"
#include "play/clock.h"

enum {
    TABLE_COLUMNS = 64,
    TIME_COLUMNS = 9,
    NOTE_COLUMNS = 8, /* for a medal or the levels won */
    LEAST_COLUMNS_FOR_MEDALS = 50,
};

struct board_screen {
    struct session *session;
    bool is_open;
    size_t entry;          /* the catalog's count for the overall table */
    struct course *course; /* for a speedrun's board, which ignores the entry; or NULL */
    uint32_t skipped;      /* players on earlier pages */
    int32_t chosen;
    bool is_ready;
    struct standing standing;
    char error[DIAGNOSTIC_SIZE];
    char caption[PLAYER_NAME_SIZE + 8];
};

static struct entry *entry_of(const struct board_screen *screen)
{
    const struct catalog *catalog = screen->session->catalog;
    return screen->entry < catalog->count ? &catalog->entries[screen->entry] : NULL;
}

static uint64_t fingerprint_of(const struct board_screen *screen)
{
    const struct entry *entry = entry_of(screen);
    if (screen->course)
        return screen->course->fingerprint;
    return entry ? entry->fingerprint : 0;
}

/* A page of ten, and then the player if they are not among those. */
static int32_t row_count(const struct standing *standing)
{
    bool is_apart = standing->own.rank > 0;
    for (size_t i = 0; i < standing->top_count; i++)
        is_apart &= strcmp(standing->top[i].player, standing->own.player) != 0;
    return (int32_t)standing->top_count + is_apart;
}

static const struct placing *row_at(const struct standing *standing, int32_t row)
{
    return (size_t)row < standing->top_count ? &standing->top[row] : &standing->own;
}

static void on_answered(void *context, const struct ranking *ranking)
{
    struct board_screen *screen = context;
    struct session *session = screen->session;
    if (!screen->is_open || ranking->fingerprint != fingerprint_of(screen) ||
        ranking->skipped != screen->skipped)
        return;
    screen->is_ready = true;
    screen->standing = ranking->standing;
    screen->chosen = max32(min32(screen->chosen, row_count(&screen->standing) - 1), 0);
    memcpy(screen->error, ranking->error, sizeof screen->error);
    if (ranking->record.fastest.ticks > 0) {
        snprintf(screen->caption, sizeof screen->caption, "%s's run", ranking->whose.player);
        watch_open(session->ui, NULL, ranking->level, NULL, &ranking->record.fastest,
                   screen->caption);
    } else if (ranking->fetch != FETCH_NOBODY && screen->error[0] == '\0') {
        ui_notify(session->ui, "That run is no longer there.");
    }
    ui_refresh(session->ui);
}

static void ask(struct board_screen *screen, const struct placing *to_watch)
{
    struct ranking question = {fingerprint_of(screen),
                               to_watch ? FETCH_NAMED : FETCH_NOBODY,
                               on_answered,
                               .context = screen,
                               .skipped = screen->skipped,
                               .course = screen->course};
    if (to_watch)
        question.whose = *to_watch;
    rankings_ask(&screen->session->rankings, question);
}

static void turn_to(struct board_screen *screen, size_t index)
{
    *screen = (struct board_screen){screen->session, true, index, .course = screen->course};
    const struct entry *entry = entry_of(screen);
    screen->is_ready = !rankings_exist(&screen->session->rankings) || (entry && *entry->error);
    if (!screen->is_ready)
        ask(screen, NULL);
}

/* Past either end of a page lies the next one. */
static void move_choice(struct board_screen *screen, int32_t by)
{
    const int32_t row = screen->chosen + by;
    const bool has_next = screen->skipped + BOARD_TOP < screen->standing.players;
    if (row >= 0 && row < row_count(&screen->standing)) {
        screen->chosen = row;
    } else if (screen->is_ready && (row < 0 ? screen->skipped > 0 : has_next)) {
        screen->skipped = row < 0 ? screen->skipped - BOARD_TOP : screen->skipped + BOARD_TOP;
        screen->chosen = row < 0 ? BOARD_TOP - 1 : 0;
        screen->is_ready = false;
        ask(screen, NULL);
    }
}

static void press(void *state, const struct input *input, enum action action)
{
    struct board_screen *screen = state;
    const size_t pages = screen->session->catalog->count + screen->session->has_menu;
    const int32_t rows = row_count(&screen->standing);
    if (input->code == CODE_ENTER || input->code == ' ' || action == ACTION_BEST) {
        if (screen->is_ready && rows > 0 && entry_of(screen)) {
            screen->is_ready = false; /* so that a second press does not open a second show */
            ask(screen, row_at(&screen->standing, screen->chosen));
        }
    } else if (!screen->course && (action == ACTION_LEFT || action == ACTION_RIGHT)) {
        turn_to(screen, (screen->entry + (action == ACTION_RIGHT ? 1 : pages - 1)) % pages);
    } else if (!screen->course && input->code == CODE_HOME) {
        turn_to(screen, pages - 1);
    } else if (action == ACTION_DOWN || action == ACTION_JUMP) {
        move_choice(screen, action == ACTION_DOWN ? 1 : -1);
    } else if (input->code == CODE_PAGE_DOWN || input->code == CODE_PAGE_UP) {
        move_choice(screen, input->code == CODE_PAGE_DOWN ? BOARD_TOP + 1 : -BOARD_TOP - 1);
    } else {
        ui_pop(screen->session->ui);
    }
}

static void draw_row(const struct board_screen *screen, struct canvas *canvas, int32_t index,
                     int32_t row)
{
    struct entry *entry = entry_of(screen);
    const struct placing *placing = row_at(&screen->standing, index);
    const bool is_own = strcmp(placing->player, screen->standing.own.player) == 0;
    const int32_t width = min32(canvas->columns - 1, TABLE_COLUMNS);
    const struct cell at = {(canvas->columns - width) / 2, row};
    const bool has_note = entry ? width >= LEAST_COLUMNS_FOR_MEDALS : !screen->course;
    const int32_t name_columns = width - TIME_COLUMNS - (has_note ? NOTE_COLUMNS : 0);
    const struct cell figures = {at.column + name_columns, row};
    const enum medal medal = entry ? catalog_medal(entry, (uint32_t)placing->ticks) : MEDAL_NONE;
    char text[STATUS_TEXT_SIZE];
    snprintf(text, sizeof text, "%c%5u %s%s", index == screen->chosen ? '>' : ' ',
             (unsigned)placing->rank, placing->player, is_own ? " (you)" : "");
    canvas_text(canvas, at, name_columns, text,
                (index == screen->chosen ? STYLE_REVERSE : 0) | (is_own ? COLOUR_GREEN : 0));
    snprintf(text, sizeof text, "%*s", TIME_COLUMNS,
             clock_format((uint32_t)placing->ticks, 2).text);
    const int32_t used =
        canvas_text(canvas, figures, width - name_columns, text, has_note ? 0 : medal_style(medal));
    snprintf(text, sizeof text, "%u won", (unsigned)placing->levels);
    if (has_note)
        canvas_text(canvas, (struct cell){figures.column + used + 1, row}, NOTE_COLUMNS - 1,
                    entry ? medal_name(medal) : text, medal_style(medal));
}

static void draw(void *state, struct canvas *canvas)
{
    const struct board_screen *screen = state;
    const struct hud hud = ui_hud(screen->session->ui);
    const struct entry *entry = entry_of(screen);
    const struct standing *standing = &screen->standing;
    const int32_t rows = row_count(standing);
    char text[STATUS_TEXT_SIZE];
    char figures[64];
    status_frame(canvas, 80, 24);
    if (screen->course)
        snprintf(text, sizeof text, "Speedrun: %s", screen->course->name);
    else
        snprintf(text, sizeof text, "Board: %s", entry ? entry->title : "overall");
    if (standing->own.rank > 0)
        snprintf(figures, sizeof figures, "rank %u of %u", (unsigned)standing->own.rank,
                 (unsigned)standing->players);
    else
        snprintf(figures, sizeof figures, "%u ranked", (unsigned)standing->players);
    status_draw_top(canvas, text, screen->is_ready || rows > 0 ? figures : "");
    const int32_t top = canvas->rows >= BOARD_TOP + 5 ? 2 : 1;
    const int32_t room = canvas->rows - 1 - top;
    const int32_t first = max32(screen->chosen + 1 - room, 0);
    for (int32_t i = first; i < rows && i < first + room; i++) {
        /* In a low window, the player's own row takes the last line unless that is chosen. */
        const bool gives_way = rows > BOARD_TOP && i == first + room - 1 && i != screen->chosen;
        draw_row(screen, canvas, gives_way ? rows - 1 : i, top + i - first);
    }
    if (screen->error[0] != '\0')
        canvas_centre(canvas, canvas->rows / 2, screen->error, COLOUR_RED | STYLE_BOLD);
    else if (rows == 0)
        canvas_centre(canvas, canvas->rows / 2,
                      screen->is_ready ? "Nobody is ranked here yet." : "reading...", 0);
    snprintf(text, sizeof text, "%s%sEsc closes",
             entry && rows > 0 ? "Enter watch  Up/Down choose  " : "",
             screen->session->has_menu && !screen->course ? "Left/Right level  Home overall  "
                                                          : "");
    hud_draw_bottom(&hud, canvas, text);
}

static void close_screen(void *state)
{
    struct board_screen *screen = state;
    screen->is_open = false;
    course_free(screen->course);
}

static void open_screen(struct session *session, size_t entry, struct course *course)
{
    static const struct screen_kind kind = {press, draw, .close = close_screen};
    static struct board_screen screen;
    screen.session = session;
    screen.course = course;
    turn_to(&screen, entry);
    ui_notify(session->ui, "");
    ui_cover(session->ui, &kind, &screen);
}

void board_screen_open(struct session *session, size_t entry)
{
    open_screen(session, entry, NULL);
}

void board_screen_open_course(struct session *session, struct course *course)
{
    open_screen(session, SIZE_MAX, course_hold(course));
}
