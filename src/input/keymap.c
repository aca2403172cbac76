#include "input/keymap.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "input/codes.h"

/* clang-format off */
static const struct {
    uint32_t code;
    struct key_name name;
} named_keys[] = {
    {CODE_LEFT, {"Left"}},      {CODE_RIGHT, {"Right"}},        {CODE_UP, {"Up"}},
    {CODE_DOWN, {"Down"}},      {' ', {"Space"}},               {CODE_ENTER, {"Enter"}},
    {CODE_TAB, {"Tab"}},        {CODE_ESCAPE, {"Esc"}},         {CODE_HOME, {"Home"}},
    {CODE_END, {"End"}},        {CODE_F5, {"F5"}},              {CODE_BACKSPACE, {"Backspace"}},
    {CODE_PAGE_UP, {"PageUp"}}, {CODE_PAGE_DOWN, {"PageDown"}},
};
/* clang-format on */

static bool default_applies(const struct keymap *keymap, struct binding binding)
{
    const bool is_letter = binding.code > ' ' && binding.code < CODE_BACKSPACE;
    for (size_t i = 0; i < keymap->count; i++)
        if (keymap->chosen[i].code == binding.code ||
            (is_letter && keymap->chosen[i].action == binding.action))
            return false;
    return true;
}

enum action keymap_action(const struct keymap *keymap, uint32_t code)
{
    uint32_t key;
    for (enum action action = 0; action < ACTION_COUNT; action++)
        for (size_t nth = 0; (key = keymap_key(keymap, action, nth)) != CODE_NONE; nth++)
            if (key == code)
                return action;
    return ACTION_NONE;
}

uint32_t keymap_key(const struct keymap *keymap, enum action action, size_t nth)
{
    for (size_t i = 0; i < keymap->count; i++)
        if (keymap->chosen[i].action == action && nth-- == 0)
            return keymap->chosen[i].code;
    for (size_t i = 0; i < ACTION_MOST_KEYS; i++) {
        const uint32_t code = action_kinds[action].keys[i];
        if (code != CODE_NONE && default_applies(keymap, (struct binding){code, action}) &&
            nth-- == 0)
            return code;
    }
    return CODE_NONE;
}

uint32_t keymap_parse_key(struct span name)
{
    wchar_t character = 0;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (span_is(name, named_keys[i].name.text))
            return named_keys[i].code;
    if (name.length == 0 || text_decode(name.start, name.length, &character) != (int)name.length ||
        character == ' ' || text_is_control(character))
        return CODE_NONE;
    return text_fold_case((uint32_t)character);
}

struct key_name keymap_name_key(uint32_t code)
{
    struct key_name name = {"(no key)"};
    if (code > CODE_CTRL)
        snprintf(name.text, sizeof name.text, "Ctrl-%c", (char)(code - CODE_CTRL - 'a' + 'A'));
    else if (code > ' ' && code < CODE_UP)
        text_encode(name.text, sizeof name.text, (wchar_t)code);
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].code == code)
            name = named_keys[i].name;
    return name;
}

void keymap_expand(const struct keymap *keymap, char *out, size_t size, struct span text)
{
    size_t written = 0;
    while (text.length > 0 && written + KEY_NAME_SIZE < size) {
        const char *end = text.start[0] == '{' ? memchr(text.start, '}', text.length) : NULL;
        const size_t length = end ? (size_t)(end - text.start) + 1 : 0;
        const enum action action =
            end ? action_named((struct span){text.start + 1, length - 2}) : ACTION_NONE;
        if (action == ACTION_NONE) {
            /* The bytes that continue a character go with it, so that none is cut in two. */
            do {
                out[written++] = *text.start++;
            } while (--text.length > 0 && (*text.start & 0xc0) == 0x80 && written + 1 < size);
            continue;
        }
        const struct key_name name = keymap_name_key(keymap_key(keymap, action, 0));
        written = (size_t)(stpcpy(out + written, name.text) - out);
        text = span_after(text, length);
    }
    out[written] = '\0';
}

void keymap_choose(struct keymap *keymap, enum action action, uint32_t code)
{
    size_t kept = 0;
    for (size_t i = 0; i < keymap->count; i++)
        if (keymap->chosen[i].action != action && keymap->chosen[i].code != code)
            keymap->chosen[kept++] = keymap->chosen[i];
    keymap->count = kept;
    if (code != CODE_NONE && kept < KEYMAP_MAX_CHOSEN)
        keymap->chosen[keymap->count++] = (struct binding){code, action};
}

void keymap_name_keys(const struct keymap *keymap, enum action action, char *out, size_t size)
{
    out[0] = '\0';
    for (size_t nth = 0; nth < ACTION_MOST_KEYS; nth++) {
        const uint32_t code = keymap_key(keymap, action, nth);
        if (code != CODE_NONE || nth == 0)
            text_append(out, size, "%s ", keymap_name_key(code).text);
    }
}
