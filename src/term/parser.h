/*
 * Cuts the terminal's bytes, however they are split across reads, into inputs: plain keys, the
 * kitty keyboard protocol, win32-input-mode, focus, mouse and replies. Pasted text is dropped.
 *
 * A paste lasts until its closing mark, however long the link stalls. Should that mark be lost,
 * Ctrl-C is the way out: it counts if it is the first key after a break in the pasted text.
 */
#ifndef WALLKICK_TERM_PARSER_H
#define WALLKICK_TERM_PARSER_H

#include <stddef.h>

#include "term/decode.h"

enum scan_state {
    SCAN_TEXT,
    SCAN_ESCAPE,
    SCAN_LATE_ESCAPE, /* already reported as the Esc key, but the rest may only be slow */
    SCAN_CSI,
    SCAN_SS3,
    SCAN_CONSOLE_KEY, /* the Linux console's CSI [ letter */
    SCAN_OLD_MOUSE,
    SCAN_STRING,
};

struct scanner {
    enum scan_state state;
    struct sequence sequence;
    size_t field, part;
    bool spoiled; /* the sequence is none that the game knows */
    char bytes[4];
    size_t byte_count;
};

/* All zero is ready to use. */
struct parser {
    struct scanner outer;
    struct scanner inner; /* for bytes that win32-input-mode has wrapped as keys */
    bool pasting;
    bool paste_broke_off; /* a silence or a reply has come since its last character */
};

void parser_feed(struct parser *parser, const char *bytes, size_t length, input_sink *sink,
                 void *context);

/* How long a silence must last before parser_time_out is due, or 0 if nothing waits. */
uint32_t parser_patience_ms(const struct parser *parser);

void parser_time_out(struct parser *parser, input_sink *sink, void *context);

#endif
