/* The "key: value" lines of levels, replays and settings. */
#ifndef WALLKICK_FORMAT_HEADER_H
#define WALLKICK_FORMAT_HEADER_H

#include "base/lines.h"

enum {
    HEADER_MAX_KEYS = 48
};

struct field {
    struct line line;
    struct span key, value;
};

/* The keys that a format knows, and the line that gave each. */
struct header {
    const char *const *keys; /* ends with NULL */
    int32_t given_on[HEADER_MAX_KEYS];
};

/* False if the line does not have the form of a field. */
bool header_split(const struct line *line, struct field *field);

/* The key's position in the header's list, or -1, with an error, if it is unknown or repeated. */
int header_claim(struct header *header, const struct field *field);

/* The choice that is within two letters of what was typed, or NULL. */
const char *header_likely_meant(struct span typed, const char *const *choices);

/* The word's position in the list, or -1, with an error that suggests what was meant. */
int header_choose(const struct field *field, struct span word, const char *what,
                  const char *const *choices);

static inline struct place field_place(const struct field *field, struct span part)
{
    return line_place(&field->line, part.start);
}

/* Reports a mistake at a part of the field, such as its key or one word of its value. */
#define field_error(field, part, ...) line_error(&(field)->line, (part).start, __VA_ARGS__)

#endif
