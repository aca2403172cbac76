#include "app/hud.h"

#include <stdarg.h>
#include <string.h>

#include "core/step.h"
#include "play/clock.h"

/* The figures follow the mark, which is for a run that will go on by itself. */
static void draw_top(const struct app *app, struct canvas *canvas, const struct actor *actor,
                     const char *mark)
{
    const struct level *level = app_level(app);
    const struct progress *progress = &actor->state.progress;
    const bool at_rest = actor->state.player.rest_ticks >= DROP_REST_TICKS;
    const struct time_text time =
        clock_format(actor->shown_ticks, actor->state.player.won ? 2 : !at_rest);
    /* Whole seconds keep their column, so that the figures hold still. */
    const char *pad = at_rest && !actor->state.player.won ? "  " : "";
    char verdict[32];
    char gems[32] = "";
    char figures[STATUS_TEXT_SIZE];
    advisor_describe(&app->advisor, verdict, sizeof verdict);
    if (level->gem_count > 0)
        snprintf(gems, sizeof gems, "  gems %d/%d", (int)progress->gem_count,
                 (int)level->gem_count);
    if (verdict[0] != '\0' && canvas->columns < ROOMY_COLUMNS)
        snprintf(figures, sizeof figures, "%s%s  %s%s", mark, verdict, time.text, pad);
    else
        snprintf(figures, sizeof figures, "%s%s%s%s%s%s  deaths %u%s", mark, verdict,
                 verdict[0] ? "   " : "", canvas->columns < ROOMY_COLUMNS ? "" : "time ", time.text,
                 pad, (unsigned)progress->deaths, gems);
    char title[2 * LEVEL_TEXT_SIZE + 8];
    const bool credits = level->author[0] != '\0' && progress->ticks == 0;
    snprintf(title, sizeof title, "%s%s%s", level->title, credits ? ", by " : "",
             credits ? level->author : "");
    status_draw_top(canvas, title, figures);
}

void hud_draw_top(const struct app *app, struct canvas *canvas, const struct actor *actor)
{
    draw_top(app, canvas, actor, "");
}

static const char *run_mark(int32_t runs_on, const struct canvas *canvas)
{
    static const char *const marks[2][3] = {{"<< running   ", "", "running >>   "},
                                            {"<< ", "", ">> "}};
    return marks[canvas->columns < ROOMY_COLUMNS][runs_on + 1];
}

void hud_draw_physics(struct canvas *canvas, const struct state *state)
{
    const struct player *player = &state->player;
    const char *side = player->touching_wall < 0 ? "left" : "right";
    char wall[32] = "";
    char figures[STATUS_TEXT_SIZE];
    if (player->using_wall)
        snprintf(wall, sizeof wall, " %s grip %d", side, player->grip_ticks);
    else if (player->touching_wall)
        snprintf(wall, sizeof wall, " touching %s", side);
    snprintf(figures, sizeof figures,
             canvas->columns < ROOMY_COLUMNS ? "#%u %.2f,%.2f v%.0f,%.0f %s%s"
                                             : "tick %u  x %.2f y %.2f  vx %.1f vy %.1f  %s%s",
             (unsigned)state->progress.ticks, player->x / (double)TILE,
             (player->y - BODY_HEIGHT / 2.0) / TILE, player->vx / (double)TILES_PER_S,
             player->vy / (double)TILES_PER_S, step_state_name(player), wall);
    canvas_text(canvas, (struct cell){0, 0}, canvas->columns - 1, figures, 0);
}

void hud_draw_run(struct app *app, struct canvas *canvas)
{
    struct run *run = &app->run;
    struct scene scene = actor_scene(&run->actor, app_level(app), canvas);
    scene.ghosts = app->ghost_hidden ? NULL : ghost_cell_in(&run->ghost, camera_box(scene.camera));
    scene.ghost_count = scene.ghosts != NULL;
    scene.cursor = app->mode == &mode_inspect ? &app->cursor : NULL;
    scene.overlays[OVERLAY_TRAIL] = app->trail.overlay;
    scene.overlays[OVERLAY_ROUTE] = advisor_overlay(&app->advisor, QUESTION_ROUTE);
    scene.overlays[OVERLAY_REACH] = advisor_overlay(&app->advisor, QUESTION_REACH);
    scene.runs_on = run->actor.state.player.won ? 0 : controls_cues(&app->controls).runs_on;
    playfield_draw(canvas, &scene);
    if (app->mode == &mode_step)
        hud_draw_physics(canvas, &run->actor.state);
    else
        draw_top(app, canvas, &run->actor, run_mark(scene.runs_on, canvas));
}

bool hud_draw_alert(const struct app *app, struct canvas *canvas)
{
    if (app->file_error[0] != '\0')
        status_draw_message(canvas, app->file_error, COLOUR_RED | STYLE_BOLD);
    else if (strstr(app->notice, "  "))
        status_draw_hints(canvas, app->notice);
    else if (app->notice[0] != '\0')
        status_draw_message(canvas, app->notice, STYLE_BOLD);
    return app->file_error[0] != '\0' || app->notice[0] != '\0';
}

void hud_draw_hints(const struct app *app, struct canvas *canvas, const char *hints)
{
    char text[STATUS_TEXT_SIZE];
    keymap_expand(&app->settings.keymap, text, sizeof text, span_of(hints));
    status_draw_hints(canvas, text);
}

void hud_draw_bottom(const struct app *app, struct canvas *canvas, const char *hints)
{
    if (!hud_draw_alert(app, canvas))
        hud_draw_hints(app, canvas, hints);
}

bool hud_draw_advice(const struct app *app, struct canvas *canvas)
{
    static const char *const words[ADVICE_COUNT] = {
        [ADVICE_STILL_RUNNING] = "still running: {down} stops",
        [ADVICE_LET_GO] = "{down} lets go, {jump} kicks off",
        [ADVICE_PRESS_AGAIN] = "let go, then press again to run",
    };
    const enum advice advice = controls_cues(&app->controls).advice;
    char text[STATUS_TEXT_SIZE];
    if (advice == ADVICE_NONE)
        return false;
    keymap_expand(&app->settings.keymap, text, sizeof text, span_of(words[advice]));
    status_draw_message(canvas, text, STYLE_BOLD);
    return true;
}

/* "FOR TAP | FOR HOLD", or one text for both. */
bool hud_draw_sign(const struct app *app, struct canvas *canvas)
{
    const char *sign = app->run.actor.sign;
    if (!sign)
        return false;
    struct span words = span_of(sign);
    const char *bar = strstr(sign, " | ");
    if (bar)
        words = controls_are_hold(&app->controls) ? span_of(bar + 2)
                                                  : (struct span){sign, (size_t)(bar - sign)};
    char text[STATUS_TEXT_SIZE] = "? ";
    keymap_expand(&app->settings.keymap, text + 2, sizeof text - 2, span_trim(words));
    status_draw_message(canvas, text, STYLE_BOLD);
    return true;
}

void hud_add_line(const struct app *app, struct panel *panel, const char *format, ...)
{
    char text[PANEL_LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    if (panel->count < PANEL_MAX_LINES)
        keymap_expand(&app->settings.keymap, panel->lines[panel->count++], PANEL_LINE_SIZE,
                      span_of(text));
}

void hud_draw_panel(const struct app *app, struct canvas *canvas, const struct panel *panel)
{
    const struct actor *actor = &app->run.actor;
    status_draw_panel(canvas, panel, playfield_to_screen(&actor->camera, actor->cell));
}
