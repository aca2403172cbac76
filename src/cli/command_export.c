/* Writes a run as a replay, or as an asciicast (version 2) of the frames that the game draws for
 * it. */
#include "cli/commands.h"

#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/complain.h"
#include "base/file.h"
#include "cli/operands.h"
#include "core/step.h"
#include "play/hud.h"
#include "view/display.h"

#define CAST_TERMINAL "xterm-256color"
#define CAST_START "{\"version\": 2"

enum {
    LAST_FRAME_TICKS = 2 * TICKS_PER_SECOND, /* for which the end stays up */
    LONGEST_CAST_MINUTES = 30,
};

struct cast {
    const struct level *level;
    const struct tape *tape;
    struct display *display;
};

/* The bytes are UTF-8 already, so only JSON's own escapes are needed. */
static void write_string(FILE *stream, const char *bytes, size_t length)
{
    putc('"', stream);
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ')
            fprintf(stream, "\\u%04x", byte);
        else
            fprintf(stream, "%s%c", byte == '"' || byte == '\\' ? "\\" : "", byte);
    }
    putc('"', stream);
}

/* The time is written from integers, so that no locale gives it a decimal comma. */
static void write_event(FILE *stream, uint32_t tick, const char *bytes, size_t length)
{
    if (length == 0)
        return;
    fprintf(stream, "[%u.%06u, \"o\", ", (unsigned)(tick / TICKS_PER_SECOND),
            (unsigned)(tick % TICKS_PER_SECOND * 1000000 / TICKS_PER_SECOND));
    write_string(stream, bytes, length);
    fputs("]\n", stream);
}

static void write_frame(FILE *stream, const struct cast *cast, struct actor *actor, uint32_t tick)
{
    static const struct keymap keys;
    const struct hud hud = {.keymap = &keys};
    struct canvas *whole = &cast->display->next;
    struct canvas canvas = *whole;
    canvas_clear(&canvas);
    hud_draw_actor(&hud, &canvas, cast->level, actor);
    hud_draw_hints(&hud, &canvas, actor->state.player.won ? "wallkick: won" : "wallkick");
    whole->origin = canvas.origin;
    const size_t length = display_render(cast->display);
    write_event(stream, tick, cast->display->bytes, length);
}

static void write_cast(FILE *stream, const void *data)
{
    static const char hide_cursor[] = "\033[?25l";
    static const char restore[] = "\033[m\033[?25h\033[24;1H\r\n";
    const struct cast *cast = data;
    struct playback playback = {.tape = *cast->tape};
    struct actor actor = {.shown_ticks = 0};
    uint32_t tick = 0;
    fprintf(stream,
            CAST_START ", \"width\": %d, \"height\": %d, \"env\": {\"TERM\": \"" CAST_TERMINAL
                       "\"}, \"title\": ",
            (int)cast->display->next.columns, (int)cast->display->next.rows);
    write_string(stream, cast->level->title, strlen(cast->level->title));
    fputs("}\n", stream);
    write_event(stream, 0, hide_cursor, strlen(hide_cursor));
    step_begin(cast->level, &actor.state);
    actor_arrive(&actor, cast->level);
    write_frame(stream, cast, &actor, tick);
    while (playback_step(&playback, cast->level, &actor.state)) {
        actor_follow(&actor, cast->level, playback.events);
        write_frame(stream, cast, &actor, ++tick);
    }
    for (int32_t left = LAST_FRAME_TICKS; left > 0; left--) {
        actor_linger(&actor);
        write_frame(stream, cast, &actor, ++tick);
    }
    write_event(stream, tick, restore, strlen(restore));
}

static bool may_write_cast(const char *path, const struct tape *tape)
{
    struct stat status;
    char start[sizeof CAST_START];
    if (tape->ticks > LONGEST_CAST_MINUTES * 60 * TICKS_PER_SECOND)
        return complain("the run is over the limit of %d minutes for a cast", LONGEST_CAST_MINUTES);
    if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0))
        return true;
    return (S_ISREG(status.st_mode) && file_read_text(path, start, sizeof start) &&
            strcmp(start, CAST_START) == 0) ||
           complain("'%s' exists and is not a cast, so it is left alone", path);
}

static bool export_cast(const char *path, const struct level *level, const struct tape *tape)
{
    static struct display display;
    char real[PATH_MAX];
    if (!may_write_cast(path, tape))
        return false;
    setlocale(LC_CTYPE, "C.UTF-8"); /* a cast is UTF-8 whatever the user's locale is */
    const char *problem = display_open(&display, CAST_TERMINAL, true);
    const int error = problem ? 0
                              : file_replace(realpath(path, real) ? real : path, write_cast,
                                             &(struct cast){level, tape, &display});
    display_close(&display);
    return (!problem && error == 0) ||
           complain("cannot write '%s': %s", path, problem ? problem : strerror(error));
}

static bool export_replay(const char *path, const struct level *level, const struct tape *tape)
{
    return operands_may_write_replay(path) && operands_write_replay(path, level, tape);
}

bool command_export(const struct options *options)
{
    const char *path = options->output_path;
    const char *dot = strrchr(file_base_name(path), '.');
    const bool as_cast = dot && span_is(span_of(dot), ".cast");
    struct tape tape = {0};
    bool matches = false;
    if (!as_cast && !(dot && span_is(span_of(dot), ".replay")))
        return complain("'%s' must end in .replay or .cast, which says what to write", path);
    struct level *level = operands_load_run(options, &tape, &matches);
    if (level && !matches)
        complain("'%s' is not a run of this level, so nothing is written", options->files[1]);
    const bool done = matches && (as_cast ? export_cast : export_replay)(path, level, &tape);
    tape_free(&tape);
    level_free(level);
    return done;
}
