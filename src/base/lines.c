#include "base/lines.h"

#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

enum disguise {
    AS_SPACE,
    AS_NOTHING,
    AS_SPELLING, /* kept inside an emoji or a Persian word, but dropped after ASCII */
};

/* Each range is in UTF-8, and its ends differ in the last byte only. */
static const struct invisible {
    const char *first, *last;
    enum disguise disguise;
} invisibles[] = {
    {"\xc2\xa0", "\xc2\xa0", AS_SPACE},            /* no-break space */
    {"\xc2\xad", "\xc2\xad", AS_NOTHING},          /* soft hyphen */
    {"\xe2\x80\x80", "\xe2\x80\x8a", AS_SPACE},    /* en, em, figure and thin spaces */
    {"\xe2\x80\x8b", "\xe2\x80\x8b", AS_NOTHING},  /* zero-width space */
    {"\xe2\x80\x8c", "\xe2\x80\x8d", AS_SPELLING}, /* non-joiner and joiner */
    {"\xe2\x80\x8e", "\xe2\x80\x8f", AS_NOTHING},  /* direction marks */
    // NOLINTNEXTLINE(misc-misleading-bidirectional): as escapes, they cannot mislead a reader
    {"\xe2\x80\xaa", "\xe2\x80\xae", AS_NOTHING},  /* direction embeddings and overrides */
    {"\xe2\x80\xaf", "\xe2\x80\xaf", AS_SPACE},    /* narrow no-break space */
    {"\xe2\x81\x9f", "\xe2\x81\x9f", AS_SPACE},    /* mathematical space */
    {"\xe2\x81\xa0", "\xe2\x81\xa9", AS_NOTHING},  /* word joiner, direction isolates */
    {"\xef\xb8\x80", "\xef\xb8\x8f", AS_SPELLING}, /* variation selectors */
    {"\xef\xbb\xbf", "\xef\xbb\xbf", AS_NOTHING},  /* byte order mark */
};

static const struct invisible *invisible_at(struct span text)
{
    for (size_t i = 0; (unsigned char)text.start[0] >= 0xc2 && i < COUNT_OF(invisibles); i++) {
        const struct invisible *range = &invisibles[i];
        if (range->first[0] != text.start[0])
            continue;
        const size_t length = strlen(range->first);
        if (length <= text.length && memcmp(text.start, range->first, length) >= 0 &&
            memcmp(text.start, range->last, length) <= 0)
            return range;
    }
    return NULL;
}

static size_t remove_invisibles(char *bytes, size_t length)
{
    size_t kept = text_ascii_length(bytes, length);
    for (size_t at = kept; at < length;) {
        const struct invisible *found = invisible_at((struct span){bytes + at, length - at});
        if (!found || (found->disguise == AS_SPELLING && kept > 0 &&
                       (unsigned char)bytes[kept - 1] >= 0x80)) {
            bytes[kept++] = bytes[at++];
            continue;
        }
        if (found->disguise == AS_SPACE)
            bytes[kept++] = ' ';
        at += strlen(found->first);
    }
    return kept;
}

/*
 * Turns each carriage return into a line feed, or drops it if a line feed is next to it. Blanks
 * between it and a following line feed are ignored, as a file converted to CRLF twice may have
 * them.
 */
static size_t unify_line_ends(char *bytes, size_t length)
{
    size_t start = length; /* the text is rebuilt backwards, from its end */
    bool before_line_feed = false;
    for (size_t at = length; at-- > 0;) {
        char byte = bytes[at];
        if (byte != '\r' && byte != ' ' && byte != '\t')
            before_line_feed = byte == '\n';
        if (byte == '\r' && (before_line_feed || (at > 0 && bytes[at - 1] == '\n')))
            continue;
        if (byte == '\r')
            byte = '\n';
        bytes[--start] = byte;
    }
    memmove(bytes, bytes + start, length - start);
    return length - start;
}

size_t lines_tidy(char *bytes, size_t length)
{
    length = remove_invisibles(bytes, length);
    return memchr(bytes, '\r', length) ? unify_line_ends(bytes, length) : length;
}

static bool starts_with(struct span text, const char *start)
{
    for (size_t i = 0; start[i]; i++)
        if (i == text.length || ascii_lower(text.start[i]) != ascii_lower(start[i]))
            return false;
    return true;
}

#define ARCHIVE "an archive; unpack it, and give the folder or a file from it"
#define DOCUMENT "a word processor's document; save it as plain text in UTF-8"
#define WIDE_TEXT "UTF-16 or UTF-32 text; save it as UTF-8"

/* What the file is and what to do about it, or NULL if it may be plain text. */
static const char *other_kind(struct span file)
{
    static const struct {
        const char *start, *kind;
    } kinds[] = {
        {"PK\3\4", "a zip archive; unpack it, and give the folder or a file from it"},
        {"\x1f\x8b", ARCHIVE},
        {"BZh9", ARCHIVE},
        {"\xfd"
         "7zXZ",
         ARCHIVE},
        {"\x28\xb5\x2f\xfd", ARCHIVE},
        {"7z\xbc\xaf", ARCHIVE},
        {"Rar!\x1a", ARCHIVE},
        {"\xd0\xcf\x11\xe0", DOCUMENT},
        {"{\\rtf", DOCUMENT},
        {"%PDF-", "a PDF document; copy its text into a plain text file"},
        {"<!DOCTYPE html", "a web page; download the raw file instead"},
        {"<html", "a web page; download the raw file instead"},
        {"\xff\xfe", WIDE_TEXT},
        {"\xfe\xff", WIDE_TEXT},
    };
    const size_t head = file.length < 1024 ? file.length : 1024;
    const char *nul = memchr(file.start, '\0', file.length);
    /* Word and LibreOffice save zip archives. The name of the first part gives them away. */
    if (nul && (memmem(file.start, head, "[Content_Types]", 15) ||
                memmem(file.start, head, "_rels/.rels", 11) ||
                memmem(file.start, head, "opendocument", 12)))
        return DOCUMENT;
    const struct span trimmed = span_trim(file);
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (starts_with(trimmed, kinds[i].start))
            return kinds[i].kind;
    if (!nul)
        return NULL;
    if (memmem(file.start, head, "ustar", 5))
        return ARCHIVE;
    return nul < file.start + 3
               ? "not UTF-8 text: it has NUL bytes, as UTF-16 does; save it as UTF-8"
               : "not a text file: it has NUL bytes";
}

bool line_is_fence(const struct line *line)
{
    const struct span text = span_trim(line->text);
    /* Tildes are also a level's scenery, so they are a fence only as three, with at most a word. */
    bool is_tildes = starts_with(text, "~~~");
    for (size_t i = 3; is_tildes && i < text.length; i++)
        is_tildes = ascii_is_letter(text.start[i]) || (i == 3 && text.start[i] == ' ');
    return is_tildes || (starts_with(text, "```") && !memchr(text.start, ':', text.length) &&
                         !memchr(text.start, '#', text.length));
}

struct line lines_next_with_text(struct lines *lines)
{
    struct line line = {span_of(""), 0, lines->diagnostics};
    while (lines_next(lines, &line) && line.text.length == 0)
        continue;
    return line;
}

static void skip_fences(struct lines *lines)
{
    struct lines ahead = *lines;
    const struct line line = lines_next_with_text(&ahead);
    if (line_is_fence(&line))
        *lines = ahead;

    const char *text = lines->rest.start;
    size_t end = lines->rest.length;
    while (end > 0 && strchr(" \t\r\n", text[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && text[start - 1] != '\n')
        start--;
    if (line_is_fence(&(struct line){.text = {text + start, end - start}}))
        lines->rest.length = start;
}

bool lines_open(struct lines *lines, struct span file, struct diagnostics *diagnostics)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const char *kind = other_kind(file);
    if (kind) {
        diagnostics_error(diagnostics, FILE_START, "this is %s", kind);
        return false;
    }
    if (starts_with(file, byte_order_mark))
        file = span_after(file, strlen(byte_order_mark));
    *lines = (struct lines){file, 0, diagnostics};
    skip_fences(lines);
    return true;
}

bool lines_next(struct lines *lines, struct line *line)
{
    const struct span rest = lines->rest;
    if (rest.length == 0)
        return false;
    const char *end = memchr(rest.start, '\n', rest.length);
    const size_t length = end ? (size_t)(end - rest.start) : rest.length;
    struct span text = {rest.start, length};
    while (text.length >= 8 && memcmp(text.start + text.length - 8, "        ", 8) == 0)
        text.length -= 8; /* a map's rows are often padded to its full width */
    *line = (struct line){span_trim_end(text), ++lines->number, lines->diagnostics};
    lines->rest = span_after(rest, end ? length + 1 : length);
    return true;
}

bool line_check(const struct line *line)
{
    const struct span text = line->text;
    const size_t valid = text_valid_length(text.start, text.length);
    if (valid < text.length)
        line_error(line, text.start + valid, "not UTF-8 (byte 0x%02X); save the file as UTF-8",
                   (unsigned char)text.start[valid]);
    else if (line_is_fence(line))
        line_error(line, span_trim(text).start,
                   "a Markdown fence with text on both sides; keep only what is fenced");
    else
        return true;
    return false;
}

bool line_says_nothing(const struct line *line)
{
    return line->text.length == 0 || span_trim(line->text).start[0] == ';';
}

struct place line_place(const struct line *line, const char *at)
{
    const size_t before = text_count_characters(line->text.start, (size_t)(at - line->text.start));
    return (struct place){line->number, (int32_t)before + 1};
}
