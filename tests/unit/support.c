#include "support.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "core/terrain.h"
#include "format/level_file.h"

static struct owned {
    void *memory;
    bool is_level;
} * owned;
static size_t owned_count;
static char *scratch_folder;

static void *own(void *memory, bool is_level)
{
    if (!ARRAY_MAKE_ROOM(owned, owned_count) || !memory)
        abort();
    owned[owned_count++] = (struct owned){memory, is_level};
    return memory;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void free_test_memory(void)
{
    if (scratch_folder)
        nftw(scratch_folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    scratch_folder = NULL;
    while (owned_count > 0) {
        const struct owned last = owned[--owned_count];
        if (last.is_level)
            level_free(last.memory);
        else
            free(last.memory);
    }
}

const char *printed(const char *format, ...)
{
    char *text = NULL;
    va_list values;
    va_start(values, format);
    const int length = vasprintf(&text, format, values);
    va_end(values);
    return own(length < 0 ? NULL : text, false);
}

const char *repeated(const char *piece, size_t count)
{
    const size_t length = strlen(piece);
    char *text = own(calloc(length * count + 1, 1), false);
    for (size_t i = 0; i < count; i++)
        memcpy(text + i * length, piece, length + 1);
    return text;
}

const char *data_path(const char *name)
{
    const char *top = getenv("SOURCE_DIR");
    return printed("%s/tests/unit/%s", top ? top : ".", name);
}

const char *scratch_path(const char *name)
{
    const char *temporary = getenv("TMPDIR");
    if (!scratch_folder)
        scratch_folder =
            mkdtemp((char *)printed("%s/wallkick-unit.XXXXXX", temporary ? temporary : "/tmp"));
    ck_assert_ptr_nonnull(scratch_folder);
    return printed("%s/%s", scratch_folder, name);
}

const char *scratch_file(const char *name, const char *text)
{
    const char *path = scratch_path(name);
    FILE *stream = fopen(path, "w");
    ck_assert(stream && fputs(text, stream) >= 0 && fclose(stream) == 0);
    return path;
}

const char *file_text(const char *path)
{
    struct diagnostics report = {0};
    struct file file;
    ck_assert_msg(file_read(path, &file, &report), "cannot read %s", path);
    return printed("%.*s", (int)file.length, (char *)own(file.bytes, false));
}

void expect_report(struct diagnostics *report, const char *expected)
{
    for (size_t i = 0; i < report->count; i++) {
        char line[2 * DIAGNOSTIC_SIZE];
        const size_t length = strcspn(expected, "\n");
        diagnostic_format(line, sizeof line, "", &report->all[i]);
        ck_assert_msg(length > 0 && strncmp(line + 1, expected, length) == 0,
                      "expected \"%.*s\", got \"%s\"", (int)length, expected, line + 1);
        expected += length + (expected[length] == '\n');
    }
    ck_assert_msg(*expected == '\0', "not reported: %s", expected);
    diagnostics_free(report);
}

const struct level *level_from(const char *text)
{
    struct diagnostics report = {0};
    struct level *level = level_parse(span_of(text), &report);
    const struct diagnostic *error = diagnostics_first_error(&report);
    EXPECT(level, "%d:%d: %s in\n%.900s", error->place.line, error->place.column, error->message,
           text);
    diagnostics_free(&report);
    return own(level, true);
}

struct game game_from(const char *text)
{
    struct game game = {.level = level_from(text)};
    step_begin(game.level, &game.state);
    return game;
}

unsigned hold(struct game *game, uint8_t keys, int ticks)
{
    unsigned events = 0;
    for (int tick = 0; tick < ticks; tick++)
        events |= step(game->level, &game->state, keys);
    return events;
}

int hold_until(struct game *game, uint8_t keys, unsigned events)
{
    int ticks = 1;
    for (; !(hold(game, keys, 1) & events); ticks++)
        EXPECT(ticks < PATIENCE_TICKS, "event %#x never came; the player is at %d,%d", events,
               player_cell(&game->state.player).column, player_cell(&game->state.player).row);
    return ticks;
}

int32_t rise_holding(struct game *game, uint8_t keys)
{
    const int32_t from = game->state.player.y;
    do
        hold(game, keys, 1);
    while (game->state.player.vy < 0);
    return from - game->state.player.y;
}

bool is_inside_solid(const struct game *game)
{
    const struct terrain terrain = {game->level, &game->state.world};
    const struct box body = player_box(&game->state.player);
    for (int32_t row = tile_of(body.top); row <= tile_of(body.bottom - 1); row++)
        for (int32_t column = tile_of(body.left); column <= tile_of(body.right - 1); column++) {
            const struct box in_tile = box_moved(body, -column * TILE, -row * TILE);
            const int32_t depth = min32(in_tile.bottom, TILE);
            const enum shape shape = terrain_shape(terrain, column, row);
            if (shape == SHAPE_BLOCK ||
                (shape == SHAPE_RISES_RIGHT && min32(in_tile.right, TILE) + depth > TILE) ||
                (shape == SHAPE_RISES_LEFT && depth > max32(in_tile.left, 0)))
                return true;
        }
    return false;
}
