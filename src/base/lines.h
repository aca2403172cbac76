/* Splits any of the game's files into lines, so that all forgive the same ways of saving them. */
#ifndef WALLKICK_BASE_LINES_H
#define WALLKICK_BASE_LINES_H

#include "base/diagnostics.h"
#include "base/span.h"

struct line {
    struct span text; /* without its trailing blanks and line end */
    int32_t number;
    struct diagnostics *diagnostics; /* of its file */
};

struct lines {
    struct span rest;
    int32_t number;
    struct diagnostics *diagnostics;
};

/*
 * Undoes, in place, the invisible changes that come of copying text from a web page or another
 * system. Every kind of space becomes a plain one, zero-width characters are removed, and lines end
 * in a line feed. Returns the new length, which is never greater.
 */
size_t lines_tidy(char *bytes, size_t length);

/*
 * Skips a byte order mark, and a Markdown fence around the whole text. False, with an error, if
 * this is not a plain text file at all.
 */
bool lines_open(struct lines *lines, struct span file, struct diagnostics *diagnostics);

bool lines_next(struct lines *lines, struct line *line);

/* Skips blank lines. The result is empty at the end of the file. */
struct line lines_next_with_text(struct lines *lines);

/* False, with an error, if the line is not UTF-8 or is a stray Markdown fence. */
bool line_check(const struct line *line);

bool line_is_fence(const struct line *line);

/* Blank, or a ';' comment. */
bool line_says_nothing(const struct line *line);

struct place line_place(const struct line *line, const char *at);

#define line_error(line, at, ...)                                                                  \
    diagnostics_error((line)->diagnostics, line_place(line, at), __VA_ARGS__)

#endif
