#include "base/text.h"

#include <arpa/inet.h>
#include <errno.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"

/*
 * The iconv of glibc, musl, FreeBSD and macOS each know this name for 32-bit big-endian code
 * points. WCHAR_T is not portable, and follows the locale on macOS; for UTF-32, glibc loads a
 * module.
 */
#define WIDE "UCS-4BE"

/* Converts until the input or the room runs out. Returns the bytes used; errno says why. */
static size_t convert(bool to_wide, const void *in, size_t length, void *out, size_t room)
{
    iconv_t converter = to_wide ? iconv_open(WIDE, "UTF-8") : iconv_open("UTF-8", WIDE);
    if ((intptr_t)converter == -1)
        return 0;
    char *from = (char *)in;
    char *to = out;
    size_t left = length;
    const int reason = iconv(converter, &from, &left, &to, &room) == (size_t)-1 ? errno : 0;
    iconv_close(converter);
    errno = reason;
    return length - left;
}

int text_decode(const char *bytes, size_t length, wchar_t *character)
{
    if ((unsigned char)bytes[0] < 0x80) {
        *character = (unsigned char)bytes[0];
        return 1;
    }
    uint32_t wide = 0;
    const size_t used = convert(true, bytes, length < 4 ? length : 4, &wide, sizeof wide);
    if (used > 0) {
        *character = (wchar_t)ntohl(wide);
        return (int)used;
    }
    return errno == EINVAL && length < 4 ? TEXT_UNFINISHED : TEXT_INVALID;
}

void text_encode(char *out, size_t size, wchar_t character)
{
    const uint32_t wide = htonl((uint32_t)character);
    memset(out, 0, size);
    if (character < 0x80)
        *out = (char)character;
    else
        convert(false, &wide, sizeof wide, out, size - 1);
}

char *text_put_number(char *out, uint32_t number, int least_digits)
{
    int digits = 1;
    for (uint32_t rest = number; rest >= 10 || digits < least_digits; rest /= 10)
        digits++;
    for (int i = digits; i-- > 0; number /= 10)
        out[i] = (char)('0' + number % 10);
    out[digits] = '\0';
    return out + digits;
}

void text_append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list values;
    va_start(values, format);
    vsnprintf(text + used, size - used, format, values);
    va_end(values);
}

uint32_t text_fold_case(uint32_t character)
{
    static const struct {
        uint32_t first, last, offset;
    } capitals[] = {{'A', 'Z', 32},     {0xc0, 0xd6, 32},   {0xd8, 0xde, 32},
                    {0x391, 0x3a9, 32}, {0x400, 0x40f, 80}, {0x410, 0x42f, 32}};
    for (size_t i = 0; i < COUNT_OF(capitals); i++)
        if (character >= capitals[i].first && character <= capitals[i].last)
            return character + capitals[i].offset;
    return character;
}

/* Nearly all of any file is ASCII, so this looks at eight bytes at a time while it can. */
size_t text_ascii_length(const char *bytes, size_t length)
{
    size_t at = 0;
    for (uint64_t eight; at + sizeof eight <= length; at += sizeof eight) {
        memcpy(&eight, bytes + at, sizeof eight);
        if (eight & UINT64_C(0x8080808080808080))
            break;
    }
    while (at < length && (unsigned char)bytes[at] < 0x80)
        at++;
    return at;
}

size_t text_valid_length(const char *bytes, size_t length)
{
    uint32_t scratch[2048];
    size_t used = 1;
    /* Opening a converter costs far more than reading a line, and most lines need none. */
    size_t valid = text_ascii_length(bytes, length);
    while (valid < length && used > 0) {
        const size_t left = length - valid;
        used = convert(true, bytes + valid, left < COUNT_OF(scratch) ? left : COUNT_OF(scratch),
                       scratch, sizeof scratch);
        valid += used;
    }
    return valid;
}

size_t text_count_characters(const char *bytes, size_t length)
{
    size_t count = text_ascii_length(bytes, length);
    for (size_t i = count; i < length; i++)
        count += ((unsigned char)bytes[i] & 0xc0) != 0x80;
    return count;
}

bool text_is_control(wchar_t c)
{
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069) || c > 0x10ffff;
}

void text_clean(char *out, size_t size, const char *bytes, size_t length)
{
    size_t written = 0;
    for (size_t at = 0; at < length;) {
        wchar_t character = 0;
        const int decoded = text_decode(bytes + at, length - at, &character);
        const size_t used = decoded > 0 ? (size_t)decoded : 1;
        const bool keep = decoded > 0 && !text_is_control(character);
        const size_t needed = keep ? used : 1;
        if (written + needed >= size)
            break;
        if (keep)
            memcpy(out + written, bytes + at, used);
        else
            out[written] = character == '\t' ? ' ' : '?';
        written += needed;
        at += used;
    }
    out[written] = '\0';
}
