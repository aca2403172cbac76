#include "format/level_map.h"

#include <string.h>

#include "base/array.h"
#include "base/numbers.h"
#include "base/text.h"
#include "core/mechanic.h"
#include "format/palette.h"

/* What a byte of the map may be, if it is no tile. */
enum {
    BYTE_OTHER = TILE_COUNT, /* scenery or a defined letter */
    BYTE_UNKNOWN,
};

struct map_reader {
    struct level *level;
    struct definitions *definitions;
    struct diagnostics *diagnostics;
    uint8_t tile_for_byte[256];
    bool is_only_for_show[256]; /* a space, scenery or a label */
    bool dressed, gave_up;
};

/* TILE_COUNT if no tile is written with this character. */
static enum tile tile_for(char c)
{
    enum tile tile = TILE_AIR;
    while (tile < TILE_COUNT && (tile_kinds[tile].named || tile_kinds[tile].glyph != c))
        tile++;
    return tile;
}

static bool is_undefined_letter(const struct definitions *definitions, char c)
{
    return c >= 'a' && c <= 'z' && c != tile_kinds[TILE_SPIKE_DOWN].glyph &&
           definitions->defined_at[c - 'a'].line == 0;
}

/* A line is prose if it has three letters in a row, two of them different and unknown to the map.
 */
bool level_map_is_prose(const struct definitions *definitions, struct span text)
{
    size_t letters = 0;
    char stray = 0;
    bool varied = false;
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.start[i];
        if (!ascii_is_letter(c) && (unsigned char)c < 0x80) {
            letters = 0;
            stray = 0;
            varied = false;
            continue;
        }
        if (is_undefined_letter(definitions, c) ||
            (c != ascii_lower(c) && tile_for(c) == TILE_COUNT)) {
            varied = varied || (stray != 0 && stray != c);
            stray = c;
        }
        if (++letters >= 3 && varied)
            return !memchr(text.start, '@', text.length);
    }
    return false;
}

static void give_up(struct map_reader *reader, struct cell cell, const char *what, int limit)
{
    diagnostics_error(reader->diagnostics, level_map_place(reader->level, cell),
                      "the level is over the limit of %d %s", limit, what);
    reader->gave_up = true;
}

/* Passes on whether an allocation worked, and gives up if it did not. */
static bool allocated(struct map_reader *reader, bool worked)
{
    if (!worked) {
        diagnostics_out_of_memory(reader->diagnostics);
        reader->gave_up = true;
    }
    return worked;
}

/*
 * The map is measured as if its scenery were spaces, so that dressing a level moves none of its
 * edges and keeps its fingerprint. The limits are for the dressing, which covers the map.
 */
static void measure(struct map_reader *reader, struct lines lines)
{
    struct level *level = reader->level;
    struct dressing *all = &level->dressing;
    struct line line;
    while (!reader->gave_up && lines_next(&lines, &line)) {
        size_t length = line.text.length;
        if (length == 0)
            continue;
        if (length > (size_t)all->columns)
            all->columns =
                max32(all->columns, (int32_t)text_count_characters(line.text.start, length));
        while (length > 0 && reader->is_only_for_show[(unsigned char)line.text.start[length - 1]])
            length--;
        if (length > 0 && level->rows == 0) {
            all->top = level->first_map_line - line.number;
            level->first_map_line = line.number;
        }
        const int32_t row = line.number - level->first_map_line;
        if (length > (size_t)level->columns)
            level->columns =
                max32(level->columns, (int32_t)text_count_characters(line.text.start, length));
        level->rows = length > 0 ? row + 1 : level->rows;
        all->rows = row + 1 - all->top;
        if (all->columns > LEVEL_MAX_COLUMNS)
            give_up(reader, (struct cell){LEVEL_MAX_COLUMNS, row}, "columns", LEVEL_MAX_COLUMNS);
        else if (all->rows > LEVEL_MAX_ROWS)
            give_up(reader, (struct cell){0, row}, "rows", LEVEL_MAX_ROWS);
        else if (all->columns * all->rows > LEVEL_MAX_TILES)
            give_up(reader, (struct cell){0, row}, "tiles (columns times rows)", LEVEL_MAX_TILES);
    }
}

static inline void dress_cells(struct map_reader *reader, struct cell cell, int32_t count,
                               struct dress dress)
{
    struct dressing *dressing = &reader->level->dressing;
    if (!reader->dressed)
        return;
    if (!dressing->cells) {
        dressing->cells = calloc((size_t)dressing->columns * (size_t)dressing->rows, sizeof dress);
        allocated(reader, dressing->cells != NULL);
    }
    struct dress *target = level_dress(reader->level, cell);
    for (int32_t i = 0; target && i < count; i++)
        if (!dress.character || !target[i].character)
            target[i] = dress;
}

/* A label goes on to the right of its letter, in front of scenery and behind everything else. */
static void place_label(struct map_reader *reader, struct cell cell, const struct object *label)
{
    for (const char *next = label->text; next && *next; next++, cell.column++)
        dress_cells(reader, cell, 1, (struct dress){*next, label->dress.paint});
}

static void add_mark(struct map_reader *reader, struct cell cell, const struct tile_kind *kind,
                     int32_t id)
{
    struct level *level = reader->level;
    const uint32_t index = (uint32_t)(cell.row * level->columns + cell.column);
    if (level->mark_count == LEVEL_MAX_MARKS)
        give_up(reader, cell, "gems, crumbling blocks, lanterns, signs, switches and gates",
                LEVEL_MAX_MARKS);
    else if (!kind->named && id == kind->mechanic->most_tiles)
        give_up(reader, cell, kind->mechanic->name, id);
    if (allocated(reader, ARRAY_MAKE_ROOM(level->marks, level->mark_count)))
        level->marks[level->mark_count++] = (struct mark){index, (uint16_t)id};
}

/* Named and numbered tiles also get a mark each, which holds the letter or the number. */
static inline void place_tiles(struct map_reader *reader, struct cell cell, int32_t count,
                               enum tile tile, int32_t letter)
{
    struct level *level = reader->level;
    const struct tile_kind *kind = &tile_kinds[tile];
    memset(&level->tiles[cell.row * level->columns + cell.column], (int)tile, (size_t)count);
    if (kind->named || (kind->mechanic && kind->mechanic->most_tiles > 0))
        for (int32_t i = 0; i < count && !reader->gave_up; i++, cell.column++)
            add_mark(reader, cell, kind, kind->named ? letter : level->tile_counts[tile] + i);
    level->tile_counts[tile] += count;
}

static void add_mover(struct map_reader *reader, struct cell cell, int32_t width,
                      const struct object *object)
{
    struct level *level = reader->level;
    struct movers *movers = &level->movers;
    const struct box tiles = {cell.column, cell.row, cell.column + width, cell.row + 1};
    const struct mover mover =
        mover_make(box_scaled(tiles, TILE), object->track, object->kind == OBJECT_PLATFORM);
    const struct box sweep = mover.sweep;
    if (sweep.left < 0 || sweep.top < 0 || sweep.right > level->columns * TILE ||
        sweep.bottom > level->rows * TILE)
        diagnostics_error(reader->diagnostics, level_map_place(level, cell),
                          "this %s's track leaves the map; shorten it, or move it",
                          mover.carries ? "platform" : "hazard");
    if (width > MOVER_MAX_TILES)
        give_up(reader, cell, "columns for one platform", MOVER_MAX_TILES);
    else if (movers->count == LEVEL_MAX_MOVERS)
        give_up(reader, cell, "hazards and moving platforms", LEVEL_MAX_MOVERS);
    if (allocated(reader, ARRAY_MAKE_ROOM(movers->all, movers->count)))
        movers->all[movers->count++] = mover;
}

static void place_objects(struct map_reader *reader, struct cell cell, int32_t count, char letter)
{
    static const enum tile tile_for_object[] = {[OBJECT_SIGN] = TILE_SIGN,
                                                [OBJECT_SWITCH] = TILE_SWITCH,
                                                [OBJECT_GATE] = TILE_GATE,
                                                [OBJECT_WALL] = TILE_SOLID};
    const struct object *object = &reader->level->objects[letter - 'a'];
    reader->definitions->placed |= UINT32_C(1) << (letter - 'a');
    if (object->kind == OBJECT_PLATFORM)
        add_mover(reader, cell, count, object);
    if (tile_for_object[object->kind] != TILE_AIR)
        place_tiles(reader, cell, count, tile_for_object[object->kind], letter - 'a');
    if (object->kind == OBJECT_SCENERY || object->kind == OBJECT_WALL)
        dress_cells(reader, cell, count, object->dress);
    for (int32_t i = 0; object->kind == OBJECT_HAZARD && i < count && !reader->gave_up; i++)
        add_mover(reader, (struct cell){cell.column + i, cell.row}, 1, object);
    for (int32_t i = 0; object->kind == OBJECT_LABEL && i < count && !reader->gave_up; i++)
        place_label(reader, (struct cell){cell.column + i, cell.row}, object);
}

static void place_start(struct map_reader *reader, struct cell cell)
{
    struct level *level = reader->level;
    const struct place first = level_map_place(level, level->start);
    if (level->tile_counts[TILE_START] > 0)
        diagnostics_error(reader->diagnostics, level_map_place(level, cell),
                          "a second start; the first is at %d:%d, and a level has exactly one",
                          (int)first.line, (int)first.column);
    else
        level->start = cell;
}

/* How to define the object that the game draws as this character, or NULL. */
static const char *definition_for(wchar_t drawn)
{
    static const struct {
        const char *glyphs, *definition;
    } objects[] = {
        {"X", "h: hazard right 8"}, {"+", "s: switch opens g"},  {"|", "g: gate"},
        {"?", "a: sign Hello"},     {"[-]", "p: platform up 5"},
    };
    for (size_t i = 0; drawn < 0x80 && i < COUNT_OF(objects); i++)
        if (strchr(objects[i].glyphs, (int)drawn))
            return objects[i].definition;
    return NULL;
}

static void report_character(struct map_reader *reader, struct cell cell, struct span bytes,
                             wchar_t character)
{
    struct diagnostics *list = reader->diagnostics;
    const struct place place = level_map_place(reader->level, cell);
    const char *definition = definition_for(character);
    const char small = ascii_lower(bytes.start[0]);
    const bool is_capital = small != bytes.start[0];
    if (character == '\t')
        diagnostics_error(list, place,
                          "a tab in the map is ambiguous, as editors differ on its width; "
                          "use spaces");
    else if (is_capital && !is_undefined_letter(reader->definitions, small))
        diagnostics_error(list, place, "unknown character '%c'; write '%c', in lower case, for %s",
                          bytes.start[0], small,
                          small == tile_kinds[TILE_SPIKE_DOWN].glyph ? "a spike"
                                                                     : "the named object");
    else if (definition)
        diagnostics_error(list, place,
                          "unknown character '%c'; that is how a named object is drawn: write '%c' "
                          "here, and '%s' above the map",
                          bytes.start[0], definition[0], definition);
    else if (is_capital)
        diagnostics_error(list, place,
                          "unknown character '%c'; a named object is a lower-case letter, defined "
                          "above the map, as in '%c: sign Hello'",
                          bytes.start[0], small);
    else if (character == '`')
        diagnostics_error(list, place, "a Markdown fence needs a line of its own");
    else if (is_undefined_letter(reader->definitions, bytes.start[0]))
        diagnostics_error(
            list, place, "undefined letter '%c'; define it above the map, as in '%c: sign Hello'%s",
            bytes.start[0], bytes.start[0], character == 'e' ? ", or write 'E' for the exit" : "");
    else
        diagnostics_error(list, place,
                          "unknown character '%.*s' (U+%04X); wallkick-level(5) lists the tiles, "
                          "and how to add scenery",
                          SPAN_QUOTED(bytes), (unsigned)character);
}

static int32_t count_repeats(struct span text)
{
    size_t count = 1;
    while (count < text.length && text.start[count] == text.start[0])
        count++;
    return (int32_t)count;
}

/* These three each read a character with all its repeats, and return the bytes used. */
static size_t read_tiles(struct map_reader *reader, struct cell *cell, struct span rest,
                         enum tile tile)
{
    const int32_t count = tile == TILE_START ? 1 : count_repeats(rest);
    if (tile == TILE_START)
        place_start(reader, *cell);
    place_tiles(reader, *cell, count, tile, 0);
    cell->column += count;
    return (size_t)count;
}

static size_t read_other(struct map_reader *reader, struct cell *cell, struct span rest)
{
    const int32_t count = count_repeats(rest);
    if (ascii_is_letter(rest.start[0]))
        place_objects(reader, *cell, count, rest.start[0]);
    else
        dress_cells(reader, *cell, count, (struct dress){rest.start[0], 0});
    cell->column += count;
    return (size_t)count;
}

static size_t read_unknown(struct map_reader *reader, struct cell *cell, struct span rest)
{
    wchar_t character = 0;
    const size_t width = (size_t)max32(text_decode(rest.start, rest.length, &character), 1);
    size_t used = width;
    while (used + width <= rest.length && memcmp(rest.start + used, rest.start, width) == 0)
        used += width;
    report_character(reader, *cell, (struct span){rest.start, width}, character);
    cell->column += (int32_t)(used / width);
    return used;
}

/* One message for a line that is no row at all, instead of one for each of its characters. */
static bool is_misplaced(struct map_reader *reader, const struct line *line)
{
    const char *escape = memmem(line->text.start, line->text.length, "\033[", 2);
    if (escape) {
        line_error(line, escape, "a terminal's colour code; save the level as plain text");
        return true;
    }
    struct field field;
    if (!line_says_nothing(line) && !level_map_is_prose(reader->definitions, line->text) &&
        !(header_split(line, &field) && ascii_is_letter(field.key.start[0])))
        return false;
    line_error(line, span_trim(line->text).start,
               "text inside the map, which starts on line %d; 'key: value' lines and ';' "
               "comments go above it",
               (int)reader->level->first_map_line);
    return true;
}

/*
 * The rest begins with the line's first character that is no tile. If all of it is known, the line
 * can be nothing but a row, or else a fence of tildes.
 */
static bool is_row(struct map_reader *reader, const struct line *line, struct span rest)
{
    size_t known = 0;
    while (known < rest.length &&
           reader->tile_for_byte[(unsigned char)rest.start[known]] != BYTE_UNKNOWN)
        known++;
    return (known == rest.length && (rest.start[0] != '~' || !line_is_fence(line))) ||
           (line_check(line) && !is_misplaced(reader, line));
}

/* A map is mostly runs of one character, so each run is placed whole. */
static void read_row(struct map_reader *reader, const struct line *line)
{
    struct cell cell = {0, line->number - reader->level->first_map_line};
    const char *const end = line->text.start + line->text.length;
    bool checked = false;
    for (const char *at = line->text.start; at < end && !reader->gave_up;) {
        for (; *at == ' '; at++) /* no line ends in one */
            cell.column++;
        const struct span rest = {at, (size_t)(end - at)};
        const uint8_t tile = reader->tile_for_byte[(unsigned char)*at];
        if (tile < TILE_COUNT) {
            at += read_tiles(reader, &cell, rest, (enum tile)tile);
            continue;
        }
        if (!checked && !is_row(reader, line, rest))
            return;
        checked = true;
        at += tile == BYTE_OTHER ? read_other(reader, &cell, rest)
                                 : read_unknown(reader, &cell, rest);
        reader->gave_up = reader->gave_up || reader->diagnostics->left_out > 0;
    }
}

bool level_map_read(struct level *level, struct definitions *definitions, struct lines lines,
                    bool dressed)
{
    struct map_reader reader = {level, definitions, lines.diagnostics,
                                .is_only_for_show[' '] = true, .dressed = dressed};
    memset(reader.tile_for_byte, BYTE_UNKNOWN, sizeof reader.tile_for_byte);
    for (size_t tile = 0; tile < TILE_COUNT; tile++)
        if (!tile_kinds[tile].named)
            reader.tile_for_byte[(unsigned char)tile_kinds[tile].glyph] = (uint8_t)tile;
    for (const char *next = SCENERY_CHARACTERS; *next; next++) {
        reader.tile_for_byte[(unsigned char)*next] = BYTE_OTHER;
        reader.is_only_for_show[(unsigned char)*next] = true;
    }
    int32_t longest_label = 1;
    for (size_t i = 0; i < LEVEL_LETTERS; i++) {
        const struct object *object = &level->objects[i];
        if (definitions->defined_at[i].line != 0)
            reader.tile_for_byte['a' + i] = BYTE_OTHER;
        reader.is_only_for_show['a' + i] =
            object->kind == OBJECT_SCENERY || object->kind == OBJECT_LABEL;
        if (object->kind == OBJECT_LABEL && object->text)
            longest_label = max32(longest_label, (int32_t)strlen(object->text));
    }

    const struct span whole = lines.rest;
    level->first_map_line = lines.number + 1;
    measure(&reader, lines);
    if (reader.gave_up)
        return false;
    level->dressing.columns += longest_label - 1;
    level->tiles = calloc((size_t)level->columns * (size_t)level->rows + 1, 1);
    allocated(&reader, level->tiles != NULL);

    struct line line;
    while (!reader.gave_up && lines_next(&lines, &line))
        read_row(&reader, &line);
    /* The text is searched, not the map, as the start may be on a line that was refused. */
    if (!reader.gave_up && !memchr(whole.start, tile_kinds[TILE_START].glyph, whole.length))
        diagnostics_error(lines.diagnostics, (struct place){level->first_map_line, 1},
                          "no start; put one '@' in the map where the player begins");
    return !reader.gave_up;
}
