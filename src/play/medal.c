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
    [MEDAL_ACE] = {"ace", COLOUR_MAGENTA | STYLE_BOLD, 213},
};

uint32_t medal_ticks(enum medal medal, struct targets targets)
{
    if (medal == MEDAL_ACE)
        return targets.ace_ticks < targets.par_ticks ? targets.ace_ticks : 0;
    return medal == MEDAL_SILVER ? targets.par_ticks * 3 / 2 : targets.par_ticks;
}

enum medal medal_for(uint32_t ticks, struct targets targets)
{
    if (ticks == 0 || targets.par_ticks == 0)
        return MEDAL_NONE;
    enum medal medal = MEDAL_ACE;
    while (medal > MEDAL_BRONZE && ticks > medal_ticks(medal, targets))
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
