/* One tick of the player's own movement. The rules are numbered as in wallkick-level(5). */
#include <stdlib.h>

#include "base/numbers.h"
#include "core/collide.h"
#include "core/keys.h"
#include "core/step.h"

struct move {
    struct terrain terrain;
    struct player *player;
    int32_t direction;
    bool jump, down;
    int32_t old_y;
    int32_t ground_reach; /* how far below the feet the ground may be and still be followed */
    unsigned events;
};

/* Rule 6: a press stays good while it is recent or still held. */
static void read_keys(struct move *move, uint8_t keys)
{
    struct player *player = move->player;
    const unsigned pressed = keys & ~(unsigned)player->keys;
    player->keys = keys;
    if (pressed & HELD_JUMP) {
        player->jump_unspent = true;
        player->early_grace_ticks = EARLY_GRACE_TICKS + 1; /* the press's own tick, then grace */
    } else if (player->early_grace_ticks > 0) {
        player->early_grace_ticks--;
    }
    if (!move->jump && player->early_grace_ticks == 0)
        player->jump_unspent = false;

    if (pressed & HELD_DOWN)
        player->drop_armed = player->vx == 0;
    if (!move->down)
        player->drop_armed = false;
}

static void leave_wall(struct player *player)
{
    player->touching_wall = 0;
    player->using_wall = false;
    player->let_go = false;
    player->grip_ticks = 0;
}

/* Rule 3: Down ends the use of a wall, not the touch. */
static void let_go_of_wall(struct move *move)
{
    struct player *player = move->player;
    if (move->down && player->touching_wall) {
        player->let_go = true;
        player->using_wall = false;
        player->grip_ticks = 0;
    }
}

/* Rule 2: on a wall no direction has any effect. Rule 7: in the air its effect is weak. */
static void steer(struct move *move)
{
    struct player *player = move->player;
    if (player->using_wall)
        return;
    int32_t acceleration = GROUND_ACCELERATION;
    if (!player->grounded)
        acceleration = move->direction ? AIR_ACCELERATION : AIR_DRAG;
    player->vx = approach32(player->vx, move->direction * RUN_SPEED, acceleration);
}

static int32_t rising_gravity(const struct move *move)
{
    const bool lifted = (move->jump || move->player->sprung) && !move->down;
    return lifted ? GRAVITY_LIFTED : GRAVITY_UNLIFTED;
}

/* Rule 8 for the rise, rule 4 for the grip and the slide. */
static void apply_gravity(struct move *move)
{
    struct player *player = move->player;
    if (player->grounded)
        return;
    if (player->vy < 0) {
        player->vy = min32(player->vy + rising_gravity(move), 0);
        player->grip_ticks = player->using_wall ? GRIP_TICKS : 0;
    } else if (player->grip_ticks > 0) {
        player->grip_ticks--;
    } else {
        player->vy =
            min32(player->vy + GRAVITY_FALLING, player->using_wall ? SLIDE_LIMIT : FALL_LIMIT);
    }
    if (player->vy >= 0 || move->down)
        player->sprung = false;
}

static void take_off(struct move *move, unsigned event)
{
    struct player *player = move->player;
    player->vy = -JUMP_SPEED;
    player->grounded = false;
    player->sprung = false;
    player->jump_unspent = false;
    player->early_grace_ticks = 0;
    player->late_grace_ticks = 0;
    move->events |= event;
}

/* Rule 5. Every kick is the same, whatever came before it. */
static void kick(struct move *move)
{
    struct player *player = move->player;
    player->facing = (int8_t)-player->touching_wall;
    player->vx = player->facing * RUN_SPEED;
    leave_wall(player);
    take_off(move, EVENT_KICK);
}

unsigned step_kick_in_air(struct player *player, int32_t direction)
{
    struct move move = {.player = player};
    player->touching_wall = (int8_t)-direction;
    kick(&move);
    return move.events;
}

static void jump_or_kick(struct move *move)
{
    struct player *player = move->player;
    if (player->using_wall && player->jump_unspent)
        kick(move);
    else if (player->early_grace_ticks > 0 && (player->grounded || player->late_grace_ticks > 0))
        take_off(move, EVENT_JUMP);
    else if (player->late_grace_ticks > 0)
        player->late_grace_ticks--;
}

static void drop_through_platform(struct move *move)
{
    struct player *player = move->player;
    if (!player->grounded || !player->drop_armed || player->rest_ticks < DROP_REST_TICKS ||
        collide_ground(move->terrain, player, 1, false) != COLLIDE_NO_GROUND)
        return;
    player->y++; /* a platform holds only feet that are at or above its top */
    move->old_y++;
    player->vy = DROP_SPEED;
    player->grounded = false;
    player->late_grace_ticks = 0;
}

static void use_wall(struct move *move)
{
    struct player *player = move->player;
    player->using_wall = true;
    player->vx = 0;
    player->vy = min32(player->vy, 0);
    player->grip_ticks = GRIP_TICKS;
    player->late_grace_ticks = 0;
    move->events |= EVENT_STICK;
}

/* Rule 1, first pass. Rule 3: the body finds the first touch. */
static void move_sideways(struct move *move)
{
    struct player *player = move->player;
    const int32_t dx = player->vx;
    move->ground_reach += abs(dx);
    if (terrain_is_open(move->terrain, box_moved(player_box(player), dx, 0))) {
        player->x += dx;
        return;
    }
    const enum bump bump = collide_sideways(move->terrain, player, dx);
    if (bump == BUMP_NONE)
        return;
    player->vx = 0;
    if (bump != BUMP_STICKY || player->grounded)
        return;
    player->touching_wall = dx > 0 ? 1 : -1;
    player->let_go = move->down;
    /* Rule 4: a fall stops here, before the second pass can carry it past the wall's end. */
    if (!move->down && player->vy >= 0)
        use_wall(move);
}

/* Rule 1, second pass. Rule 9: a grounded player follows the ground down as steeply as a slope. */
static void move_vertically(struct move *move)
{
    struct player *player = move->player;
    const bool was_grounded = player->grounded;
    /* What a slope lifted in the first pass counts toward the rise. */
    const int32_t dy = player->vy + (move->old_y - player->y);
    const int32_t reach = was_grounded ? move->ground_reach : 0;
    int32_t ground = COLLIDE_NO_GROUND;

    /* A flight through open air meets nothing. The extra unit looks at what the feet would touch.
     */
    if (!was_grounded &&
        terrain_is_open(move->terrain, box_grown(box_moved(player_box(player), 0, dy), 0, 1))) {
        player->y += dy;
    } else if (dy >= 0) {
        ground = collide_ground(move->terrain, player, was_grounded ? reach : dy, true);
        if (ground != COLLIDE_NO_GROUND)
            player->y = ground;
        else if (!was_grounded)
            player->y += dy;
    } else if (collide_upward(move->terrain, player, -dy)) {
        player->vy = 0; /* rule 8 */
    }
    player->grounded = ground != COLLIDE_NO_GROUND;
    if (move->terrain.level->movers.has_platforms &&
        platform_catch(move->terrain, player, move->old_y, player->grounded ? 0 : reach))
        player->grounded = true;

    if (player->grounded) {
        player->vy = 0;
        player->sprung = false;
        player->late_grace_ticks = LATE_GRACE_TICKS + 1; /* one is spent on the tick that leaves */
        move->events |= was_grounded ? 0 : EVENT_LAND;
    }
}

/* Rule 10: a wall that the next tick's rise would clear is brushed, not used for a single tick. */
static bool wall_outlasts_next_tick(const struct move *move)
{
    struct player risen = *move->player;
    collide_upward(move->terrain, &risen, max32(-risen.vy - rising_gravity(move), 0));
    return collide_probe(move->terrain, player_box(&risen), risen.touching_wall);
}

/* Rule 3: the probe says whether the wall is still there. Rule 6: a waiting press kicks now. */
static void follow_wall(struct move *move)
{
    struct player *player = move->player;
    if (!player->touching_wall)
        return;
    if (player->grounded ||
        !collide_probe(move->terrain, player_box(player), player->touching_wall))
        leave_wall(player);
    else if (!player->let_go && player->jump_unspent)
        kick(move);
    else if (!player->let_go && !player->using_wall && wall_outlasts_next_tick(move))
        use_wall(move);
}

/* Rule 10: turning toward a wall that may be caught on the next tick would be undone at once. */
static bool may_stick_next_tick(const struct move *move)
{
    const struct player *player = move->player;
    return !move->down && (!player->grounded || player->early_grace_ticks > 1) &&
           collide_probe(move->terrain, player_box(player), move->direction);
}

/* Rule 10: in the air a key turns the player only once it has turned the travel. */
static void face(struct move *move)
{
    struct player *player = move->player;
    if (player->using_wall)
        player->facing = (int8_t)-player->touching_wall;
    else if (move->direction == -player->facing &&
             (player->grounded || move->direction * player->vx >= 0) && !may_stick_next_tick(move))
        player->facing = (int8_t)move->direction;
}

static void count_rest(struct player *player)
{
    if (!player->grounded || player->vx != 0)
        player->rest_ticks = 0;
    else if (player->rest_ticks < DROP_REST_TICKS)
        player->rest_ticks++;
}

/* With every phase inlined, the move stays in registers. */
__attribute__((flatten)) unsigned step_movement(struct terrain terrain, struct player *player,
                                                uint8_t keys)
{
    struct move move = {
        .terrain = terrain,
        .player = player,
        .direction = keys_direction(keys),
        .jump = (keys & HELD_JUMP) != 0,
        .down = (keys & HELD_DOWN) != 0,
    };
    if (terrain.level->movers.has_platforms)
        move.ground_reach = platform_carry(terrain, player);
    move.old_y = player->y;

    read_keys(&move, keys);
    let_go_of_wall(&move);
    steer(&move);
    apply_gravity(&move);
    jump_or_kick(&move);
    drop_through_platform(&move);
    move_sideways(&move);
    move_vertically(&move);
    follow_wall(&move);
    face(&move);
    count_rest(player);
    return move.events;
}
