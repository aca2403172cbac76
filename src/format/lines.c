#include "format/lines.h"

#include <string.h>

#include "core/text.h"

bool lines_open(struct lines *lines, struct span file, struct diagnostics *diagnostics)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const size_t mark_length = sizeof byte_order_mark - 1;
    if (memchr(file.start, '\0', file.length)) {
        diagnostics_error(diagnostics, FILE_START,
                          "not UTF-8 text: it has NUL bytes, as UTF-16 does; save it as UTF-8");
        return false;
    }
    if (file.length >= mark_length && memcmp(file.start, byte_order_mark, mark_length) == 0)
        file = span_after(file, mark_length);
    *lines = (struct lines){file, 0};
    return true;
}

bool lines_next(struct lines *lines, struct line *line)
{
    const struct span rest = lines->rest;
    if (rest.length == 0)
        return false;
    const char *end = memchr(rest.start, '\n', rest.length);
    const size_t length = end ? (size_t)(end - rest.start) : rest.length;
    *line = (struct line){span_trim_end((struct span){rest.start, length}), ++lines->number};
    lines->rest = span_after(rest, end ? length + 1 : length);
    return true;
}

bool line_check(const struct line *line, struct diagnostics *diagnostics)
{
    const struct span text = line->text;
    const size_t valid = text_valid_length(text.start, text.length);
    const char *carriage_return = memchr(text.start, '\r', text.length);
    if (valid < text.length)
        diagnostics_error(diagnostics, line_place(line, text.start + valid),
                          "not UTF-8 (byte 0x%02X); save the file as UTF-8",
                          (unsigned char)text.start[valid]);
    else if (carriage_return)
        diagnostics_error(diagnostics, line_place(line, carriage_return),
                          "carriage return inside a line; save the file with LF or CRLF line ends");
    return valid == text.length && !carriage_return;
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
