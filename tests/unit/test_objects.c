/* Springs, crumbling blocks, signs, switches, gates, hazards and moving platforms. */
#include "core/terrain.h"
#include "support.h"

static bool is_solid(const struct game *game, int32_t column, int32_t row)
{
    return terrain_shape((struct terrain){game->level, &game->state.world}, column, row) ==
           SHAPE_BLOCK;
}

static int32_t spring_height(uint8_t keys)
{
    struct game game = game_from("@Z\n"
                                 "##\n");
    hold_until(&game, HELD_RIGHT, EVENT_SPRING);
    return rise_holding(&game, keys);
}

TEST(a_spring_throws_the_player_9_rows_with_or_without_jump)
{
    ck_assert_int_eq(spring_height(0) / TILE, 9);
    ck_assert_int_eq(spring_height(HELD_JUMP), spring_height(0));
}

TEST(down_shortens_a_springs_throw)
{
    ck_assert_int_lt(spring_height(HELD_DOWN), 6 * TILE);
}

TEST(a_spring_catches_the_fastest_fall)
{
    struct game game = game_from(printed("@%sZ\n", repeated("\n", 40)));
    ck_assert_uint_eq(hold(&game, 0, 300), EVENT_SPRING);
}

TEST(a_crumbling_block_holds_for_half_a_second_and_later_returns)
{
    struct game game = game_from("@\n"
                                 "&\n"
                                 "\n"
                                 "#\n");
    hold(&game, 0, TICKS_PER_SECOND / 2);
    ASSERT_STATE(game, "ground");
    hold(&game, 0, 1);
    ASSERT_STATE(game, "air");
    hold(&game, 0, CRUMBLE_RETURN_TICKS - TICKS_PER_SECOND / 2 - 2);
    ck_assert(!is_solid(&game, 0, 1));
    hold(&game, 0, 1);
    ck_assert(is_solid(&game, 0, 1));
}

TEST(blocks_that_share_a_side_crumble_together)
{
    struct game game = game_from("@\n"
                                 "&& &\n"
                                 " &&#\n"
                                 "####\n");
    hold(&game, 0, CRUMBLE_HOLD_TICKS);
    ck_assert(!is_solid(&game, 1, 1) && !is_solid(&game, 2, 2));
    ck_assert(is_solid(&game, 3, 1));
}

TEST_EACH(holding_a_block_or_kicking_off_it_crumbles_it, 2)
{
    struct game game = game_from("         @&\n"
                                 "          &\n"
                                 "          &\n"
                                 "#########  #\n");
    hold_until(&game, row ? HELD_RIGHT | HELD_JUMP : HELD_RIGHT, EVENT_STICK | EVENT_KICK);
    hold(&game, 0, CRUMBLE_HOLD_TICKS);
    ck_assert(!is_solid(&game, 10, 0));
    ck_assert(!game.state.player.using_wall);
}

TEST(a_block_waits_to_return_until_the_player_has_left_its_place)
{
    struct game game = game_from("@\n"
                                 "&\n"
                                 "####\n");
    hold(&game, 0, 2 * CRUMBLE_RETURN_TICKS);
    ck_assert(!is_solid(&game, 0, 1));
    hold(&game, HELD_RIGHT, 6);
    ck_assert(is_solid(&game, 0, 1));
}

TEST(death_restores_the_blocks)
{
    struct game game = game_from("@\n"
                                 "&\n");
    ck_assert_int_lt(hold_until(&game, 0, EVENT_RESPAWN), CRUMBLE_RETURN_TICKS);
    ASSERT_STATE(game, "ground");
}

TEST(a_run_over_more_groups_than_are_remembered_restores_the_oldest)
{
    struct game game = game_from("@\n"
                                 "#&#&#&#&#&#&#&#&#&#&#&##\n");
    hold(&game, HELD_RIGHT, 75 + CRUMBLE_HOLD_TICKS);
    ck_assert(is_solid(&game, 1, 1));
    ck_assert(!is_solid(&game, 21, 1));
}

TEST(a_sign_is_no_obstacle)
{
    struct game game = game_from("a: sign Hello\n"
                                 "@ a E\n"
                                 "#####\n");
    ck_assert_uint_eq(hold(&game, HELD_RIGHT, 30), EVENT_WIN);
}

TEST(a_switch_opens_the_gates_that_it_names_and_no_others)
{
    struct game game = game_from("s: switch opens f, g\n"
                                 "f: gate\n"
                                 "g: gate\n"
                                 "h: gate\n"
                                 "s @ f g g h\n"
                                 "###########\n");
    hold(&game, HELD_RIGHT, 40);
    ASSERT_PLAYER_IN(game, 3, 0);
    hold_until(&game, HELD_LEFT, EVENT_SWITCH);
    ck_assert_uint_eq(hold(&game, HELD_RIGHT, 40), 0);
    ASSERT_PLAYER_IN(game, 9, 0);
}

TEST(an_open_gate_stays_open_after_a_death)
{
    struct game game = game_from("s: switch opens g\n"
                                 "g: gate\n"
                                 "^ s @ g E\n"
                                 "#########\n");
    hold_until(&game, HELD_LEFT, EVENT_RESPAWN);
    hold_until(&game, HELD_RIGHT, EVENT_WIN);
}

TEST(a_hazard_patrols_its_track_and_turns_without_a_pause)
{
    const struct level *level = level_from("x: hazard left 4 speed 2\n"
                                           "@    x\n");
    static const int32_t column_each_second[] = {5, 3, 1, 3, 5, 3};
    for (uint32_t second = 0; second < COUNT_OF(column_each_second); second++)
        ck_assert_int_eq(mover_box(level->movers.all, second * TICKS_PER_SECOND).left,
                         column_each_second[second] * TILE);
}

TEST(a_hazard_kills_and_starts_again_from_home_when_the_player_does)
{
    struct game game = game_from("x: hazard left 5\n"
                                 "@    x\n"
                                 "######\n");
    const int first_life = hold_until(&game, 0, EVENT_DEATH);
    hold_until(&game, 0, EVENT_RESPAWN);
    ck_assert_int_eq(hold_until(&game, 0, EVENT_DEATH), first_life);
}

TEST(a_hazard_that_turns_in_the_next_tile_misses)
{
    struct game game = game_from("x: hazard left 4\n"
                                 "@    x\n"
                                 "######\n");
    ck_assert_uint_eq(hold(&game, 0, 300), 0);
}

TEST(a_hazard_kills_at_the_far_end_of_the_longest_track)
{
    struct game game = game_from(printed("x: hazard down 200 speed 15\n"
                                         "x%s"
                                         "@\n"
                                         "#\n",
                                         repeated("\n", 200)));
    hold_until(&game, 0, EVENT_DEATH);
}

static const char *const tracks[] = {"left 3",        "right 3",         "up 3",
                                     "down 3",        "left 3 speed 15", "right 3 speed 15",
                                     "up 3 speed 15", "down 3 speed 15"};

static struct game riding(const char *track)
{
    return game_from(printed("p: platform %s\n"
                             "#\n"
                             "\n"
                             "\n"
                             "     @\n"
                             "    ppp\n"
                             "\n"
                             "\n"
                             "\n"
                             "\n"
                             "##########\n",
                             track));
}

TEST_EACH(a_platform_carries_its_rider_there_and_back_always_grounded, COUNT_OF(tracks))
{
    struct game game = riding(tracks[row]);
    for (int tick = 0; tick < 200; tick++) {
        ck_assert_uint_eq(hold(&game, 0, 1), 0);
        const struct box platform = mover_box(game.level->movers.all, game.state.world.clock);
        ASSERT_STATE(game, "ground");
        ck_assert_int_eq(game.state.player.x, (platform.left + platform.right) / 2);
        ck_assert_int_eq(game.state.player.y, platform.top);
    }
}

TEST_EACH(down_drops_through_a_moving_platform, COUNT_OF(tracks))
{
    struct game game = riding(tracks[row]);
    hold(&game, 0, 2);
    hold(&game, HELD_DOWN, 1);
    hold_until(&game, 0, EVENT_LAND);
    ck_assert_int_eq(game.state.player.y, 9 * TILE);
}

TEST_EACH(a_rider_can_jump_and_is_caught_again, 2)
{
    struct game game = riding(row ? "up 3 speed 15" : "down 3 speed 15");
    ck_assert_uint_eq(hold(&game, HELD_JUMP, 1), EVENT_JUMP);
    hold_until(&game, HELD_JUMP, EVENT_LAND);
    ck_assert_int_eq(game.state.player.y,
                     mover_box(game.level->movers.all, game.state.world.clock).top);
}

TEST_EACH(of_two_platforms_underfoot_the_one_ahead_carries, 2)
{
    const int8_t facing = row ? 1 : -1;
    struct game game = game_from("p: platform left 2\n"
                                 "q: platform right 2\n"
                                 "  @\n"
                                 "  pq\n"
                                 "######\n");
    game.state.player.x = 3 * TILE;
    game.state.player.facing = facing;
    hold(&game, 0, 30);
    ck_assert_int_eq(game.state.player.x, (3 + 2 * facing) * TILE);
}

TEST(a_rising_platform_picks_up_a_player_from_the_floor)
{
    struct game game = game_from("p: platform up 4\n"
                                 "  E\n"
                                 "\n"
                                 "  @\n"
                                 "#####\n"
                                 " ppp\n");
    hold_until(&game, 0, EVENT_WIN);
}

static const char *const squeezes[] = {
    "p: platform right 6 speed 15\n"
    " @  #\n"
    "ppp\n"
    "#########\n",

    "p: platform up 4 speed 15\n"
    "###\n"
    "###\n"
    "\n"
    " @\n"
    "ppp\n"
    "###\n",

    "p: platform down 3 speed 15\n"
    " @\n"
    "ppp\n"
    "###\n"
    "###\n"
    "###\n",

    "p: platform right 6 speed 15\n"
    "#########\n"
    " @  /####\n"
    "ppp\n"
    "#########\n",
};

TEST_EACH(a_platform_never_pushes_its_rider_into_a_solid, COUNT_OF(squeezes))
{
    struct game game = game_from(squeezes[row]);
    for (int tick = 0; tick < 300; tick++) {
        hold(&game, 0, 1);
        EXPECT(!is_inside_solid(&game), "inside a solid on tick %d", tick);
    }
    ck_assert_uint_eq(game.state.progress.deaths, 0);
}

/* The gaps and the other letter split the row, so each part must be met by its own first hazard. */
TEST(each_hazard_of_a_row_kills_and_no_gap_in_it_does)
{
    static const char line[] = " hhhhh  h iihhh   h ";
    for (int32_t column = 0; line[column]; column++) {
        struct game game = game_from(printed("h: hazard down 1\ni: hazard down 1 speed 3\n\n"
                                             "%s\n%*s@\n%s\n",
                                             line, (int)column, "", repeated("#", 20)));
        EXPECT(((hold(&game, 0, 25) & EVENT_DEATH) != 0) == (line[column] != ' '), "column %d",
               (int)column);
    }
}
