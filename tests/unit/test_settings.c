/* The settings file and the key map. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/text.h"
#include "format/settings.h"
#include "input/codes.h"
#include "support.h"

static struct settings settings_from(const char *text, const char *expected)
{
    struct diagnostics report = {0};
    struct settings settings;
    ck_assert_int_eq(settings_parse(span_of(text), &settings, &report), *expected == '\0');
    expect_report(&report, expected);
    return settings;
}

static const char *keys_for(const struct keymap *keymap, enum action action)
{
    const char *names = "";
    for (size_t nth = 0; keymap_key(keymap, action, nth) != CODE_NONE; nth++) {
        const uint32_t code = keymap_key(keymap, action, nth);
        ck_assert_int_eq(keymap_action(keymap, code), action);
        names = printed("%s%s%s", names, nth > 0 ? " " : "", keymap_name_key(code).text);
    }
    return names;
}

TEST(an_empty_file_gives_the_defaults)
{
    static const char *const keys[] = {
        [ACTION_LEFT] = "Left a h", [ACTION_RIGHT] = "Right d l",
        [ACTION_DOWN] = "Down s j", [ACTION_JUMP] = "Space Up w k",
        [ACTION_STEP_LEFT] = ",",   [ACTION_STEP_RIGHT] = ".",
        [ACTION_RESTART] = "r",     [ACTION_PAUSE] = "p Esc",
        [ACTION_HELP] = "?",        [ACTION_QUIT] = "q",
    };
    const struct settings settings = settings_from("", "");
    ck_assert(settings.controls == CHOOSE_AUTO && settings.colour == COLOUR_AUTO);
    ck_assert_uint_eq(settings.speed_percent, 100);
    for (size_t action = 0; action < COUNT_OF(keys); action++)
        ck_assert_str_eq(keys_for(&settings.keymap, (enum action)action), keys[action]);
    ck_assert_str_eq(keys_for(&settings.keymap, ACTION_RELOAD), "Ctrl-R F5");
}

TEST(settings_are_read_as_forgivingly_as_a_levels_header)
{
    const struct settings settings =
        settings_from("\xef\xbb\xbf; mine\r\nControls : TAP \r\n\r\ncolour:off\r\nspeed: 50 %", "");
    ck_assert(settings.controls == CHOOSE_TAP && settings.colour == COLOUR_OFF);
    ck_assert_uint_eq(settings.speed_percent, 50);
    ck_assert(settings_from("color: off\n", "").colour == COLOUR_OFF);
}

TEST(pasted_settings_read_as_clean_ones)
{
    struct diagnostics report = {0};
    struct file file;
    const char *text = "```ini\r\u200bjump:\u00a0z\u00a0x\rspeed:\u00a060\r```\r";
    ck_assert(file_read(scratch_file("settings", text), &file, &report));
    const struct settings settings =
        settings_from(printed("%.*s", (int)file.length, file.bytes), "");
    free(file.bytes);
    ck_assert_str_eq(keys_for(&settings.keymap, ACTION_JUMP), "z x Space Up");
    ck_assert_uint_eq(settings.speed_percent, 60);
}

TEST(chosen_keys_replace_an_actions_letters_but_not_its_arrow_or_space)
{
    const struct keymap keymap = settings_from("left: Q, home\njump: z É Ц\nright: ,\n", "").keymap;
    ck_assert_str_eq(keys_for(&keymap, ACTION_LEFT), "q Home Left");
    ck_assert_str_eq(keys_for(&keymap, ACTION_JUMP), "z é ц Space Up");
    ck_assert_str_eq(keys_for(&keymap, ACTION_RIGHT), ", Right");
    ck_assert_str_eq(keys_for(&keymap, ACTION_QUIT), "");
    ck_assert_int_eq(keymap_action(&keymap, 'a'), ACTION_NONE);
}

static const struct {
    const char *text, *report;
} mistakes[] = {
    {" fast\n", "1:2: error: expected 'key: value', or ';' for a comment"},
    {"colur: on\n", "1:1: error: unknown key 'colur'; did you mean 'colour'?"},
    {"colour: yes\n", "1:9: error: unknown choice 'yes'; expected auto, on or off"},
    {"controls: hodl\n", "1:11: error: unknown controls 'hodl'; did you mean 'hold'?"},
    {"speed: 49\n", "1:8: error: speed is a whole percentage from 50 to 100, not '49'"},
    {"speed: 101%\n", "1:8: error: speed is a whole percentage"},
    {"speed: 60\nspeed: 70\n", "2:1: error: 'speed' is already given on line 1"},
    {"jump: é Shift\n", "1:9: error: expected a key, not 'Shift'"},
    {"jump:\n", "1:6: error: expected a key"},
    {"jump: \xc2\x9b\n", "1:7: error: expected a key, not '?'"},
    {"jump: \xe9\n", "1:7: error: not UTF-8"},
    {"jump: x\nleft: X\n", "2:7: error: 'X' is already the key for 'jump'"},
};

TEST_EACH(every_mistake_is_reported_with_its_place, COUNT_OF(mistakes))
{
    settings_from(mistakes[row].text, mistakes[row].report);
}

TEST(one_key_past_the_limit_is_refused)
{
    const char *text = "jump:";
    for (wchar_t key = L'一'; key <= L'一' + KEYMAP_MAX_CHOSEN; key++) {
        char name[KEY_NAME_SIZE];
        settings_from(key == L'一' ? "" : text, "");
        text_encode(name, sizeof name, key);
        text = printed("%s %s", text, name);
    }
    settings_from(text, "1:263: error: over the limit of 128 keys");
}

TEST(a_sign_names_the_players_own_keys)
{
    const struct keymap keymap = settings_from("left: q\n", "").keymap;
    char sign[100];
    keymap_expand(&keymap, sign, sizeof sign, span_of("{left}, {Jump}, {quit}, {fly}, {} {"));
    ck_assert_str_eq(sign, "q, Space, (no key), {fly}, {} {");
}

TEST_EACH(a_sign_too_long_for_its_room_is_cut_between_characters, 4)
{
    char sign[40];
    keymap_expand(&(struct keymap){0}, sign, sizeof sign - (size_t)row, span_of(repeated("💎", 20)));
    ck_assert_uint_gt(strlen(sign), 0);
    ck_assert_str_eq(sign, repeated("💎", strlen(sign) / 4));
}

static const char *rewritten(const char *text, const struct settings *before,
                             const struct settings *after)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    settings_rewrite(stream, span_of(text), before, after);
    ck_assert_int_eq(fclose(stream), 0);
    const char *result = printed("%s", bytes);
    free(bytes);
    return result;
}

TEST(a_rewrite_touches_only_what_changed)
{
    const char *text = "; mine\nColor: off\n\njump:  z,  x\nleft: q";
    const struct settings before = settings_from(text, "");
    struct settings after = before;
    after.colour = COLOUR_ON;
    keymap_choose(&after.keymap, ACTION_QUIT, 'q');
    ck_assert_str_eq(rewritten(text, &before, &after),
                     "; mine\n\njump:  z,  x\nquit: q\ncolour: on\n");
}

TEST_EACH(any_series_of_choices_reads_back_the_same, 20)
{
    static const uint32_t codes[] = {CODE_NONE, 'a', 'q', ';',  ':',     ',',     '#',
                                     '"',       '=', ' ', L'é', CODE_UP, CODE_TAB};
    struct settings settings = SETTINGS_DEFAULT;
    const char *text = "";
    uint64_t dice = (uint64_t)row;
    for (uint32_t turn = 0; turn < 40; turn++) {
        const struct settings before = settings;
        dice = hash_mix(dice, turn + 1);
        keymap_choose(&settings.keymap, (enum action)((dice >> 8) % ACTION_COUNT),
                      codes[(dice >> 16) % COUNT_OF(codes)]);
        settings.controls = (enum controls_choice)((dice >> 24) % 3);
        settings.colour = (enum colour_choice)((dice >> 32) % 3);
        settings.no_flourishes = (dice >> 40) % 2;
        text = rewritten(text, &before, &settings);
        const struct settings read = settings_from(text, "");
        ck_assert(read.controls == settings.controls && read.colour == settings.colour &&
                  read.no_flourishes == settings.no_flourishes);
        for (size_t i = 0; i < COUNT_OF(codes); i++)
            ck_assert_int_eq(keymap_action(&read.keymap, codes[i]),
                             keymap_action(&settings.keymap, codes[i]));
    }
}
