#include "base/span.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

struct span span_after(struct span span, size_t count)
{
    return (struct span){span.start + count, span.length - count};
}

struct span span_trim_end(struct span span)
{
    while (span.length > 0 && is_blank(span.start[span.length - 1]))
        span.length--;
    return span;
}

static struct span trim_start(struct span span)
{
    while (span.length > 0 && is_blank(span.start[0]))
        span = span_after(span, 1);
    return span;
}

struct span span_trim(struct span span)
{
    return span_trim_end(trim_start(span));
}

struct span span_take_word(struct span *rest)
{
    *rest = trim_start(*rest);
    struct span word = {rest->start, 0};
    while (word.length < rest->length && !is_blank(word.start[word.length]))
        word.length++;
    *rest = span_after(*rest, word.length);
    return word;
}

bool span_is(struct span span, const char *word)
{
    if (span.length != strlen(word))
        return false;
    for (size_t i = 0; i < span.length; i++)
        if (ascii_lower(span.start[i]) != ascii_lower(word[i]))
            return false;
    return true;
}

int span_find(struct span span, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (span_is(span, words[i]))
            return i;
    return -1;
}

bool span_number(struct span span, int decimals, uint32_t least, uint32_t most, uint32_t *number)
{
    uint64_t value = 0;
    bool after_point = false;
    for (size_t i = 0; i < span.length; i++) {
        const char c = span.start[i];
        if (c == '.' && !after_point && decimals > 0 && span.length > 1) {
            after_point = true;
            continue;
        }
        decimals -= after_point;
        if (!isdigit((unsigned char)c) || decimals < 0 || value > most)
            return false;
        value = value * 10 + (uint64_t)(c - '0');
    }
    for (; decimals > 0; decimals--)
        value *= 10;
    if (span.length == 0 || value < least || value > most)
        return false;
    *number = (uint32_t)value;
    return true;
}

bool span_hex(struct span span, uint64_t *number)
{
    char digits[17] = "";
    if (span.length == 0 || span.length >= sizeof digits)
        return false;
    memcpy(digits, span.start, span.length);
    *number = strtoull(digits, NULL, 16);
    return strspn(digits, "0123456789abcdefABCDEF") == span.length;
}

int span_quoted_length(struct span span)
{
    size_t length = span.length < 40 ? span.length : 40;
    while (length > 0 && length < span.length && (span.start[length] & 0xc0) == 0x80)
        length--;
    return (int)length;
}
