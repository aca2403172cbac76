#include "survey.h"

#include <string.h>

#include "support/scratch.h"

enum {
    MAP_COLUMNS = 1500,
};

struct survey survey_begin(enum scenery scenery, struct window window, const char *path)
{
    const struct map map = map_scenery(scenery, MAP_COLUMNS, playfield_rows(window));
    scratch_write(path, map.text);
    return (struct survey){map, map_start(&map).column, 0};
}

static bool is_solid(char tile)
{
    return tile == '#' || tile == '/' || tile == '\\';
}

static bool try_column(struct survey *survey, const char *screen, int32_t columns, int32_t left)
{
    int32_t solid = 0;
    if (left < 0 || left + columns > survey->map.columns)
        return false;
    for (int32_t row = 0; row < survey->map.rows; row++) {
        screen += strcspn(screen, "\n") + 1;
        const int32_t length = (int32_t)strcspn(screen, "\n");
        const char *tiles = map_at(&survey->map, left, row);
        for (int32_t column = 0; column < columns; column++) {
            const bool shows_solid = column < length && is_solid(screen[column]);
            if (shows_solid ? screen[column] != tiles[column] : is_solid(tiles[column]))
                return false;
            solid += shows_solid;
        }
    }
    survey->left = left;
    survey->solid_percent = 100.0 * solid / (columns * survey->map.rows);
    return true;
}

bool survey_locate(struct survey *survey, struct probe *probe)
{
    const char *screen = pty_screen(probe->pty);
    for (int32_t away = 0; away < survey->map.columns; away++)
        if (try_column(survey, screen, probe->pty->columns, survey->left + away) ||
            try_column(survey, screen, probe->pty->columns, survey->left - away))
            return true;
    return false;
}
