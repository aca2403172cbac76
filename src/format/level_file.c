#include "format/level_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "core/tape.h"
#include "format/level_map.h"
#include "format/palette.h"
#include "format/replay.h"

enum key {
    KEY_TITLE,
    KEY_AUTHOR,
    KEY_WORLD,
    KEY_PAR,
    KEY_THEME,
    KEY_FORMERLY,
};

static const char *const keys[] = {"title", "author", "world", "par", "theme", "formerly", NULL};

static void read_par(struct level *level, const struct field *field)
{
    struct span seconds = field->value;
    level->par_line = field_place(field, field->key).line;
    uint32_t hundredths;
    if (seconds.length > 1 && ascii_lower(seconds.start[seconds.length - 1]) == 's')
        seconds = span_trim_end((struct span){seconds.start, seconds.length - 1});
    if (span_number(seconds, 2, 1, TAPE_MAX_TICKS / TICKS_PER_SECOND * 100, &hundredths))
        level->par_ticks = (hundredths * TICKS_PER_SECOND + 99) / 100;
    else
        field_error(field, field->value,
                    "par is a number of seconds, such as 12 or 7.5, not '%.*s'",
                    SPAN_QUOTED(field->value));
}

static void read_theme(struct level *level, const struct field *field)
{
    const char *names[THEME_COUNT + 1] = {NULL};
    for (size_t i = 0; i < THEME_COUNT; i++)
        names[i] = themes[i].name;
    const int chosen = header_choose(field, field->value, "theme", names);
    level->dressing.theme = chosen < 0 ? 0 : (uint8_t)chosen;
}

static void read_field(struct level *level, struct header *header, const struct field *field)
{
    char *const texts[] = {
        [KEY_TITLE] = level->title, [KEY_AUTHOR] = level->author, [KEY_WORLD] = level->world};
    const int key = header_claim(header, field);
    if (key == KEY_PAR)
        read_par(level, field);
    else if (key == KEY_THEME)
        read_theme(level, field);
    else if (key == KEY_FORMERLY && !span_hex(field->value, &level->former_fingerprint))
        field_error(field, field->value,
                    "expected the earlier map's fingerprint, of 16 hex digits");
    else if (key >= 0 && key != KEY_FORMERLY)
        text_clean(texts[key], LEVEL_TEXT_SIZE, field->value.start, field->value.length);
}

/* Leaves lines at the map's first line. False if there is no map. */
static bool read_header(struct level *level, struct definitions *definitions, struct lines *lines)
{
    struct diagnostics *diagnostics = lines->diagnostics;
    struct header header = {.keys = keys};
    struct line line;
    for (struct lines ahead = *lines; diagnostics->left_out == 0 && lines_next(&ahead, &line);
         *lines = ahead) {
        struct field field;
        const struct span words = span_trim(line.text);
        if (line_says_nothing(&line) || line_is_fence(&line)) {
            line_check(&line);
        } else if (header_split(&line, &field)) {
            line_check(&line);
            if (field.key.length == 1 && ascii_is_letter(field.key.start[0]))
                level_objects_define(level, definitions, &field);
            else
                read_field(level, &header, &field);
        } else if (level_map_is_prose(definitions, line.text)) {
            line_error(&line, words.start,
                       "'%.*s' is text, not a row of the map; start the line with 'title: ' "
                       "for a title, or ';' for a comment",
                       SPAN_QUOTED(words));
        } else {
            return true;
        }
    }
    diagnostics_error(diagnostics, (struct place){lines->number > 0 ? lines->number : 1, 1},
                      "%s; a level needs a map with one '@' in it",
                      lines->number > 0 ? "no map" : "the file is empty");
    return false;
}

static struct level *skim(struct span text, bool dressed, struct diagnostics *diagnostics)
{
    struct definitions definitions = {0};
    struct lines lines;
    if (!lines_open(&lines, text, diagnostics))
        return NULL;
    if (replay_is_one(text)) {
        diagnostics_error(diagnostics, FILE_START,
                          "this is a replay; watch it with 'wallkick replay LEVEL REPLAY'");
        return NULL;
    }
    struct level *level = calloc(1, sizeof *level);
    if (!level) {
        diagnostics_out_of_memory(diagnostics);
        return NULL;
    }
    if (read_header(level, &definitions, &lines) &&
        level_map_read(level, &definitions, lines, dressed))
        level_objects_check(level, &definitions, diagnostics);
    const bool playable = diagnostics->errors == 0;
    level_objects_check_signs(level, &definitions);
    if (!playable) {
        level_free(level);
        return NULL;
    }
    level_finish(level);
    if (!level->has_exit)
        diagnostics_warning(diagnostics, (struct place){level->first_map_line, 1},
                            "no exit, so the level cannot be won; put an 'E' in the map");
    return level;
}

struct level *level_made_ready(struct level *level, struct diagnostics *diagnostics)
{
    if (!level || level_prepare(level))
        return level;
    diagnostics_out_of_memory(diagnostics);
    level_free(level);
    return NULL;
}

struct level *level_parse(struct span text, struct diagnostics *diagnostics)
{
    return level_made_ready(skim(text, true, diagnostics), diagnostics);
}

bool level_has_suffix(const char *name)
{
    const struct span whole = span_of(name);
    const size_t length = strlen(LEVEL_SUFFIX);
    return whole.length > length && span_is(span_after(whole, whole.length - length), LEVEL_SUFFIX);
}

struct level *level_skim(const char *path, bool dressed, struct diagnostics *diagnostics)
{
    struct file file;
    if (!file_read(path, &file, diagnostics))
        return NULL;
    struct level *level = skim(file_span(file), dressed, diagnostics);
    free(file.bytes);
    if (level && level->title[0] == '\0') {
        const char *name = file_base_name(path);
        text_clean(level->title, sizeof level->title, name,
                   strlen(name) - (level_has_suffix(name) ? strlen(LEVEL_SUFFIX) : 0));
    }
    return level;
}

struct level *level_load(const char *path, struct diagnostics *diagnostics)
{
    return level_made_ready(level_skim(path, true, diagnostics), diagnostics);
}
