#include "saves.h"

#include "reflex.h"
#include "support/must.h"
#include "support/scratch.h"

enum {
    SAVES = 15,
    PAUSE_MS = 60,
    MARK_HEIGHT = 3,
};

static const char path[] = "edited.level";

void saves_time(struct map map, enum save save, struct samples *times)
{
    static const char marks[2][6] = {"=%=%=", "%%=%%"};
    const struct cell start = map_start(&map);
    struct dice dice = {1, 0};
    scratch_write(path, map.text);
    struct probe *probe = probe_start_level(path, windows[WINDOW_USUAL]);
    for (int i = 0; i < SAVES; i++) {
        const char *mark = marks[i % 2];
        memcpy(map_at(&map, start.column, start.row - MARK_HEIGHT), mark, sizeof marks[0] - 1);
        reflex_pause(probe, &dice, PAUSE_MS);
        scratch_write(save == SAVE_BY_RENAME ? "draft" : path, map.text);
        must(save != SAVE_BY_RENAME || rename("draft", path) == 0, "rename a level");
        const double saved = now_ms();
        samples_add(times, probe_await_text(probe, mark) - saved);
    }
    probe_close(probe);
    free(map.text);
}
