/* The settings reader, and the key map that it makes. */
#include "base/text.h"
#include "core/keys.h"
#include "format/settings.h"
#include "input/codes.h"
#include "promises.h"
#include "targets.h"

static void require_keys_to_do_what_hints_say(const struct keymap *keymap, enum action action)
{
    for (size_t nth = 0; keymap_key(keymap, action, nth) != CODE_NONE; nth++) {
        const uint32_t code = keymap_key(keymap, action, nth);
        const struct key_name name = keymap_name_key(code);
        REQUIRE(keymap_action(keymap, code) == action);
        require_printable(name.text);
        REQUIRE(code > CODE_CTRL || keymap_parse_key(span_of(name.text)) == code);
    }
}

/* The input doubles as a sign, cleaned as the level reader would clean it. */
static void require_printable_sign(const struct keymap *keymap, struct span input)
{
    char sign[128];
    char expanded[64];
    text_clean(sign, sizeof sign, input.start, input.length);
    keymap_expand(keymap, expanded, sizeof expanded, span_of(sign));
    require_printable(expanded);
}

void fuzz_settings(struct span input)
{
    struct diagnostics report = {0};
    struct settings settings;
    const bool accepted = settings_parse(input, &settings, &report);
    require_sound_report(&report, input, accepted);
    REQUIRE(settings.speed_percent >= SPEED_SLOWEST && settings.speed_percent <= SPEED_FULL);
    REQUIRE(settings.controls <= CHOOSE_TAP && settings.colour <= COLOUR_OFF);
    for (int action = 0; action < ACTION_COUNT; action++)
        require_keys_to_do_what_hints_say(&settings.keymap, (enum action)action);
    require_printable_sign(&settings.keymap, input);
    diagnostics_free(&report);
}
