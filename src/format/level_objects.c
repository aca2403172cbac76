#include "format/level_objects.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "core/tuning.h"
#include "format/palette.h"
#include "input/actions.h"

enum {
    DEFAULT_SPEED = 6, /* tiles a second */
    SIGN_SIZE = 512,
};

static void read_sign(struct object *sign, struct span text, struct diagnostics *diagnostics)
{
    sign->text = malloc(SIGN_SIZE);
    if (sign->text)
        text_clean(sign->text, SIGN_SIZE, text.start, text.length);
    else
        diagnostics_out_of_memory(diagnostics);
}

static void read_switch(struct object *object, const struct field *field, struct span rest)
{
    struct span word = span_take_word(&rest);
    if (span_is(word, "opens"))
        word = span_take_word(&rest);
    do {
        const bool is_letter = (word.length == 1 || (word.length == 2 && word.start[1] == ',')) &&
                               ascii_is_letter(word.start[0]);
        if (!is_letter) {
            field_error(field, word, "a switch names its gates by letter, as in 'switch opens g'");
            return;
        }
        object->opens |= UINT32_C(1) << (ascii_lower(word.start[0]) - 'a');
        word = span_take_word(&rest);
    } while (word.length > 0);
}

static bool expect_end(const struct field *field, struct span rest)
{
    rest = span_trim(rest);
    if (rest.length > 0)
        field_error(field, rest, "unexpected '%.*s'", SPAN_QUOTED(rest));
    return rest.length == 0;
}

static bool read_count(const struct field *field, struct span word, const char *what, uint32_t most,
                       uint32_t *count)
{
    if (span_number(word, 0, 1, most, count))
        return true;
    field_error(field, word, "expected the %s from 1 to %d", what, (int)most);
    return false;
}

/* DIRECTION TILES [speed TILES-A-SECOND] */
static bool read_track(struct track *track, const struct field *field, struct span rest)
{
    static const char *const directions[] = {"left", "right", "up", "down", NULL};
    static const struct cell steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const int direction = header_choose(field, span_take_word(&rest), "direction", directions);
    uint32_t tiles;
    uint32_t speed = DEFAULT_SPEED;
    if (direction < 0 || !read_count(field, span_take_word(&rest),
                                     "distance, a whole number of tiles", MOVER_MAX_TILES, &tiles))
        return false;
    struct span after = rest;
    if (span_is(span_take_word(&after), "speed")) {
        if (!read_count(field, span_take_word(&after), "speed, a whole number of tiles a second",
                        MOVER_SPEED_LIMIT / TILES_PER_S, &speed))
            return false;
        rest = after;
    }
    *track =
        (struct track){steps[direction].column * (int32_t)tiles * TILE,
                       steps[direction].row * (int32_t)tiles * TILE, (int32_t)speed * TILES_PER_S};
    return expect_end(field, rest);
}

/* A name or a number of the palette, which may be left out, and then the end of the line. */
static uint8_t read_colour(const struct field *field, struct span rest, uint8_t usual)
{
    const char *names[NAMED_COLOUR_COUNT + 1] = {NULL};
    const struct span word = span_take_word(&rest);
    uint32_t number = usual;
    if (word.length > 0 && word.start[0] >= '0' && word.start[0] <= '9') {
        if (!span_number(word, 0, LEAST_COLOUR, UINT8_MAX, &number))
            field_error(field, word, "a colour's number is from %d to %d", LEAST_COLOUR, UINT8_MAX);
    } else if (word.length > 0) {
        for (size_t i = 0; i < NAMED_COLOUR_COUNT; i++)
            names[i] = named_colours[i].name;
        const int chosen = header_choose(field, word, "colour", names);
        number = chosen < 0 ? usual : named_colours[chosen].colour;
    }
    expect_end(field, rest);
    return (uint8_t)number;
}

/* One character is one cell, and the player is the only '@' on the screen. */
static bool check_drawable(const struct field *field, struct span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (text.start[i] == '@' || text.start[i] < ' ' || text.start[i] > '~') {
            field_error(field, span_after(text, i),
                        "scenery and labels are drawn in plain ASCII, without '@'");
            return false;
        }
    return true;
}

/* CHARACTER [COLOUR] */
static void read_scenery(struct object *object, const struct field *field, struct span rest)
{
    const struct span word = span_take_word(&rest);
    if (!check_drawable(field, word))
        return;
    if (word.length == 1)
        object->dress = (struct dress){word.start[0], read_colour(field, rest, 0)};
    else
        field_error(field, word,
                    "scenery is one character and perhaps a colour, as in 'scenery | brown'");
}

/* TEXT, or "TEXT" [COLOUR] */
static void read_label(struct object *label, const struct field *field, struct span text)
{
    size_t end = text.length;
    while (end > 1 && text.start[end - 1] != '"')
        end--;
    label->dress.paint = named_colours[0].colour;
    if (end > 1 && text.start[0] == '"') {
        label->dress.paint = read_colour(field, span_after(text, end), label->dress.paint);
        text = (struct span){text.start + 1, end - 2};
    }
    if (text.length == 0 || text.length > LABEL_MAX_LENGTH)
        field_error(field, text, "a label has 1 to %d characters", LABEL_MAX_LENGTH);
    else if (check_drawable(field, text))
        read_sign(label, text, field->line.diagnostics);
}

static void read_wall(struct object *wall, const struct field *field, struct span rest)
{
    const char *names[MATERIAL_COUNT] = {NULL};
    for (size_t i = 1; i < MATERIAL_COUNT; i++)
        names[i - 1] = materials[i].name;
    wall->dress.paint =
        (uint8_t)(header_choose(field, span_take_word(&rest), "material", names) + 1);
    expect_end(field, rest);
}

static void read_object(struct object *object, const struct field *field)
{
    static const char *const names[] = {"sign",    "switch", "gate", "hazard", "platform",
                                        "scenery", "label",  "wall", NULL};
    struct span rest = field->value;
    const int chosen = header_choose(field, span_take_word(&rest), "object", names);
    if (chosen < 0)
        return;
    object->kind = (enum object_kind)(OBJECT_SIGN + chosen);
    if (object->kind == OBJECT_SIGN)
        read_sign(object, span_trim(rest), field->line.diagnostics);
    else if (object->kind == OBJECT_SWITCH)
        read_switch(object, field, rest);
    else if (object->kind == OBJECT_GATE)
        expect_end(field, rest);
    else if (object->kind == OBJECT_SCENERY)
        read_scenery(object, field, rest);
    else if (object->kind == OBJECT_LABEL)
        read_label(object, field, span_trim(rest));
    else if (object->kind == OBJECT_WALL)
        read_wall(object, field, rest);
    else if (!read_track(&object->track, field, rest))
        object->kind = OBJECT_UNDEFINED;
}

void level_objects_define(struct level *level, struct definitions *definitions,
                          const struct field *field)
{
    const char letter = ascii_lower(field->key.start[0]);
    struct place *earlier = &definitions->defined_at[letter - 'a'];
    if (letter == tile_kinds[TILE_SPIKE_DOWN].glyph) {
        field_error(field, field->key, "'%c' is a spike; choose another letter", letter);
    } else if (earlier->line != 0) {
        field_error(field, field->key, "'%c' is already defined on line %d", letter,
                    (int)earlier->line);
    } else {
        *earlier = field_place(field, field->key);
        definitions->fields[letter - 'a'] = *field;
        read_object(&level->objects[letter - 'a'], field);
    }
}

void level_objects_check(const struct level *level, const struct definitions *definitions,
                         struct diagnostics *diagnostics)
{
    uint32_t opened = 0;
    for (int i = 0; i < LEVEL_LETTERS; i++) {
        opened |= level->objects[i].opens;
        for (int gate = 0; level->objects[i].opens >> gate != 0; gate++)
            if ((level->objects[i].opens >> gate & 1) && level->objects[gate].kind != OBJECT_GATE)
                diagnostics_error(diagnostics, definitions->defined_at[i],
                                  "switch '%c' names '%c', which is not a gate; define it with "
                                  "'%c: gate'",
                                  'a' + i, 'a' + gate, 'a' + gate);
    }
    for (int i = 0; i < LEVEL_LETTERS && diagnostics->errors == 0; i++) {
        const enum object_kind kind = level->objects[i].kind;
        if (kind != OBJECT_UNDEFINED && !(definitions->placed >> i & 1))
            diagnostics_warning(diagnostics, definitions->defined_at[i],
                                "'%c' is defined but is not in the map", 'a' + i);
        else if (kind == OBJECT_GATE && !(opened >> i & 1))
            diagnostics_warning(diagnostics, definitions->defined_at[i],
                                "no switch opens gate '%c'", 'a' + i);
    }
}

/* Braces around anything but a word, as in a drawing or a smile, are plain text. */
static void check_braces(struct span inside, struct place place, struct diagnostics *diagnostics)
{
    const char *actions[ACTION_COUNT + 1] = {NULL};
    actions_list_names(actions);
    if (span_find(inside, actions) >= 0)
        return;
    const char *meant = header_likely_meant(inside, actions);
    size_t letters = 0;
    while (letters < inside.length && ascii_is_letter(inside.start[letters]))
        letters++;
    if (meant)
        diagnostics_error(diagnostics, place, "unknown action '{%.*s}'; did you mean '{%s}'?",
                          SPAN_QUOTED(inside), meant);
    else if (letters > 1 && letters == inside.length)
        diagnostics_warning(diagnostics, place,
                            "'{%.*s}' is shown as it stands, as wallkick(6) lists no such action",
                            SPAN_QUOTED(inside));
}

static void check_sign(const struct field *field)
{
    struct span text = field->value;
    span_take_word(&text);
    text = span_trim(text);
    const struct place start = field_place(field, text);
    if (text.length == 0)
        field_error(field, text, "a sign needs its text here");
    const char *brace = NULL;
    for (size_t at = 0; at < text.length && at < SIGN_SIZE; at++) {
        if (text.start[at] == '{') {
            brace = text.start + at;
        } else if (text.start[at] == '}' && brace) {
            const size_t before = (size_t)(brace - text.start);
            const int32_t column =
                start.column + (int32_t)text_count_characters(text.start, before);
            check_braces((struct span){brace + 1, at - before - 1},
                         (struct place){start.line, column}, field->line.diagnostics);
            brace = NULL;
        }
    }
}

void level_objects_check_signs(const struct level *level, const struct definitions *definitions)
{
    for (int i = 0; i < LEVEL_LETTERS; i++)
        if (level->objects[i].kind == OBJECT_SIGN)
            check_sign(&definitions->fields[i]);
}
