#include "promises.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "format/level_file.h"
#include "format/replay.h"

void broken_promise(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, condition);
    abort();
}

void require_printable(const char *text)
{
    const size_t length = strlen(text);
    REQUIRE(text_valid_length(text, length) == length);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        const bool is_c1_control = byte[0] == 0xc2 && byte[1] < 0xa0;
        REQUIRE(*byte >= ' ' && *byte != 0x7f && !is_c1_control);
    }
}

void require_sound_report(const struct diagnostics *report, struct span input, bool accepted)
{
    int32_t lines = 1;
    for (size_t i = 0; i < input.length; i++)
        lines += input.start[i] == '\n';
    REQUIRE(accepted == (report->errors == 0));
    struct place last = FILE_START;
    for (size_t i = 0; i < report->count; i++) {
        const struct place place = report->all[i].place;
        REQUIRE(place.line > last.line || (place.line == last.line && place.column >= last.column));
        REQUIRE(place.line <= lines && place.column >= 1);
        REQUIRE((size_t)place.column <= input.length + 1);
        REQUIRE(report->all[i].message[0] != '\0');
        require_printable(report->all[i].message);
        last = place;
    }
}

void require_same_tape(const struct tape *a, const struct tape *b)
{
    REQUIRE(a->ticks == b->ticks && a->count == b->count);
    for (size_t i = 0; i < a->count; i++)
        REQUIRE(a->stretches[i].keys == b->stretches[i].keys &&
                a->stretches[i].ticks == b->stretches[i].ticks);
}

const struct level *fixed_level(void)
{
    static struct level *level;
    if (!level) {
        struct diagnostics report = {0};
        level = level_parse(span_of("#\n"
                                    "#  @ *   E\n"
                                    "#^########\n"),
                            &report);
        REQUIRE(level && report.count == 0);
    }
    return level;
}

char *fixed_level_replay(const struct tape *tape, uint32_t most_gems)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    REQUIRE(stream);
    replay_write(stream, fixed_level(), tape, most_gems);
    REQUIRE(fclose(stream) == 0);
    return text;
}
