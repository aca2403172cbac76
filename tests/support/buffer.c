#include "buffer.h"

#include <stdlib.h>
#include <string.h>

#include "must.h"

char *buffer_reserve(struct buffer *buffer, size_t room)
{
    if (!buffer->bytes || buffer->length + room >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + room + 1);
        char *grown = realloc(buffer->bytes, buffer->capacity);
        must(grown != NULL, "grow a buffer");
        buffer->bytes = grown;
    }
    return buffer->bytes + buffer->length;
}

void buffer_keep(struct buffer *buffer, size_t length)
{
    buffer->length = length;
    *buffer_reserve(buffer, 0) = '\0';
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t length)
{
    memcpy(buffer_reserve(buffer, length), bytes, length);
    buffer_keep(buffer, buffer->length + length);
}

void buffer_repeat(struct buffer *buffer, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++)
        buffer_add(buffer, text, strlen(text));
}

void buffer_drop(struct buffer *buffer, size_t length)
{
    memmove(buffer->bytes, buffer->bytes + length, buffer->length - length);
    buffer_keep(buffer, buffer->length - length);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
