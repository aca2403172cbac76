/* How keys are read: tap and hold controls, wallkick keys, and the settings file. */
#include "command.h"
#include "files.h"
#include "game.h"

#define FOCUS_LOST "\033[O"

/* The tests step tick by tick, so that how long a key is held does not depend on the clock. */
#define TEN_TICKS "nnnnnnnnnn"
#define FIELD                                                                                      \
    "#          @                    #\n"                                                          \
    "#################################\n"

static const char *const ways_to_run_right[] = {RIGHT, "\033OC", "d", "D", "l"};

TEST_EACH(one_tap_runs_on_until_down, ways_to_run_right)
{
    PLAY(FIELD);
    TYPE("n");
    TYPE(ways_to_run_right[row]);
    TYPE(TEN_TICKS);
    SEE("tick 10  x 14.");
    SEE("vx 20.0");
    TYPE(DOWN TEN_TICKS);
    SEE("tick 20");
    SEE("vx 0.0");
}

static const struct {
    const char *first_release, *press, *let_go;
} protocols[] = {
    {"\033[120;1:3u", "\033[C", "\033[1;1:3C"},
    {"\033[120;1:3u", "\033[100u", "\033[100;65:3u"}, /* Caps Lock comes on in mid-hold */
    {"\033[120;1:3u", "\033[1074::100u", "\033[1074::100;1:3u"}, /* a Russian layout */
    {"\033[120;1:3u", "\033[C", FOCUS_LOST},
    {"\033[88;45;120;0;0;1_", "\033[39;77;0;1;0;1_", "\033[39;77;0;0;0;1_"},
};

TEST_EACH(after_a_key_release_keys_act_while_held, protocols)
{
    PLAY(FIELD);
    SEE("tap Left/Right to run");
    TYPE(protocols[row].first_release);
    SEE("hold Left/Right to run");
    TYPE("n");
    TYPE(protocols[row].press);
    TYPE(TEN_TICKS);
    SEE("tick 10  x 14.");
    SEE("vx 20.0");
    TYPE(protocols[row].let_go);
    TYPE(TEN_TICKS);
    SEE("tick 20");
    SEE("vx 0.0");
}

TEST(controls_tap_overrules_key_releases)
{
    PLAY_WITH(ROOM, "--controls=tap");
    TYPE("\033[120;1:3u\033[C\033[1;1:3C");
    SEE("@#");
    SEE("tap Left/Right to run");
}

TEST(controls_hold_needs_no_key_release)
{
    PLAY_WITH(ROOM, "--controls=hold");
    SEE("hold Left/Right to run");
}

TEST(keys_shows_the_bytes_their_meaning_and_the_controls)
{
    START("keys");
    SEE("Controls: tap");
    TYPE(RIGHT);
    SEE("\\e[C");
    SEE("Right press: right");
    TYPE("\033[97;1:3u");
    SEE("a release: left");
    SEE("Controls: hold");
    TYPE("q");
    SEE_EXIT(0);
    SEE("Controls: hold");
}

TEST(settings_rebind_keys_for_azerty)
{
    scratch_write(SETTINGS, "left: q\n"
                            "jump: z Space\n"
                            "quit: x\n");
    PLAY("#E  @#\n"
         "######\n");
    SEE("x quit");
    WIN_BY("q");
    TYPE("x");
    SEE_EXIT(0);
}

TEST(the_option_overrules_the_settings)
{
    scratch_write(SETTINGS, "controls: hold\n");
    PLAY(ROOM);
    SEE("hold Left/Right to run");
    PLAY_WITH(ROOM, "--controls=tap");
    SEE("tap Left/Right to run");
}

TEST(every_mistake_in_the_settings_is_reported_with_its_place)
{
    scratch_write("a.level", ROOM);
    scratch_write(SETTINGS, "speed: 20\n"
                            "jupm: z\n");
    ASSERT_REFUSED("settings:1:8: error: speed is a whole percentage from 50 to 100", "a.level");
    ASSERT_CONTAINS(errors, "settings:2:1: error: unknown key");
}
