#include "term/decode.h"

#include <wchar.h>

#include "base/numbers.h"
#include "base/text.h"
#include "input/codes.h"

struct pair {
    uint32_t from, to;
};

static uint32_t look_up(const struct pair *pairs, size_t count, uint32_t from)
{
    for (size_t i = 0; i < count; i++)
        if (pairs[i].from == from)
            return pairs[i].to;
    return CODE_NONE;
}

/* Latin letters come before Greek in Unicode, except for Latin Extended Additional. */
static bool is_latin(uint32_t code)
{
    return code < 0x370 || (code >= 0x1e00 && code < 0x1f00);
}

uint32_t decode_place_of(uint32_t code)
{
    static const char places[] = "qwertyuiopasdfghjklzxcvbnm,.";
    static const wchar_t hebrew[] = /* escaped, as editors would reorder it */
        L"  \u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2\u05db\u05e2\u05d9"
        L"\u05d7\u05dc\u05da\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6\u05ea\u05e5";
    static const wchar_t *const layouts[] = {
        L"йцукенгшщзфывапролдячсмитьбю",
        L"           і", /* where Ukrainian differs */
        L" ςερτυθιοπασδφγηξκλζχψωβνμ",
        hebrew,
        L"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    };
    for (size_t i = 0; !is_latin(code) && i < COUNT_OF(layouts); i++) {
        const wchar_t *found = wcschr(layouts[i], (wchar_t)code);
        if (found)
            return (uint32_t)places[found - layouts[i]];
    }
    return code;
}

static bool is_letter(uint32_t code)
{
    return code >= 'a' && code <= 'z';
}

static uint32_t with_ctrl(uint32_t code, bool ctrl)
{
    const uint32_t place = decode_place_of(code);
    return ctrl && is_letter(place) ? CODE_CTRL + place : code;
}

struct input decode_character(uint32_t character)
{
    struct input input = {.kind = INPUT_KEY, .form = FORM_CHARACTER};
    input.is_capital = character >= 'A' && character <= 'Z';
    if (character == '\n')
        character = CODE_ENTER;
    const bool ctrl =
        character >= 1 && character <= 26 && character != CODE_ENTER && character != CODE_TAB;
    input.key = ctrl ? character - 1 + 'a' : text_fold_case(character);
    input.code = character < CODE_UP ? with_ctrl(input.key, ctrl) : CODE_NONE;
    return input;
}

struct input decode_mouse(uint32_t button, uint32_t column, uint32_t row, bool released)
{
    enum {
        MODIFIER_BITS = 4 | 8 | 16
    };
    return (struct input){.kind = INPUT_MOUSE,
                          .click = !released && (button & ~(uint32_t)MODIFIER_BITS) == 0,
                          .column = (int32_t)column - 1,
                          .row = (int32_t)row - 1};
}

/* CSI code:shifted:base u, from the kitty protocol. */
static void decode_kitty_key(const uint32_t *key, bool ctrl, struct input *input)
{
    enum {
        FIRST_FUNCTION_KEY = 57344,
        LAST_FUNCTION_KEY = 63743,
        CAPS_LOCK = 57358,
        NUM_LOCK = 57360,
        FIRST_KEYPAD_KEY = 57399,
        FIRST_MODIFIER = 57441,
        LAST_MODIFIER = 57454,
    };
    static const uint32_t keypad[] = {
        '0',       '1',        '2',     '3',        '4',          '5',
        '6',       '7',        '8',     '9',        '.',          '/',
        '*',       '-',        '+',     CODE_ENTER, '=',          ',',
        CODE_LEFT, CODE_RIGHT, CODE_UP, CODE_DOWN,  CODE_PAGE_UP, CODE_PAGE_DOWN,
        CODE_HOME, CODE_END,
    };
    const uint32_t plain = text_fold_case(key[0]);
    const uint32_t shifted = text_fold_case(key[1]);
    const uint32_t base = key[2];
    uint32_t code = input->shift && shifted ? shifted : plain;
    if ((plain >= CAPS_LOCK && plain <= NUM_LOCK) ||
        (plain >= FIRST_MODIFIER && plain <= LAST_MODIFIER))
        input->kind = INPUT_MODIFIER;
    if (plain >= FIRST_FUNCTION_KEY && plain <= LAST_FUNCTION_KEY)
        code = plain - FIRST_KEYPAD_KEY < COUNT_OF(keypad) ? keypad[plain - FIRST_KEYPAD_KEY]
                                                           : CODE_NONE;
    else if (code >= CODE_UP || base >= CODE_UP)
        code = CODE_NONE;
    else if (!is_latin(code) && base != 0)
        code = base;
    /* Name the key by its place, so that its release matches even if the layout has changed. */
    input->key = base != 0 ? base : plain;
    input->code = with_ctrl(code, ctrl);
    input->form = FORM_PROTOCOL;
}

/* The second field is 1 + the modifier bits, then the kind of event. */
static bool decode_key(const struct sequence *sequence, struct input *input)
{
    enum {
        SHIFT = 1,
        CTRL = 4
    };
    static const struct pair finals[] = {
        {'A', CODE_UP},   {'B', CODE_DOWN}, {'C', CODE_RIGHT}, {'D', CODE_LEFT},
        {'H', CODE_HOME}, {'F', CODE_END},  {'M', CODE_ENTER},
    };
    static const struct pair numbered[] = {
        {1, CODE_HOME}, {4, CODE_END}, {5, CODE_PAGE_UP}, {6, CODE_PAGE_DOWN},
        {7, CODE_HOME}, {8, CODE_END}, {15, CODE_F5},
    };
    const uint32_t modifiers = sequence->values[1][0] > 0 ? sequence->values[1][0] - 1 : 0;
    const uint32_t event = sequence->values[1][1];
    const char final = sequence->final;
    *input = (struct input){.kind = INPUT_KEY, .shift = (modifiers & SHIFT) != 0};
    input->motion = event == 3 ? MOTION_RELEASE : (event == 2 ? MOTION_REPEAT : MOTION_PRESS);
    if (final == 'u') {
        decode_kitty_key(sequence->values[0], (modifiers & CTRL) != 0, input);
        return input->key != 0;
    }
    if (final == '~') {
        input->code = look_up(numbered, COUNT_OF(numbered), sequence->values[0][0]);
    } else if (final >= 'a' && final <= 'd') { /* rxvt's arrows with Shift */
        input->code = look_up(finals, COUNT_OF(finals), (uint32_t)(final - 'a' + 'A'));
        input->shift = true;
    } else {
        input->code = look_up(finals, COUNT_OF(finals), (uint32_t) final);
    }
    input->key = input->code;
    /* An unknown key still matters: it ends the auto-repeat of the key before it. */
    return input->code != CODE_NONE || final == '~' || (final >= 'P' && final <= 'S');
}

/*
 * Windows names a letter key by its Latin letter, but Konsole by its place on a US keyboard. So
 * the character that was typed comes first, and the key's name serves for the other scripts.
 */
static uint32_t win32_letter(uint32_t virtual_key, uint32_t character, bool ctrl, bool alt)
{
    if (ctrl && alt) /* AltGr shows as both, and types some other character */
        return text_fold_case(virtual_key);
    if (ctrl && character >= 1 && character <= 26)
        return CODE_CTRL + 'a' + character - 1;
    return with_ctrl(
        character > ' ' && is_latin(character) ? character : text_fold_case(virtual_key), ctrl);
}

/* CSI Vk;Sc;Uc;Kd;Cs;Rc _, from win32-input-mode. */
static bool decode_win32_key(const struct sequence *sequence, struct input *input)
{
    enum {
        CTRL = 0x04 | 0x08,
        ALT = 0x01 | 0x02,
        SHIFT = 0x10,
    };
    static const struct pair named[] = {
        {0x08, CODE_BACKSPACE}, {0x09, CODE_TAB}, {0x0d, CODE_ENTER},
        {0x1b, CODE_ESCAPE},    {0x20, ' '},      {0x21, CODE_PAGE_UP},
        {0x22, CODE_PAGE_DOWN}, {0x23, CODE_END}, {0x24, CODE_HOME},
        {0x25, CODE_LEFT},      {0x26, CODE_UP},  {0x27, CODE_RIGHT},
        {0x28, CODE_DOWN},      {0x74, CODE_F5},
    };
    static const struct pair punctuation[] = {{0xbc, ','}, {0xbe, '.'}};
    static const wchar_t modifiers[] = {0x10, 0x11, 0x12, 0x14, 0x5b, 0x5c, 0x90, 0x91,
                                        0xa0, 0xa1, 0xa2, 0xa3, 0xa4, 0xa5, 0};
    const uint32_t virtual_key = sequence->values[0][0];
    const uint32_t character = text_fold_case(sequence->values[2][0]);
    const uint32_t state = sequence->values[4][0];
    uint32_t code = look_up(named, COUNT_OF(named), virtual_key);
    if (virtual_key >= 'A' && virtual_key <= 'Z')
        code = win32_letter(virtual_key, character, (state & CTRL) != 0, (state & ALT) != 0);
    else if (code == CODE_NONE)
        code = is_latin(character) ? character
                                   : look_up(punctuation, COUNT_OF(punctuation), virtual_key);
    *input = (struct input){
        .kind = wcschr(modifiers, (wchar_t)virtual_key) ? INPUT_MODIFIER : INPUT_KEY,
        .motion = sequence->values[3][0] ? MOTION_PRESS : MOTION_RELEASE,
        .form = FORM_PROTOCOL,
        .code = code,
        .key = virtual_key,
        .shift = (state & SHIFT) != 0,
    };
    return virtual_key != 0;
}

bool decode_sequence(const struct sequence *sequence, struct input *input)
{
    const char final = sequence->final;
    if (sequence->marker == '<') {
        *input = decode_mouse(sequence->values[0][0], sequence->values[1][0],
                              sequence->values[2][0], final == 'm');
        return final == 'M' || final == 'm';
    }
    *input = (struct input){.kind = INPUT_ATTRIBUTES_REPLY};
    if (sequence->marker != 0)
        return sequence->marker == '?' && final == 'c';
    if (final == '_')
        return decode_win32_key(sequence, input);
    if (final == 'n')
        input->kind = INPUT_STATUS_REPLY;
    else if (final == 'I')
        input->kind = INPUT_FOCUS_GAINED;
    else if (final == 'O')
        input->kind = INPUT_FOCUS_LOST;
    else
        return decode_key(sequence, input);
    return true;
}
