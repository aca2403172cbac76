#include "format/header.h"

#include <ctype.h>
#include <string.h>

#include "base/numbers.h"

enum {
    LONGEST_KEY = 32
};

static bool may_be_in_key(char c)
{
    return ascii_is_letter(c) || isdigit((unsigned char)c) || strchr(" -_", c) ||
           (unsigned char)c >= 0x80;
}

bool header_split(const struct line *line, struct field *field)
{
    const struct span text = line->text;
    const char *colon = memchr(text.start, ':', text.length);
    if (!colon)
        return false;
    const size_t before = (size_t)(colon - text.start);
    *field = (struct field){*line, span_trim((struct span){text.start, before}),
                            span_trim(span_after(text, before + 1))};
    if (field->key.length == 0 || field->key.length > LONGEST_KEY)
        return false;
    for (size_t i = 0; i < field->key.length; i++)
        if (!may_be_in_key(field->key.start[i]))
            return false;
    return true;
}

static int32_t edit_distance(struct span typed, const char *word)
{
    int32_t costs[LONGEST_KEY + 1] = {0};
    for (size_t i = 0; i <= typed.length; i++)
        costs[i] = (int32_t)i;
    for (; *word; word++) {
        int32_t diagonal = costs[0]++;
        for (size_t i = 1; i <= typed.length; i++) {
            const int32_t replaced = diagonal + (ascii_lower(typed.start[i - 1]) != *word);
            diagonal = costs[i];
            costs[i] = min32(replaced, min32(costs[i], costs[i - 1]) + 1);
        }
    }
    return costs[typed.length];
}

const char *header_likely_meant(struct span typed, const char *const *choices)
{
    const char *best = NULL;
    int32_t least = 3;
    for (; *choices && typed.length <= LONGEST_KEY; choices++) {
        const int32_t distance = edit_distance(typed, *choices);
        if (distance < least && distance < (int32_t)typed.length) {
            least = distance;
            best = *choices;
        }
    }
    return best;
}

int header_choose(const struct field *field, struct span word, const char *what,
                  const char *const *choices)
{
    const int found = span_find(word, choices);
    if (found >= 0)
        return found;
    char advice[DIAGNOSTIC_SIZE] = "expected ";
    const char *meant = header_likely_meant(word, choices);
    if (meant)
        snprintf(advice, sizeof advice, "did you mean '%s'?", meant);
    for (size_t i = 0; !meant && choices[i]; i++) {
        const char *joint = choices[i + 1] ? ", " : " or ";
        text_append(advice, sizeof advice, "%s%s", i > 0 ? joint : "", choices[i]);
    }
    if (word.length == 0)
        field_error(field, word, "missing %s; %s", what, advice);
    else
        field_error(field, word, "unknown %s '%.*s'; %s", what, SPAN_QUOTED(word), advice);
    return -1;
}

int header_claim(struct header *header, const struct field *field)
{
    const int key = header_choose(field, field->key, "key", header->keys);
    if (key < 0)
        return -1;
    if (header->given_on[key] != 0) {
        field_error(field, field->key, "'%s' is already given on line %d", header->keys[key],
                    (int)header->given_on[key]);
        return -1;
    }
    header->given_on[key] = field->line.number;
    return key;
}
