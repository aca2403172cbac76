/* Rules for the shipped levels that a trace cannot show. */
#include <glob.h>

#include "records/ace.h"
#include "support.h"

enum {
    MOST_TICKS_LOST = 17 * TICKS_PER_SECOND / 2
};

/* The ace run is a model's with timing errors, so its pace is nearer a player's than a route's. */
TEST(a_death_in_a_later_level_costs_at_most_about_eight_seconds)
{
    glob_t found;
    ck_assert_int_eq(glob(data_path("../../levels/[56n]*.level"), 0, NULL, &found), 0);
    ck_assert_uint_ge(found.gl_pathc, 32);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        const struct level *level = level_from(file_text(path));
        struct playback ace = {0};
        struct state state;
        uint32_t safe_at = 0;
        ck_assert(ace_load(path, level, &ace.tape));
        step_begin(level, &state);
        while (playback_step(&ace, level, &state)) {
            EXPECT(state.progress.ticks - safe_at <= MOST_TICKS_LOST,
                   "%s: no checkpoint since tick %u", path, (unsigned)safe_at);
            if (ace.events & (EVENT_CHECKPOINT | EVENT_RESPAWN))
                safe_at = state.progress.ticks;
        }
        tape_free(&ace.tape);
    }
    globfree(&found);
}
