/* The settings file. */
#ifndef WALLKICK_FORMAT_SETTINGS_H
#define WALLKICK_FORMAT_SETTINGS_H

#include "base/diagnostics.h"
#include "input/keymap.h"

enum controls_choice {
    CHOOSE_AUTO,
    CHOOSE_HOLD,
    CHOOSE_TAP,
};

enum colour_choice {
    COLOUR_AUTO,
    COLOUR_ON,
    COLOUR_OFF,
};

enum {
    SPEED_SLOWEST = 50,
    SPEED_FULL = 100,
};

struct settings {
    enum controls_choice controls;
    enum colour_choice colour;
    bool no_flourishes;
    uint32_t speed_percent;
    struct keymap keymap;
};

#define SETTINGS_DEFAULT ((struct settings){.speed_percent = SPEED_FULL})

/* In the order of enum controls_choice, and ending with NULL. */
extern const char *const settings_controls_names[];
extern const char *const settings_colour_names[];

/* False, with errors, if anything in it is wrong. */
bool settings_parse(struct span text, struct settings *settings, struct diagnostics *diagnostics);

/*
 * Writes a settings file again with what differs between two settings. Its other lines, comments
 * included, stay as they are.
 */
void settings_rewrite(FILE *stream, struct span text, const struct settings *before,
                      const struct settings *after);

#endif
