/* Players on one host, who see each other. */
#include <signal.h>

#include "files.h"
#include "game.h"
#include "support/usage.h"

/* One press of Right ends against the far wall, past a gem. Names have room overhead. */
#define HALL                                                                                       \
    "#                  #\n"                                                                       \
    "#                  #\n"                                                                       \
    "#     @   *        #E\n"                                                                      \
    "#####################\n"

#define AT_FAR_WALL " a#E"

static struct pty *players[8];
static size_t player_count;

/* A terminal that nobody reads counts as stalled, so every player's is read while one is watched.
 */
static void read_all(void)
{
    for (size_t i = 0; i < player_count; i++)
        if (players[i])
            pty_pump(players[i], 0);
}

static bool comes(struct pty *pty, const void *picture)
{
    read_all();
    return game_shows(pty, picture);
}

static bool goes(struct pty *pty, const void *picture)
{
    return !comes(pty, picture);
}

static struct pty *connect_as(const char *option)
{
    if (player_count == 0) {
        install_game();
        scratch_write("bin/levels/a.level", "title: Hall\n" HALL);
        scratch_write("bin/levels/b.level", "title: Room\n" ROOM);
    }
    START("--public", option);
    players[player_count++] = game;
    WAIT_UNTIL(comes, "won 0/2");
    return game;
}

static struct pty *enter_hall_as(const char *option)
{
    connect_as(option);
    TYPE(ENTER);
    WAIT_UNTIL(comes, "deaths");
    return game;
}

/* Leaves ida at the far wall, and returns her terminal. The one in use is then bob's. */
static struct pty *meet(void)
{
    struct pty *ida = enter_hall_as("--player=ida");
    TYPE(RIGHT);
    WAIT_UNTIL(comes, "@#E");
    enter_hall_as("--player=bob");
    WAIT_UNTIL(comes, AT_FAR_WALL);
    return ida;
}

TEST(players_see_each_other_move_by_name)
{
    struct pty *ida = meet();
    WAIT_UNTIL(comes, "ida");
    TYPE(LEFT);
    game = ida;
    WAIT_UNTIL(comes, "#a ");
    WAIT_UNTIL(comes, "bob");
}

TEST(a_ghost_touches_nothing)
{
    struct pty *ida = enter_hall_as("--player=ida");
    enter_hall_as("--player=bob");
    TYPE(RIGHT);
    game = ida;
    WAIT_UNTIL(comes, AT_FAR_WALL);
    WAIT_UNTIL(comes, "@'  *");
    TYPE(RIGHT);
    WAIT_UNTIL(comes, "@#E");
}

TEST(a_player_without_a_name_shows_as_a_guest)
{
    struct pty *ida = enter_hall_as("--player=ida");
    enter_hall_as(NULL);
    game = ida;
    WAIT_UNTIL(comes, "(guest)");
}

TEST(only_the_nearest_few_are_shown)
{
    static const char *const near[] = {"--player=p1", "--player=p2", "--player=p3", "--player=p4",
                                       "--player=p5"};
    meet();
    struct pty *bob = game;
    for (size_t i = 0; i < COUNT_OF(near); i++) {
        game = bob;
        WAIT_UNTIL(comes, AT_FAR_WALL);
        enter_hall_as(near[i]);
    }
    game = bob;
    WAIT_UNTIL(goes, AT_FAR_WALL);
    TYPE(RIGHT);
    WAIT_UNTIL(comes, "ida");
}

TEST(a_key_hides_the_others_and_shows_them_again)
{
    meet();
    TYPE("c");
    WAIT_UNTIL(comes, "Other players hidden.");
    WAIT_UNTIL(goes, AT_FAR_WALL);
    WAIT_UNTIL(goes, "ida");
    TYPE("c");
    WAIT_UNTIL(comes, AT_FAR_WALL);
}

static bool counts_one_at(struct pty *pty, const void *title)
{
    read_all();
    const char *row = strstr(pty_screen(pty), title);
    const char *count = row ? strstr(row, " 1 here") : NULL;
    return count && count < strchr(row, '\n');
}

TEST(the_menu_shows_where_people_are)
{
    struct pty *ida = connect_as("--player=ida");
    struct pty *bob = enter_hall_as("--player=bob");
    game = ida;
    WAIT_UNTIL(counts_one_at, "Hall");
    WAIT_UNTIL(comes, "1 more online");
    pty_type(bob, "m" DOWN ENTER);
    WAIT_UNTIL(counts_one_at, "Room");
    ck_assert(!counts_one_at(ida, "Hall"));
    process_kill(&bob->process);
    WAIT_UNTIL(goes, "more online");
    ASSERT_LACKS(pty_screen(ida), " here");
}

TEST(a_killed_games_ghost_goes)
{
    process_kill(&meet()->process);
    WAIT_UNTIL(goes, AT_FAR_WALL);
}

TEST(a_stopped_games_ghost_goes_and_holds_up_nobody)
{
    const pid_t ida = meet()->process.pid;
    kill(ida, SIGSTOP);
    TYPE(LEFT);
    WAIT_UNTIL(comes, "#@");
    WAIT_UNTIL(goes, AT_FAR_WALL);
    kill(ida, SIGCONT);
}

TEST(a_ghost_goes_while_its_link_is_stalled_even_before_its_first_move)
{
    struct pty *ida = enter_hall_as("--player=ida");
    enter_hall_as("--player=bob");
    WAIT_UNTIL(comes, "ida");
    players[0] = NULL;
    TYPE(LEFT);
    WAIT_UNTIL(goes, "ida");
    players[0] = ida;
    WAIT_UNTIL(comes, "ida");
}

/* Longer than the slowest timer that company runs. */
static bool sleeps(struct pty *pty, const void *unused)
{
    (void)unused;
    const double before = usage_of(pty->process.pid).wake_ups;
    for (const int64_t end = monotonic_ms() + 1200; monotonic_ms() < end; read_all()) {
        pty_pump(pty, 20);
        if (usage_of(pty->process.pid).wake_ups > before)
            return false;
    }
    return true;
}

TEST(a_player_alone_in_the_menu_is_never_woken)
{
    connect_as("--player=ida");
    WAIT_UNTIL(sleeps, NULL);
}

TEST(a_player_left_alone_on_a_level_sleeps_until_another_comes)
{
    struct pty *ida = enter_hall_as("--player=ida");
    struct pty *bob = enter_hall_as("--player=bob");
    game = ida;
    WAIT_UNTIL(comes, "bob");
    pty_type(bob, "m");
    WAIT_UNTIL(goes, "bob");
    WAIT_UNTIL(sleeps, NULL);
    pty_type(bob, ENTER);
    WAIT_UNTIL(comes, "bob");
}
