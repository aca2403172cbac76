#include "term/parser.h"

#include <string.h>

#include "base/text.h"
#include "input/codes.h"

enum {
    ESCAPE_PATIENCE_MS = 40,
    SEQUENCE_PATIENCE_MS = 1000,
    LARGEST_VALUE = 0xffffff,
    PASTE_BEGINS = 200,
    PASTE_ENDS = 201,
};

struct feed {
    struct parser *parser;
    input_sink *sink;
    void *context;
};

static void emit(const struct feed *feed, struct input input)
{
    const bool is_typing = input.kind == INPUT_KEY && input.motion != MOTION_RELEASE;
    struct parser *parser = feed->parser;
    if (parser->paste_broke_off && is_typing && input.code == CODE_CTRL + 'c')
        parser->pasting = false;
    if (is_typing || input.kind == INPUT_STATUS_REPLY)
        parser->paste_broke_off = !is_typing;
    if (!(parser->pasting && is_typing))
        feed->sink(feed->context, &input);
}

static void scan_text(const struct feed *feed, struct scanner *scanner, char byte)
{
    wchar_t character = 0;
    if (((unsigned char)byte & 0xc0) != 0x80)
        scanner->byte_count = 0;
    scanner->bytes[scanner->byte_count++] = byte;
    const int length = text_decode(scanner->bytes, scanner->byte_count, &character);
    if (length != TEXT_UNFINISHED)
        scanner->byte_count = 0;
    if (length > 0)
        emit(feed, decode_character((uint32_t)character));
}

static void scan_after_escape(const struct feed *feed, struct scanner *scanner, char byte)
{
    const bool on_time = scanner->state == SCAN_ESCAPE;
    *scanner = (struct scanner){.state = SCAN_TEXT};
    if (!on_time && (byte == '[' || byte == 'O'))
        emit(feed, (struct input){.kind = INPUT_NOT_ESCAPE});
    if (byte == '[')
        scanner->state = SCAN_CSI;
    else if (byte == 'O')
        scanner->state = SCAN_SS3;
    else if (on_time && (byte == 'P' || byte == ']' || byte == '_'))
        scanner->state = SCAN_STRING;
    else if (!on_time || byte != '\\') /* Alt with a key is that key; ESC \ ends a string */
        scan_text(feed, scanner, byte);
}

static void scan_parameter(struct scanner *scanner, char byte)
{
    if (byte == ';') {
        scanner->field++;
        scanner->part = 0;
    } else if (byte == ':') {
        scanner->part++;
    } else if (byte >= '<' && scanner->byte_count == 0) {
        scanner->sequence.marker = byte;
    } else if (byte < '0' || byte > '9') {
        scanner->spoiled = true;
    } else if (scanner->field < SEQUENCE_FIELDS && scanner->part < SEQUENCE_PARTS) {
        uint32_t *value = &scanner->sequence.values[scanner->field][scanner->part];
        *value = *value * 10 + (uint32_t)(byte - '0');
        if (*value > LARGEST_VALUE)
            *value = LARGEST_VALUE;
    }
    scanner->byte_count = 1;
}

/* True if the byte ends a sequence. */
static bool scan_sequence(struct scanner *scanner, char byte)
{
    const bool is_bare = scanner->state == SCAN_CSI && scanner->byte_count == 0;
    if (byte >= ' ' && byte < '@') {
        scan_parameter(scanner, byte);
        return false;
    }
    scanner->byte_count = 0;
    scanner->sequence.final = byte;
    scanner->state = SCAN_TEXT;
    if (is_bare && byte == '[')
        scanner->state = SCAN_CONSOLE_KEY;
    else if (is_bare && byte == 'M')
        scanner->state = SCAN_OLD_MOUSE;
    return scanner->state == SCAN_TEXT && !scanner->spoiled && byte >= '@' && byte <= '~';
}

/* Three bytes, each 32 more than its value. */
static void scan_old_mouse(const struct feed *feed, struct scanner *scanner, char byte)
{
    scanner->bytes[scanner->byte_count++] = (char)((unsigned char)byte - 32);
    if (scanner->byte_count < 3)
        return;
    const unsigned char *values = (const unsigned char *)scanner->bytes;
    emit(feed, decode_mouse(values[0], values[1], values[2], false));
    *scanner = (struct scanner){.state = SCAN_TEXT};
}

/* True if the byte completes the scanner's sequence. */
static bool scan(const struct feed *feed, struct scanner *scanner, char byte)
{
    if (byte == CODE_ESCAPE) {
        if (scanner->state == SCAN_ESCAPE)
            emit(feed, decode_character(CODE_ESCAPE));
        scanner->state = SCAN_ESCAPE;
        return false;
    }
    switch (scanner->state) {
    case SCAN_TEXT:
        scan_text(feed, scanner, byte);
        break;
    case SCAN_ESCAPE:
    case SCAN_LATE_ESCAPE:
        scan_after_escape(feed, scanner, byte);
        break;
    case SCAN_CSI:
    case SCAN_SS3:
        return scan_sequence(scanner, byte);
    case SCAN_CONSOLE_KEY:
        scanner->state = SCAN_TEXT;
        emit(feed, (struct input){.kind = INPUT_KEY, .code = byte == 'E' ? CODE_F5 : CODE_NONE});
        break;
    case SCAN_OLD_MOUSE:
        scan_old_mouse(feed, scanner, byte);
        break;
    case SCAN_STRING:
        if (byte == '\a')
            scanner->state = SCAN_TEXT;
        break;
    }
    return false;
}

static void finish_sequence(const struct feed *feed, const struct sequence *sequence)
{
    const uint32_t first = sequence->values[0][0];
    struct input input;
    if (sequence->final == '~' && (first == PASTE_BEGINS || first == PASTE_ENDS)) {
        feed->parser->pasting = first == PASTE_BEGINS;
        feed->parser->paste_broke_off = false;
    } else if (decode_sequence(sequence, &input)) {
        emit(feed, input);
    }
}

/* win32-input-mode wraps other input, such as replies, as key records with no virtual key. */
static void unwrap(const struct feed *feed, const struct sequence *record)
{
    struct scanner *inner = &feed->parser->inner;
    const uint32_t character = record->values[2][0];
    if (record->values[3][0] == 0)
        return;
    if (character >= 0x80)
        emit(feed, decode_character(character));
    else if (scan(feed, inner, (char)character))
        finish_sequence(feed, &inner->sequence);
}

void parser_feed(struct parser *parser, const char *bytes, size_t length, input_sink *sink,
                 void *context)
{
    const struct feed feed = {parser, sink, context};
    const struct sequence *sequence = &parser->outer.sequence;
    for (size_t i = 0; i < length; i++) {
        if (!scan(&feed, &parser->outer, bytes[i]))
            continue;
        if (sequence->final == '_' && sequence->values[0][0] == 0)
            unwrap(&feed, sequence);
        else
            finish_sequence(&feed, sequence);
    }
}

uint32_t parser_patience_ms(const struct parser *parser)
{
    const enum scan_state outer = parser->outer.state;
    const enum scan_state inner = parser->inner.state;
    if (parser->pasting)
        return parser->paste_broke_off && outer != SCAN_STRING ? 0 : SEQUENCE_PATIENCE_MS;
    /* Alt with P, ] or _ looks like the start of a string, and must not swallow later keys. */
    if (outer == SCAN_ESCAPE || outer == SCAN_STRING)
        return ESCAPE_PATIENCE_MS;
    return outer != SCAN_TEXT || inner != SCAN_TEXT ? SEQUENCE_PATIENCE_MS : 0;
}

void parser_time_out(struct parser *parser, input_sink *sink, void *context)
{
    if (parser->pasting) {
        /* Keep an unfinished sequence, which may be the paste's closing mark, but not a string. */
        parser->paste_broke_off = true;
        if (parser->outer.state == SCAN_STRING)
            parser->outer.state = SCAN_TEXT;
        return;
    }
    if (parser->outer.state != SCAN_ESCAPE) {
        memset(parser, 0, sizeof *parser);
        return;
    }
    parser->outer.state = SCAN_LATE_ESCAPE;
    emit(&(struct feed){parser, sink, context}, decode_character(CODE_ESCAPE));
}
