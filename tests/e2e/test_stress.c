/* A storm of saves with the solver at work. This is the suite to run under ThreadSanitizer. */
#include <stdio.h>

#include "files.h"
#include "game.h"
#include "usage.h"

enum {
    SAVES = 1000,
    SAVES_A_BURST = 10,
    WARM_UP_SAVES = 200, /* by when the workers have started and the allocator has its arenas */
    GROWTH_ALLOWED_KIB = 2048,
    ROWS = 40,
    COLUMNS = 2000, /* so that one level leaked a burst is far more than the growth allowed */
};

/* With the exit out of reach the search is long, and the next save has to cancel it. */
static void compose(struct buffer *text, int version, bool winnable)
{
    char title[32];
    snprintf(title, sizeof title, "title: Version %d.\n", version);
    buffer_keep(text, 0);
    buffer_repeat(text, title, 1);
    buffer_repeat(text, "E", 1);
    buffer_repeat(text, "\n", ROWS - 2);
    buffer_repeat(text, winnable ? " @  E\n" : " @\n", 1);
    buffer_repeat(text, "#", COLUMNS);
}

static void save(int version, bool winnable)
{
    static struct buffer text;
    compose(&text, version, winnable);
    if (version % SAVES_A_BURST % 3 == 1)
        text.bytes[text.length - 1] = '$';
    else if (version % SAVES_A_BURST % 3 == 2)
        buffer_keep(&text, (size_t)version * 7 % text.length);
    const bool by_renaming = version % 7 < 3;
    scratch_write(by_renaming ? "new" : "a.level", text.bytes);
    if (by_renaming)
        ck_assert_int_eq(rename("new", "a.level"), 0);
}

/* Each burst ends in a good save, which must be the one that stays. */
static void save_in_bursts(int first, int last)
{
    for (int version = first; version <= last; version++) {
        char title[32];
        snprintf(title, sizeof title, "Version %d.", version);
        save(version, version == last);
        pty_pump(game, version % 23 == 0 ? 10 : 0); /* now and then a bad save gets read too */
        if (version % SAVES_A_BURST == 0)
            SEE(title);
    }
    SEE("route 0.");
    SEE_NO("error");
}

struct holdings {
    size_t descriptors;
    long kib;
};

/* A worker may have a file open, or a cancelled search may not have ended, at any one moment. */
static bool holds_no_more_than(struct pty *pty, const void *context)
{
    const struct holdings *before = context;
    return usage_descriptors(pty->process.pid) <= before->descriptors &&
           (UNDER_SANITIZER ||
            usage_resident_kib(pty->process.pid) <= before->kib + GROWTH_ALLOWED_KIB);
}

TEST(after_a_thousand_rapid_saves_the_last_wins_and_nothing_has_grown)
{
    PLAY(ROOM);
    TYPE("t" DOWN);
    save_in_bursts(1, WARM_UP_SAVES);
    const struct holdings before = {usage_descriptors(game->process.pid),
                                    usage_resident_kib(game->process.pid)};
    save_in_bursts(WARM_UP_SAVES + 1, SAVES);
    ck_assert_msg(pty_wait(game, holds_no_more_than, &before, PATIENCE_MS),
                  "%zu descriptors and %ld KiB grew to %zu and %ld", before.descriptors, before.kib,
                  usage_descriptors(game->process.pid), usage_resident_kib(game->process.pid));
    SEE("Version 1000.");
    WIN_BY("r" RIGHT);
}
