/* All text is held as UTF-8, whatever the locale. This decodes it and makes it safe to show. */
#ifndef WALLKICK_BASE_TEXT_H
#define WALLKICK_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <wchar.h>

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

enum {
    TEXT_UNFINISHED = -1, /* the bytes end inside a character */
    TEXT_INVALID = -2,
};

/* Decodes the first character. Returns its length in bytes, or one of the values above. */
int text_decode(const char *bytes, size_t length, wchar_t *character);

/* Writes one character as a string. */
void text_encode(char *out, size_t size, wchar_t character);

/*
 * Writes a number as a string, and returns its end. This is for what is written on every frame:
 * between frames printf leaves the processor's caches, and would be a tenth of the cost of each.
 */
char *text_put_number(char *out, uint32_t number, int least_digits);

/* Adds to the end of a string, as much as fits in its size. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Lower case for the letters on Latin-1, Greek and Cyrillic keyboards, in any locale. */
uint32_t text_fold_case(uint32_t character);

/* How many bytes from the start are ASCII, and how many are valid UTF-8. */
size_t text_ascii_length(const char *bytes, size_t length);
size_t text_valid_length(const char *bytes, size_t length);

size_t text_count_characters(const char *bytes, size_t length);

/* Includes the separators and direction overrides, which rearrange the text around them. */
bool text_is_control(wchar_t c);

/* Copies the whole characters that fit, with '?' for each control character or invalid byte. */
void text_clean(char *out, size_t size, const char *bytes, size_t length);

#endif
