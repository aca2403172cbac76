/* Choosing a speedrun, and its splits once it is over. */
#include "ui/screens.h"

#include "base/numbers.h"
#include "input/codes.h"
#include "play/clock.h"
#include "records/courses.h"

enum {
    TABLE_COLUMNS = 60,
    FIGURES_COLUMNS = 24,
    MOST_COURSES = 64,
};

static void draw_row(struct canvas *canvas, int32_t row, const char *name, unsigned name_style,
                     const char *figures, unsigned figures_style)
{
    const int32_t width = min32(canvas->columns - 1, TABLE_COLUMNS);
    const int32_t left = (canvas->columns - width) / 2;
    canvas_text(canvas, (struct cell){left, row}, width - FIGURES_COLUMNS - 1, name, name_style);
    canvas_text(canvas, (struct cell){left + width - FIGURES_COLUMNS, row}, FIGURES_COLUMNS,
                figures, figures_style);
}

/* The catalog may change beneath the list, so a course is looked up by its number each time. */
struct course_list {
    struct session *session;
    int32_t chosen, count;
    uint32_t bests[MOST_COURSES];
};

static void list_press(void *state, const struct input *input, enum action action)
{
    struct course_list *list = state;
    struct session *session = list->session;
    const bool starts = input->code == CODE_ENTER || input->code == ' ';
    if (!starts && action != ACTION_BOARD) {
        if (action == ACTION_DOWN || action == ACTION_JUMP)
            list->chosen =
                clamp32(list->chosen + (action == ACTION_DOWN ? 1 : -1), 0, list->count - 1);
        else
            ui_pop(session->ui);
        return;
    }
    const struct catalog *catalog = session->catalog;
    struct record best = {0};
    struct course_plan plan;
    struct course *course = courses_find(catalog, (size_t)list->chosen, &plan)
                                ? courses_load(catalog, &plan, NULL)
                                : NULL;
    if (!course) {
        ui_notify(session->ui, "A speedrun needs up to 256 levels, all without errors.");
    } else if (starts) {
        if (catalog->store.wanted)
            store_peek(&catalog->store, (struct contest){.course = course}, &best);
        ui_pop(session->ui);
        ui_tell_top(session->ui, NEWS_LEVEL_CHOSEN);
        session_begin_speedrun(session, course, plan.first, &best.fastest);
        play_open(session);
    } else {
        board_screen_open_course(session, course);
    }
    record_free(&best);
    course_free(course);
}

static void list_draw(void *state, struct canvas *canvas)
{
    const struct course_list *list = state;
    const struct hud hud = ui_hud(list->session->ui);
    struct course_plan plan;
    char name[STATUS_TEXT_SIZE];
    char figures[64];
    status_frame(canvas, 80, 24);
    status_draw_top(canvas, "Speedrun", "one clock, no stops");
    const int32_t room = canvas->rows - 3;
    const int32_t top = max32(list->chosen + 1 - room, 0);
    for (int32_t i = top; i < min32(list->count, top + room) &&
                          courses_find(list->session->catalog, (size_t)i, &plan);
         i++) {
        snprintf(name, sizeof name, "%c %s", i == list->chosen ? '>' : ' ', plan.name);
        snprintf(figures, sizeof figures, "%3zu level%c %10.12s", plan.count,
                 plan.count == 1 ? ' ' : 's',
                 list->bests[i] > 0 ? clock_format(list->bests[i], 2).text : "-");
        draw_row(canvas, 2 + i - top, name, i == list->chosen ? STYLE_REVERSE : 0, figures, 0);
    }
    hud_draw_bottom(&hud, canvas, "Enter start  Up/Down choose  {board} board  Esc closes");
}

void speedrun_list_open(struct session *session)
{
    static const struct screen_kind kind = {.press = list_press, .draw = list_draw};
    static struct course_list list;
    list = (struct course_list){.session = session};
    list.count = (int32_t)courses_list_bests(session->catalog, list.bests, MOST_COURSES);
    ui_notify(session->ui, "");
    ui_cover(session->ui, &kind, &list);
}

struct splits_screen {
    struct session *session;
    int32_t top;
};

static void splits_press(void *state, const struct input *input, enum action action)
{
    struct splits_screen *screen = state;
    if (action == ACTION_DOWN || action == ACTION_JUMP)
        screen->top += action == ACTION_DOWN ? 1 : -1;
    else if (action == ACTION_BOARD)
        board_screen_open_course(screen->session, screen->session->speedrun.course);
    else if (input->code == CODE_ENTER)
        level_screen_press(screen->session, ACTION_MENU);
    else if (action == ACTION_RESTART || action == ACTION_MENU || action == ACTION_QUIT)
        level_screen_press(screen->session, action);
}

static void describe_outcome(const struct session *session, char *out, size_t size)
{
    const struct speedrun *speedrun = &session->speedrun;
    const struct standing *standing = &session->standing;
    const uint32_t ticks = speedrun_ticks_so_far(speedrun);
    const uint32_t best = speedrun->best_splits[speedrun->stage - 1];
    if (speedrun->disallowed)
        snprintf(out, size, "no record: %s", speedrun->disallowed);
    else if (saver_awaits_record(&session->saver))
        snprintf(out, size, "saving");
    else
        snprintf(out, size, "%s", clock_judge(ticks, best).text);
    if (session->has_standing && standing->own.rank > 0)
        text_append(out, size, "   rank %u of %u", (unsigned)standing->own.rank,
                    (unsigned)standing->players);
}

static void splits_draw(void *state, struct canvas *canvas)
{
    struct splits_screen *screen = state;
    const struct speedrun *speedrun = &screen->session->speedrun;
    const struct hud hud = ui_hud(screen->session->ui);
    const int32_t count = (int32_t)speedrun->stage;
    char text[STATUS_TEXT_SIZE];
    status_frame(canvas, 80, 24);
    status_draw_top(canvas, speedrun->course->name, "");
    snprintf(text, sizeof text, "Speedrun complete: %s",
             clock_format(speedrun_ticks_so_far(speedrun), 2).text);
    canvas_centre(canvas, 1, text, COLOUR_YELLOW | STYLE_BOLD);
    describe_outcome(screen->session, text, sizeof text);
    canvas_centre(canvas, 2, text, 0);
    const int32_t room = canvas->rows - 5;
    screen->top = clamp32(screen->top, 0, count - room);
    for (int32_t i = screen->top; i < min32(count, screen->top + room); i++) {
        const uint32_t ticks = speedrun->splits[i];
        const uint32_t best = speedrun->best_splits[i];
        snprintf(text, sizeof text, "%8s  %s", clock_format(ticks, 2).text,
                 best > 0 ? clock_compare(ticks, best).text : "");
        draw_row(canvas, 4 + i - screen->top, speedrun->course->levels[i]->title, 0, text,
                 ticks < best ? COLOUR_GREEN : 0);
    }
    hud_draw_bottom(&hud, canvas, "{restart} again  {board} board  Up/Down scroll  Enter menu");
}

void speedrun_results_open(struct session *session)
{
    static const struct screen_kind kind = {.press = splits_press, .draw = splits_draw};
    static struct splits_screen screen;
    screen = (struct splits_screen){session, 0};
    ui_notify(session->ui, "");
    play_show(session, &kind, &screen);
}
