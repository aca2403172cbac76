#include "play/hud.h"

#include <stdarg.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "core/step.h"
#include "play/clock.h"

static void draw_figures(const struct hud *hud, struct canvas *canvas, const struct level *level,
                         const struct actor *actor, int32_t runs_on)
{
    static const char *const marks[2][3] = {{"<< running   ", "", "running >>   "},
                                            {"<< ", "", ">> "}};
    const bool is_roomy = canvas->columns >= ROOMY_COLUMNS;
    const struct progress *progress = &actor->state.progress;
    const bool won = actor->state.player.won;
    const bool at_rest = actor->state.player.rest_ticks >= DROP_REST_TICKS;
    char figures[STATUS_TEXT_SIZE];
    char *verdict = stpcpy(figures, marks[!is_roomy][runs_on + 1]);
    char *end = stpcpy(verdict, hud->verdict);
    if (!is_roomy && strstr(verdict, "  "))
        end = strstr(verdict, "  ");
    /* A verdict may leave room for nothing else but the time. */
    const bool is_crowded = end > verdict && canvas->columns - (end - verdict) < ROOMY_COLUMNS;
    if (end > verdict)
        end = stpcpy(end, is_crowded ? "  " : "   ");
    end = stpcpy(end, is_roomy && !is_crowded ? "time " : "");
    end =
        stpcpy(end, clock_format(hud->earlier_ticks + actor->shown_ticks, won ? 2 : !at_rest).text);
    /* Whole seconds keep their column, so that the figures hold still. */
    end = stpcpy(end, at_rest && !won ? "  " : "");
    if (!is_crowded)
        end = text_put_number(stpcpy(end, "  deaths "), progress->deaths, 1);
    if (!is_crowded && level->gem_count > 0) {
        end = text_put_number(stpcpy(end, "  gems "), (uint32_t)progress->gem_count, 1);
        text_put_number(stpcpy(end, "/"), (uint32_t)level->gem_count, 1);
    }
    char title[2 * LEVEL_TEXT_SIZE + 8];
    end = stpcpy(title, level->title);
    if (level->author[0] != '\0' && progress->ticks == 0)
        stpcpy(stpcpy(end, ", by "), level->author);
    status_draw_top(canvas, title, figures);
}

static void draw_physics(struct canvas *canvas, const struct state *state)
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

static void draw_scene(const struct hud *hud, struct canvas *canvas, const struct actor *actor,
                       const struct scene *scene)
{
    playfield_draw(canvas, scene);
    if (hud->shows_physics)
        draw_physics(canvas, &actor->state);
    else
        draw_figures(hud, canvas, scene->level, actor, scene->runs_on);
}

void hud_draw_actor(const struct hud *hud, struct canvas *canvas, const struct level *level,
                    struct actor *actor)
{
    const struct scene scene = actor_scene(actor, level, canvas);
    draw_scene(hud, canvas, actor, &scene);
}

void hud_draw_run(const struct hud *hud, struct canvas *canvas, struct run *run)
{
    struct ghost_mark ghosts[64]; /* more than this in one view would only be noise */
    struct scene scene = actor_scene(&run->actor, run->level, canvas);
    for (size_t i = 0; i < hud->other_count && i < COUNT_OF(ghosts); i++)
        ghosts[scene.ghost_count++] = hud->others[i];
    for (size_t i = 0; i < run->ghost_count && scene.ghost_count < COUNT_OF(ghosts); i++)
        if (ghost_is_seen(run, &run->ghosts[i]))
            ghosts[scene.ghost_count++] =
                (struct ghost_mark){run->ghosts[i].cell, run->ghosts[i].name, false};
    scene.ghosts = ghosts;
    scene.cursor = hud->cursor;
    memcpy((void *)scene.overlays, (const void *)hud->overlays, sizeof scene.overlays);
    scene.runs_on = run->actor.state.player.won ? 0 : hud->cues.runs_on;
    draw_scene(hud, canvas, &run->actor, &scene);
}

void hud_draw_hints(const struct hud *hud, struct canvas *canvas, const char *hints)
{
    char text[STATUS_TEXT_SIZE];
    keymap_expand(hud->keymap, text, sizeof text, span_of(hints));
    status_draw_hints(canvas, text);
}

static void draw_message(const struct hud *hud, struct canvas *canvas, const char *mark,
                         struct span words)
{
    char text[STATUS_TEXT_SIZE];
    const size_t used = (size_t)snprintf(text, sizeof text, "%s", mark);
    keymap_expand(hud->keymap, text + used, sizeof text - used, words);
    status_draw_message(canvas, text, STYLE_BOLD);
}

static bool draw_alert(const struct hud *hud, struct canvas *canvas)
{
    if (hud->error && *hud->error)
        status_draw_message(canvas, hud->error, COLOUR_RED | STYLE_BOLD);
    else if (!hud->notice || !*hud->notice)
        return false;
    else if (strstr(hud->notice, "  "))
        hud_draw_hints(hud, canvas, hud->notice);
    else
        draw_message(hud, canvas, "", span_of(hud->notice));
    return true;
}

void hud_draw_bottom(const struct hud *hud, struct canvas *canvas, const char *hints)
{
    if (!draw_alert(hud, canvas))
        hud_draw_hints(hud, canvas, hints);
}

/* A sign reads "FOR TAP | FOR HOLD", or has one text for both. */
static struct span sign_words(const char *sign, bool hold_controls)
{
    const char *bar = strstr(sign, " | ");
    if (!bar)
        return span_trim(span_of(sign));
    return span_trim(hold_controls ? span_of(bar + 2) : (struct span){sign, (size_t)(bar - sign)});
}

const char *hud_draw_signs(const struct hud *hud, struct canvas *canvas, struct actor *actor)
{
    const char *left_over = NULL;
    for (size_t i = 0; i < actor->reading_count; i++) {
        struct reading *reading = &actor->readings[i];
        char text[STATUS_TEXT_SIZE];
        keymap_expand(hud->keymap, text, sizeof text,
                      sign_words(reading->text, hud->hold_controls));
        if (!caption_draw(canvas, &reading->caption, text,
                          playfield_to_screen(&actor->camera, actor->cell),
                          actor->state.player.facing))
            left_over = reading->text;
    }
    return left_over;
}

void hud_draw_guidance(const struct hud *hud, struct canvas *canvas, struct actor *actor)
{
    static const char *const words[ADVICE_COUNT] = {
        [ADVICE_STILL_RUNNING] = "still running: {down} stops",
        [ADVICE_LET_GO] = "{down} lets go, {jump} kicks off",
        [ADVICE_PRESS_AGAIN] = "let go, then press again to run",
    };
    static const char *const hints[2][2] = {
        {"tap {left}/{right} to run, {down} to stop  {jump} jump  {restart} restart  {quit} quit  "
         "{help} help",
         "tap to run, {down} to stop  {jump} jump  {help} help"},
        {"hold {left}/{right} to run, let go to stop  {jump} jump  {restart} restart  {quit} quit  "
         "{help} help",
         "hold to run  {jump} jump  {restart} restart  {help} help"},
    };
    const char *sign = hud_draw_signs(hud, canvas, actor);
    if (draw_alert(hud, canvas))
        return;
    if (hud->cues.advice != ADVICE_NONE)
        draw_message(hud, canvas, "", span_of(words[hud->cues.advice]));
    else if (sign)
        draw_message(hud, canvas, "? ", sign_words(sign, hud->hold_controls));
    else
        hud_draw_hints(hud, canvas, hints[hud->hold_controls][canvas->columns < ROOMY_COLUMNS]);
}

void hud_add_line(const struct hud *hud, struct panel *panel, const char *format, ...)
{
    char text[PANEL_LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    if (panel->count < PANEL_MAX_LINES)
        keymap_expand(hud->keymap, panel->lines[panel->count++], PANEL_LINE_SIZE, span_of(text));
}

void hud_draw_panel(struct canvas *canvas, const struct panel *panel, const struct actor *actor)
{
    status_draw_panel(canvas, panel, playfield_to_screen(&actor->camera, actor->cell));
}
