#include "winnable_levels.h"

#include <string.h>

#include "random_levels.h"
#include "support.h"

enum {
    COLUMNS = 2000,
    ROWS = 200,
    WALL_ROWS = 8, /* too high to jump, and slick like all the ground */
};

struct builder {
    char rows[ROWS][COLUMNS];
    const char *header;
    char letter;
    struct cell floor; /* where the next piece of floor goes */
    uint64_t dice;
};

static int32_t roll(struct builder *builder, int32_t least, int32_t most)
{
    return least + random_below(&builder->dice, most - least + 1);
}

/* The place is counted from the next piece of floor. */
static void fill(struct builder *builder, int32_t right, int32_t down, int32_t columns,
                 int32_t rows, char glyph)
{
    for (int32_t row = 0; row < rows; row++)
        memset(&builder->rows[builder->floor.row + down + row][builder->floor.column + right],
               glyph, (size_t)columns);
}

static void lay(struct builder *builder, int32_t columns, char glyph)
{
    fill(builder, 0, 0, columns, 1, glyph);
    builder->floor.column += columns;
}

static char define(struct builder *builder, const char *object)
{
    builder->header = printed("%s%c: %s\n", builder->header, builder->letter, object);
    return builder->letter++;
}

static char add_gate(struct builder *builder)
{
    const char gate = define(builder, "gate");
    fill(builder, 0, -WALL_ROWS, 1, WALL_ROWS, gate);
    lay(builder, 1, '%');
    return gate;
}

/* Leaves the builder three rows under the shaft's left column. */
static void add_shaft(struct builder *builder)
{
    const int32_t depth = roll(builder, 13, 24);
    fill(builder, -1, 0, 1, depth, '%');
    fill(builder, 2, -WALL_ROWS, 1, WALL_ROWS + depth, '%');
    builder->floor.row += depth + 2;
}

static void add_timed_drop(struct builder *builder)
{
    add_shaft(builder);
    const int32_t before = roll(builder, 6, 12);
    const int32_t after = roll(builder, 14, 20);
    const char *track = printed("platform right %d speed %d", before + after, roll(builder, 2, 4));
    fill(builder, -before, 0, 4, 1, define(builder, track));
    builder->floor.column += after + 4;
}

static void add_guarded_drop(struct builder *builder)
{
    add_shaft(builder);
    const char *track = printed("hazard left %d speed 1", roll(builder, 4, 8));
    fill(builder, -5, -2, 9, 1, define(builder, track));
}

static void add_lost_bridge(struct builder *builder)
{
    const char bridge = define(builder, "gate");
    lay(builder, roll(builder, 20, 30), bridge);
    lay(builder, 3, '%');
    fill(builder, -1, 0, 1, 9, '%');
    fill(builder, 2, 0, 1, 9, '%');
    const char *opens = printed("switch opens %c %c", bridge, builder->letter + 1);
    fill(builder, 0, 7, 2, 1, define(builder, opens));
    builder->floor.column += 2;
    lay(builder, roll(builder, 4, 9), '%');
    fill(builder, -1, -1, 1, 1, '!');
    lay(builder, 2, '%');
    add_gate(builder);
}

static void add_switch_behind(struct builder *builder)
{
    const char *opens = printed("switch opens %c", builder->letter + 1);
    fill(builder, 0, -4, 1, 1, define(builder, opens));
    lay(builder, roll(builder, 10, 60), '%');
    add_gate(builder);
}

static void add_long_run(struct builder *builder)
{
    for (int32_t gaps = roll(builder, 5, 12); gaps > 0; gaps--) {
        lay(builder, roll(builder, 2, 7), ' ');
        lay(builder, roll(builder, 6, 15), '%');
        fill(builder, -3, -1, 1, 1, gaps % 3 == 0 ? '!' : ' ');
    }
}

const char *winnable_level(uint64_t seed, enum obstacle first, int count)
{
    static void (*const add[OBSTACLE_COUNT])(struct builder *) = {
        add_timed_drop, add_lost_bridge, add_guarded_drop, add_switch_behind, add_long_run};
    static struct builder builder;
    builder = (struct builder){.header = "", .letter = 'a', .floor = {0, WALL_ROWS}, .dice = seed};
    memset(builder.rows, ' ', sizeof builder.rows);
    builder.rows[0][0] = '%'; /* a blank first row would be no part of the map */
    fill(&builder, 1, -1, 1, 1, '@');
    for (int i = 0; i < count; i++) {
        lay(&builder, roll(&builder, 14, 20), '%');
        add[i == 0 ? (int32_t)first : roll(&builder, 0, OBSTACLE_COUNT - 1)](&builder);
    }
    lay(&builder, 6, '%');
    fill(&builder, -1, -1, 1, 1, 'E');
    const char *text = printed("title: Seed %d\n%s\n", (int)seed, builder.header);
    for (int32_t row = 0; row < builder.floor.row + 10; row++)
        text = printed("%s%.*s\n", text, builder.floor.column, builder.rows[row]);
    return text;
}
