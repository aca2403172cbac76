/* Bytes that grow. A zeroed buffer is empty; once changed, it always ends in a NUL. */
#ifndef WALLKICK_TESTS_BUFFER_H
#define WALLKICK_TESTS_BUFFER_H

#include <stddef.h>

struct buffer {
    char *bytes;
    size_t length, capacity;
};

void buffer_add(struct buffer *buffer, const char *bytes, size_t length);
void buffer_repeat(struct buffer *buffer, const char *text, size_t times);

/* Makes room past the end and returns the end. Follow it with buffer_keep. */
char *buffer_reserve(struct buffer *buffer, size_t room);
void buffer_keep(struct buffer *buffer, size_t length);

/* Removes bytes from the front. */
void buffer_drop(struct buffer *buffer, size_t length);

void buffer_free(struct buffer *buffer);

#endif
