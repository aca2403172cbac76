/* The author's tools in the running game. */
#include <stdio.h>

#include "command.h"
#include "files.h"
#include "game.h"

#define MOUSE_REPORTS_ON "\033[?1000h"
#define MOUSE_REPORTS_OFF "\033[?1000l"

#define TUNNEL                                                                                     \
    "########\n"                                                                                   \
    "#@    E#\n"                                                                                   \
    "########\n"

/* Its map begins on line 3 of the file. */
#define LEDGE                                                                                      \
    "title: Ledge\n"                                                                               \
    "\n"                                                                                           \
    "#      * #\n"                                                                                 \
    "#@   %%%%#\n"                                                                                 \
    "##########\n"

TEST(each_save_gets_the_solvers_verdict)
{
    PLAY(ROOM);
    scratch_write("a.level", WALLED_OFF);
    SEE("no route found");
    SEE("nearest to the exit at 2:4");
    scratch_write("a.level", TUNNEL);
    SEE("route 0.");
    scratch_write("a.level", WALLED_OFF);
    SEE("no route found");
}

/* As the first row words it. */
static void route_from_command(char out[static 32], const char *controls)
{
    char seconds[16];
    ASSERT_RUN(0, "solve", "a.level", controls);
    ck_assert_int_eq(sscanf(output, "a.level: route found: %15s", seconds), 1);
    snprintf(out, 32, "route %s s", seconds);
}

static const char *const ways_to_tap[] = {"--controls=tap", "--controls=auto"};

TEST_EACH(the_game_shows_a_route_for_the_controls_in_force, ways_to_tap)
{
    char by_holding[32];
    char by_tapping[32];
    PLAY_WITH("#  E\n# ##\n# ##\n# ##\n# ##\n# ##\n# ##\n# ##\n# ##\n# ##\n#@##\n####\n",
              ways_to_tap[row]);
    route_from_command(by_holding, "--controls=hold");
    route_from_command(by_tapping, "--controls=tap");
    ck_assert_str_ne(by_holding, by_tapping);
    TYPE("o");
    SEE(by_tapping);
}

#define TWO_CELLS                                                                                  \
    "###########\n"                                                                                \
    "#@ #     E#\n"                                                                                \
    "###########\n"

TEST(the_solver_begins_where_the_player_was_placed)
{
    PLAY(TWO_CELLS);
    TYPE("o");
    SEE("no route found");
    TYPE("illll" ENTER);
    SEE("s from here");
    SEE("#  # @'ooE#");
    TYPE("v");
    SEE("The solver's route: won");
    ASSERT_RUN(1, "solve", "a.level");
    ASSERT_RUN(0, "solve", "a.level", "--at=2:6");
    ASSERT_REFUSED("--at 9:6 is outside the map", "solve", "a.level", "--at=9:6");
    ASSERT_REFUSED("-o does not go with --at", "solve", "a.level", "--at=2:6", "-o", "out");
}

TEST(a_save_that_shuts_the_player_out_still_gives_the_levels_route)
{
    PLAY_WITH("##########\n#    @  E#\n##########\n", "--at=2:2");
    scratch_write("a.level", "##########\n#  # @  E#\n##########\n");
    SEE("s, none from here");
}

static bool shows_mark_in_sky(struct pty *pty, const void *mark)
{
    struct pty_cell exit;
    struct pty_cell first;
    return pty_find(pty, 'E', &exit) > 0 &&
           strchr(pty_row(pty, exit.row - 2), *(const char *)mark) &&
           pty_find(pty, '@', &first) == 1;
}

static const char *const overlay_keys[][2] = {{"o", "o"}, {"e", "."}};

TEST_EACH(overlays_go_on_above_the_first_row_of_the_map, overlay_keys)
{
    PLAY("@                E\n"
         "#####        #####\n");
    TYPE(overlay_keys[row][0]);
    WAIT_UNTIL(shows_mark_in_sky, overlay_keys[row][1]);
}

#define SPIKE_PIT                                                                                  \
    "@               ^^^^^^^^        E\n"                                                          \
    "#################################\n"

static bool shows_digit_beside_spikes(struct pty *pty, const void *unused)
{
    struct pty_cell exit;
    (void)unused;
    return pty_find(pty, 'E', &exit) > 0 && strpbrk(pty_row(pty, exit.row), "0123456789");
}

TEST(the_rating_follows_the_route_after_a_save_and_its_overlay_marks_the_press)
{
    char window[16];
    char expected[64];
    PLAY(TUNNEL);
    scratch_write("a.level", SPIKE_PIT);
    ASSERT_RUN(0, "rate", "a.level");
    ASSERT_CONTAINS(output, "level\twindow_ms\tline\tcolumn\tseconds\tdeaths");
    ck_assert_int_eq(sscanf(strstr(output, "a.level"), "a.level %15s", window), 1);
    snprintf(expected, sizeof expected, "model %s ms", window);
    SEE(expected);
    TYPE("f");
    SEE("The model: tightest press");
    WAIT_UNTIL(shows_digit_beside_spikes, NULL);
}

TEST(rate_gives_a_line_for_every_level_even_one_that_it_cannot_rate)
{
    scratch_write("set/1.level", SPIKE_PIT);
    scratch_write("set/2.level", WALLED_OFF);
    ASSERT_RUN(1, "rate", "--ssh", "set");
    ck_assert_uint_eq(count_in(output, "\n"), 3);
    ASSERT_CONTAINS(output, "set/2.level\t-\t");
    ASSERT_CONTAINS(errors, "2.level:1:1: warning: not rated");
}

TEST(the_inspector_shows_wiring_and_tracks)
{
    PLAY("s: switch opens g k\ng: gate\nk: gate\nh: hazard right 4 speed 2\n"
         "@sh      g k E\n"
         "##############\n");
    TYPE("il");
    SEE("switch s: opens g k");
    TYPE("l");
    SEE("hazard right 4 speed 2, round in 4.0 s");
    SEE("@+X----  | | E");
    TYPE("lllllll");
    SEE("gate g: opened by s");
}

TEST(someone_who_only_plays_wakes_neither_solver_nor_mouse)
{
    PLAY(TUNNEL);
    WIN_BY(RIGHT);
    ck_assert(!game_sent(game, "searching") && !game_sent(game, "route"));
    ck_assert(!game_sent(game, MOUSE_REPORTS_ON));
}

TEST(keys_act_during_a_search_and_a_newer_save_cancels_it)
{
    write_plain("a.level", 20000, 20);
    START("a.level");
    SEE("@'");
    TYPE("o");
    SEE("searching...");
    TYPE(".");
    SEE(" @'");
    scratch_write("a.level", TUNNEL);
    SEE("route 0.");
    ck_assert(!game_sent(game, "limit"));
}

TEST(the_route_overlay_toggles)
{
    PLAY(TUNNEL);
    TYPE("o");
    SEE("#@'oooE#");
    TYPE("o");
    SEE("#@'   E#");
}

TEST(the_reach_overlay_stops_at_a_wall_and_follows_each_save)
{
    PLAY("#########\n"
         "#@  #  E#\n"
         "#########\n");
    TYPE("e");
    SEE("#@'.#  E#");
    scratch_write("a.level", "#########\n"
                             "#@    #E#\n"
                             "#########\n");
    SEE("#@'...#E#");
    TYPE("e");
    SEE("#@'   #E#");
}

TEST(the_demonstration_wins_and_leaves_the_run_as_it_was)
{
    PLAY(TUNNEL);
    TYPE("v");
    SEE("The solver's route: won");
    TYPE("q");
    SEE("#@'   E#");
    QUIT();
    ck_assert_uint_eq(count_files(RECORDS "*.replay"), 0);
}

TEST(the_trail_is_run_again_against_each_save)
{
    PLAY("#@     #\n"
         "########\n");
    TYPE(RIGHT);
    SEE("@#");
    TYPE("rt");
    SEE("#@':::O#");
    scratch_write("a.level", "#@   # #\n"
                             "########\n");
    SEE("#@':O# #");
    TYPE("t");
    SEE("#@'  # #");
}

TEST(the_inspector_works_from_the_keyboard)
{
    PLAY(LEDGE);
    TYPE("i");
    SEE("4:2 start");
    TYPE(UP "llllll");
    SEE("3:8 gem");
    TYPE(LEFT ENTER);
    SEE("#     @* #\n"
        "#    %%%%#\n");
}

static void send_mouse(int button, struct pty_cell at)
{
    char report[32];
    snprintf(report, sizeof report, "\033[<%d;%d;%dM", button, at.column + 1, at.row + 1);
    TYPE(report);
}

static const struct pty_options windows[] = {{.rows = 24, .columns = 80},
                                             {.rows = 60, .columns = 200}};

TEST_EACH(the_inspector_follows_the_mouse_and_a_click_moves_the_player, windows)
{
    enum {
        CLICK = 0,
        MOTION = 35
    };
    struct pty_cell gem;
    next_game = windows[row];
    PLAY(LEDGE);
    TYPE("i");
    SEE("4:2 start");
    WAIT_UNTIL(game_sent, MOUSE_REPORTS_ON);
    ck_assert_int_eq(pty_find(game, '*', &gem), 1);
    send_mouse(MOTION, gem);
    SEE("3:8 gem");
    send_mouse(CLICK, (struct pty_cell){gem.row, gem.column - 1});
    SEE("#     @* #");
    TYPE("i");
    WAIT_UNTIL(game_sent, MOUSE_REPORTS_OFF);
}

TEST(stepping_shows_what_the_trace_prints)
{
    PLAY(TUNNEL);
    scratch_write("a.replay", "wallkick replay 1\n4 R\n");
    ASSERT_RUN(0, "trace", "a.level", "a.replay");
    ASSERT_CONTAINS(output, "\n4\t2.5000\t1.5625\t20.0000\t0.0000\tground");
    TYPE("n" RIGHT "nnnn");
    SEE("tick 4  x 2.50 y 1.56  vx 20.0 vy 0.0  ground");
    WIN_BY("p");
}

TEST(a_sign_shows_while_stepping)
{
    PLAY("s: sign Mind the gap\n\n#@ s            E#\n##################\n");
    TYPE("n");
    SEE("next tick");
    SEE("Mind the gap");
}

TEST(at_starts_and_restarts_at_a_place_in_the_file)
{
    PLAY_WITH(LEDGE, "--at", "3:7");
    SEE("#     @* #");
    TYPE(LEFT);
    SEE("#@");
    TYPE("r");
    SEE("#     @* #");
}

TEST(at_refuses_a_place_outside_the_map)
{
    scratch_write("a.level", LEDGE);
    ASSERT_REFUSED("--at 1:2 is outside the map, which is lines 3 to 5", "a.level", "--at=1:2");
}

static const char *const shifted_ledges[] = {
    "title: Shifted\n"
    "#        #\n"
    "#        #\n"
    "#        #\n"
    "#      * #\n"
    "#@   %%%%#\n"
    "##########\n",

    "title: Shifted\n"
    "     #      * #\n"
    "     #@   %%%%#\n"
    "     ##########\n",
};

TEST_EACH(the_player_stays_on_the_same_ground_when_the_map_shifts, shifted_ledges)
{
    PLAY(LEDGE);
    TYPE("i" UP "lllll" ENTER);
    SEE("#     @* #");
    scratch_write("a.level", shifted_ledges[row]);
    SEE("Shifted");
    SEE("#     @* #\n"
        "#    %%%%#\n");
}

TEST(a_misspelt_action_in_a_sign_is_shown_on_saving)
{
    PLAY(TUNNEL);
    scratch_write("a.level", "title: Typo\ns: sign Press {jmup}\n#@ s E#\n#######\n");
    SEE("a.level:2:15: error");
    SEE("? E#");
}
