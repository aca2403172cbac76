/* The level reader. */
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "format/level_file.h"
#include "promises.h"
#include "targets.h"

static void require_sound_tiles(const struct level *level)
{
    int32_t starts = 0;
    int32_t gems = 0;
    size_t marks = 0;
    for (uint32_t i = 0; i < (uint32_t)(level->columns * level->rows); i++) {
        const uint8_t tile = level->tiles[i];
        REQUIRE(tile < TILE_COUNT);
        starts += tile == TILE_START;
        if (tile != TILE_GEM && tile != TILE_CRUMBLE && tile != TILE_LANTERN &&
            !tile_kinds[tile].named)
            continue;
        REQUIRE(marks < level->mark_count && level->marks[marks].tile_index == i);
        const uint16_t id = level->marks[marks++].id;
        REQUIRE(tile != TILE_GEM || id == gems);
        REQUIRE(tile != TILE_SIGN || level->objects[id].text);
        gems += tile == TILE_GEM;
    }
    REQUIRE(marks == level->mark_count && gems == level->gem_count && starts == 1);
    REQUIRE(level_tile(level, level->start.column, level->start.row) == TILE_START);
}

static void require_printable_texts(const struct level *level)
{
    require_printable(level->title);
    require_printable(level->author);
    require_printable(level->world);
    for (size_t i = 0; i < LEVEL_LETTERS; i++)
        if (level->objects[i].text)
            require_printable(level->objects[i].text);
}

static void require_same_with_other_line_ends(const struct level *level, struct span input)
{
    static const char line_end[] = " \t\r\n";
    char *text = malloc((input.length + 1) * sizeof line_end);
    size_t length = 0;
    REQUIRE(text);
    for (size_t i = 0; i <= input.length; i++) {
        const bool ends_line = i == input.length || input.start[i] == '\n';
        const struct span piece = ends_line ? span_of(line_end) : (struct span){input.start + i, 1};
        memcpy(text + length, piece.start, piece.length);
        length += piece.length;
    }
    struct diagnostics report = {0};
    struct level *other = level_parse((struct span){text, length}, &report);
    REQUIRE(other && other->fingerprint == level->fingerprint);
    REQUIRE(strcmp(other->title, level->title) == 0);
    level_free(other);
    diagnostics_free(&report);
    free(text);
}

static void read_tidied(struct span input)
{
    struct diagnostics report = {0};
    struct level *level = level_parse(input, &report);
    require_sound_report(&report, input, report.errors == 0);
    REQUIRE(level || report.errors > 0);
    if (level) {
        require_sound_tiles(level);
        require_printable_texts(level);
        require_same_with_other_line_ends(level, input);
    }
    level_free(level);
    diagnostics_free(&report);
}

void fuzz_level(struct span input)
{
    char *text = malloc(input.length + 1);
    REQUIRE(text);
    memcpy(text, input.start, input.length);
    const size_t length = lines_tidy(text, input.length);
    REQUIRE(length <= input.length && !memchr(text, '\r', length));
    read_tidied((struct span){text, length});
    free(text);
}
