/* Saving the level while it is being played. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "command.h"
#include "faults.h"
#include "files.h"
#include "game.h"

#define ROOM_WITH_GEM                                                                              \
    "#@  *#\n"                                                                                     \
    "######\n"

/* Each script saves the file "new" as the level. */
static const struct {
    const char *set_up, *save;
} writers[] = {
    /* vim and emacs */
    {":", "mv set/a.level set/a.level~; cat new >set/a.level; rm set/a.level~"},
    /* sed -i and mv */
    {":", "cp new set/temporary; mv set/temporary set/a.level"},
    /* git checkout */
    {":", "rm set/a.level; cat new >set/a.level"},
    /* nano and cp */
    {":", "cat new >set/a.level"},
    /* the target of a link is replaced */
    {"mkdir far; mv set/a.level far/b; ln -s ../far/b set/a.level", "mv new far/b"},
    /* the link is pointed elsewhere */
    {":", "far=$(mktemp -d); mv new \"$far\"; ln -sf \"$far/new\" set/a.level"},
    /* the folder is swapped for another */
    {":", "mkdir next; mv new next/a.level; mv set \"$(mktemp -d)\"; mv next set"},
    /* the folder is removed and made again */
    {":", "rm -r set; mkdir set; mv new set/a.level"},
};

static void save_again_and_again(const char *script, int times)
{
    for (int version = 1; version <= times; version++) {
        char title[32];
        char text[128];
        snprintf(title, sizeof title, "Version %d", version);
        snprintf(text, sizeof text, "title: %s\n%s", title, version % 2 ? ROOM_WITH_GEM : ROOM);
        scratch_write("new", text);
        SHELL(script);
        SEE(title);
        SEE(version % 2 ? "#@' *#" : "#@'  #");
    }
}

TEST_EACH(every_kind_of_save_shows_again_and_again, writers)
{
    scratch_write("set/a.level", ROOM);
    SHELL(writers[row].set_up);
    START("set/a.level");
    SEE("#@'  #");
    save_again_and_again(writers[row].save, 4);
}

TEST(saves_show_when_the_watcher_cannot_start)
{
    next_game.launch.prepare = fault_no_file_watches;
    PLAY(ROOM);
    save_again_and_again("mv new a.level", 2);
}

TEST(a_level_written_a_byte_at_a_time_shows_in_the_end)
{
    static const char text[] = "title: Slow\n" ROOM_WITH_GEM;
    PLAY(ROOM);
    const int file = open("a.level", O_WRONLY | O_TRUNC);
    for (size_t i = 0; text[i] != '\0'; i++) {
        ck_assert_int_eq(write(file, text + i, 1), 1);
        pty_pump(game, 15);
    }
    close(file);
    SEE("Slow");
    SEE("#@' *#\n"
        "######\n");
}

static const struct {
    const char *save, *message;
} bad_saves[] = {
    {"printf '" BROKEN_AT_2_4 "' >a.level", "a.level:2:4: error: unknown character '$'"},
    {": >a.level", "a.level:1:1: error: the file is empty"},
    {"rm a.level", "a.level:1:1: error: cannot read"},
};

TEST_EACH(a_bad_save_leaves_the_old_level_playing_until_a_good_one, bad_saves)
{
    PLAY(ROOM);
    SHELL(bad_saves[row].save);
    SEE(bad_saves[row].message);
    TYPE(RIGHT);
    SEE("@#");
    SEE(bad_saves[row].message);
    scratch_write("a.level", "title: Mended\n" ROOM);
    SEE("Mended");
    SEE_NO("error");
}

static void stand_at_the_far_wall(void)
{
    PLAY("#    #\n"
         "#    #\n" ROOM);
    TYPE(RIGHT);
    SEE("@#");
    TYPE(DOWN);
    SEE("#   @#");
}

TEST(the_player_keeps_their_place)
{
    stand_at_the_far_wall();
    scratch_write("a.level", "#    #\n"
                             "# ** #\n" ROOM);
    SEE("# ** #\n"
        "#   @#\n");
}

TEST(the_player_keeps_their_speed)
{
    PLAY(ROOM);
    TYPE("n" RIGHT "nnnn");
    SEE("tick 4  x 2.50 y 0.56  vx 20.0");
    scratch_write("a.level", ROOM_WITH_GEM);
    SEE("*#");
    SEE("tick 4  x 2.50 y 0.56  vx 20.0");
}

TEST(a_player_who_is_built_over_moves_up)
{
    stand_at_the_far_wall();
    scratch_write("a.level", "#    #\n"
                             "#    #\n"
                             "#@ ###\n"
                             "######\n");
    SEE("#   @#\n"
        "#  ###\n");
}

TEST(a_gate_that_keeps_its_name_stays_open)
{
    static const char objects[] = "s: switch opens g\n"
                                  "g: gate\n";
    char text[128];
    snprintf(text, sizeof text, "%s#@ s g  #\n#########\n", objects);
    PLAY(text);
    SEE("|");
    TYPE(RIGHT);
    SEE("@#");
    snprintf(text, sizeof text, "%s#E@s g  #\n#########\n", objects);
    scratch_write("a.level", text);
    SEE("#E");
    SEE_NO("|");
}

static const char *const reload_keys[] = {CTRL_R, F5};

TEST_EACH(the_reload_key_reads_the_file_again, reload_keys)
{
    PLAY(CORRIDOR);
    SEE("tap Left/Right to run");
    TYPE(reload_keys[row]);
    SEE("Reloaded.");
}
