/* A piece of a file's text, and the words and numbers in it. */
#ifndef WALLKICK_BASE_SPAN_H
#define WALLKICK_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct span {
    const char *start;
    size_t length;
};

/* The arguments for "%.*s", cut short so that a message has room for its advice. */
#define SPAN_QUOTED(span) span_quoted_length(span), (span).start

struct span span_of(const char *text);

/* What follows the first count bytes. */
struct span span_after(struct span span, size_t count);

struct span span_trim_end(struct span span);
struct span span_trim(struct span span);

/* Takes the next blank-separated word off the front. It is empty at the end. */
struct span span_take_word(struct span *rest);

/* Ignores the case of ASCII letters. */
bool span_is(struct span span, const char *word);

/* The position of the span in a list that ends with NULL, or -1. */
int span_find(struct span span, const char *const *words);

/* Reads an unsigned decimal, scaled to a whole number: "1.5" with 2 decimals gives 150. */
bool span_number(struct span span, int decimals, uint32_t least, uint32_t most, uint32_t *number);

bool span_hex(struct span span, uint64_t *number);

int span_quoted_length(struct span span);

/* Unlike tolower and isalpha, these do not vary with the locale. */
static inline char ascii_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

static inline bool ascii_is_letter(char c)
{
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

#endif
