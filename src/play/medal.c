#include "play/medal.h"

#include "view/canvas.h"

static const struct {
    const char *name;
    uint8_t plain, colour;
} medals[] = {
    [MEDAL_NONE] = {"", COLOUR_PLAIN, 252},
    [MEDAL_BRONZE] = {"bronze", COLOUR_RED, 173},
    [MEDAL_SILVER] = {"silver", COLOUR_PLAIN | STYLE_BOLD, 153},
    [MEDAL_GOLD] = {"gold", COLOUR_YELLOW | STYLE_BOLD, 220},
};

uint32_t medal_ticks(enum medal medal, uint32_t par_ticks)
{
    return medal == MEDAL_SILVER ? par_ticks * 3 / 2 : par_ticks;
}

enum medal medal_for(uint32_t ticks, uint32_t par_ticks)
{
    if (ticks == 0 || par_ticks == 0)
        return MEDAL_NONE;
    enum medal medal = MEDAL_GOLD;
    while (medal > MEDAL_BRONZE && ticks > medal_ticks(medal, par_ticks))
        medal--;
    return medal;
}

const char *medal_name(enum medal medal)
{
    return medals[medal].name;
}

unsigned medal_style(enum medal medal)
{
    return medals[medal].plain | style_ink(medals[medal].colour, 0);
}
