#include "format/replay.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/file.h"
#include "base/numbers.h"
#include "base/text.h"
#include "core/step.h"
#include "format/header.h"

/* In the order of their bits. */
static const char key_letters[] = "LRDJ";

enum field_key {
    FIELD_LEVEL,
    FIELD_FINGERPRINT,
    FIELD_CHECK,
    FIELD_MOST_GEMS,
};

static const char *const field_keys[] = {"level", "fingerprint", "check", "most-gems", NULL};

static uint32_t digest(const struct state *state)
{
    const struct player *player = &state->player;
    const int32_t facts[] = {player->x,  player->y,   player->vx,
                             player->vy, player->won, state->progress.gem_count};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        hash = hash_mix(hash, (uint32_t)facts[i]);
    return (uint32_t)hash;
}

static bool read_version(struct span rest, uint32_t *version)
{
    return span_is(span_take_word(&rest), "wallkick") && span_is(span_take_word(&rest), "replay") &&
           span_number(span_trim(rest), 0, 1, UINT16_MAX, version);
}

static void read_check(struct replay *replay, const struct field *field)
{
    struct replay_check check = {.line = field->line.number};
    const size_t count = replay->check_count;
    const uint32_t least = count > 0 ? replay->checks[count - 1].tick + 1 : 1;
    struct span rest = field->value;
    uint64_t value;
    if (!span_number(span_take_word(&rest), 0, least, TAPE_MAX_TICKS, &check.tick) ||
        !span_hex(span_trim(rest), &value) || value > UINT32_MAX) {
        field_error(field, field->value,
                    "a check is a tick, later than the last check's, and 8 hex digits");
        return;
    }
    check.digest = (uint32_t)value;
    if (ARRAY_MAKE_ROOM(replay->checks, count))
        replay->checks[replay->check_count++] = check;
    else
        diagnostics_out_of_memory(field->line.diagnostics);
}

static void read_field(struct replay *replay, struct header *header, const struct field *field)
{
    const struct span value = field->value;
    header->given_on[FIELD_CHECK] = 0; /* the one key that repeats */
    switch (header_claim(header, field)) {
    case FIELD_LEVEL:
        text_clean(replay->level_title, sizeof replay->level_title, value.start, value.length);
        break;
    case FIELD_FINGERPRINT:
        replay->fingerprint_line = field->line.number;
        if (!span_hex(value, &replay->fingerprint))
            field_error(field, value, "expected 16 hex digits");
        break;
    case FIELD_CHECK:
        read_check(replay, field);
        break;
    case FIELD_MOST_GEMS:
        if (!span_number(value, 0, 0, LEVEL_MAX_GEMS, &replay->most_gems))
            field_error(field, value, "expected a number of gems");
        break;
    default:
        break;
    }
}

static bool read_keys(struct span text, uint8_t *keys)
{
    *keys = 0;
    if (span_is(text, "-"))
        return true;
    for (size_t i = 0; i < text.length; i++) {
        size_t bit = 0;
        while (key_letters[bit] && ascii_lower(key_letters[bit]) != ascii_lower(text.start[i]))
            bit++;
        if (key_letters[bit])
            *keys |= (uint8_t)(1 << bit);
        else if (text.start[i] != ' ')
            return false;
    }
    return *keys != 0;
}

static void read_stretch(struct tape *tape, const struct line *line)
{
    struct span rest = line->text;
    const struct span count = span_take_word(&rest);
    uint32_t ticks;
    uint8_t keys;
    rest = span_trim(rest);
    if (!span_number(count, 0, 1, TAPE_MAX_TICKS, &ticks))
        line_error(line, count.start,
                   "expected a count of ticks from 1 to the limit of %d, not '%.*s'",
                   TAPE_MAX_TICKS, SPAN_QUOTED(count));
    else if (!read_keys(rest, &keys))
        line_error(line, rest.start,
                   "expected keys from L, R, D and J, or '-' for none, not '%.*s'",
                   SPAN_QUOTED(rest));
    else if (ticks > TAPE_MAX_TICKS - tape->ticks)
        line_error(line, count.start, "the replay is over the limit of %d ticks (%d hours)",
                   TAPE_MAX_TICKS, TAPE_MAX_HOURS);
    else if (!tape_append(tape, keys, ticks))
        diagnostics_out_of_memory(line->diagnostics);
}

bool replay_parse(struct span text, struct replay *replay, struct diagnostics *diagnostics)
{
    struct header header = {.keys = field_keys};
    struct lines lines;
    uint32_t version;
    *replay = (struct replay){0};
    if (!lines_open(&lines, text, diagnostics))
        return false;
    struct line line = lines_next_with_text(&lines);
    if (!line_check(&line))
        return false;
    if (!read_version(line.text, &version)) {
        diagnostics_error(diagnostics, FILE_START,
                          "not a replay; its first line must be 'wallkick replay %d'",
                          REPLAY_VERSION);
        return false;
    }
    if (version > REPLAY_VERSION) {
        diagnostics_error(diagnostics, FILE_START, "a version %u replay needs a newer wallkick",
                          (unsigned)version);
        replay->too_new = true;
        return false;
    }
    while (diagnostics->left_out == 0 && lines_next(&lines, &line)) {
        struct field field;
        if (line_says_nothing(&line))
            continue;
        if (!header_split(&line, &field))
            read_stretch(&replay->tape, &line);
        else if (line_check(&line))
            read_field(replay, &header, &field);
    }
    if (diagnostics->errors > 0)
        replay_free(replay);
    return diagnostics->errors == 0;
}

bool replay_load(const char *path, struct replay *replay, struct diagnostics *diagnostics)
{
    struct file file;
    *replay = (struct replay){0};
    if (!file_read(path, &file, diagnostics))
        return false;
    const bool valid = replay_parse(file_span(file), replay, diagnostics);
    free(file.bytes);
    return valid;
}

bool replay_is_one(struct span text)
{
    struct lines lines;
    uint32_t version;
    return lines_open(&lines, text, DIAGNOSTICS_IGNORED) &&
           read_version(lines_next_with_text(&lines).text, &version);
}

bool replay_verify(const struct replay *replay, const struct level *level, struct state *state,
                   struct diagnostics *diagnostics)
{
    struct playback playback = {.tape = replay->tape};
    size_t passed = 0;
    step_begin(level, state);
    while (playback_step(&playback, level, state)) {
        if (passed < replay->check_count && replay->checks[passed].tick == state->progress.ticks &&
            replay->checks[passed].digest == digest(state))
            passed++;
    }
    if (replay->fingerprint_line != 0 && replay->fingerprint != level->fingerprint)
        diagnostics_warning(diagnostics, (struct place){replay->fingerprint_line, 1},
                            "recorded on another level, or another version of it%s%s",
                            replay->level_title[0] ? ": " : "", replay->level_title);
    else if (passed < replay->check_count)
        diagnostics_warning(diagnostics, (struct place){replay->checks[passed].line, 1},
                            "the run has drifted from the recording by tick %u",
                            (unsigned)replay->checks[passed].tick);
    else
        return true;
    return false;
}

void replay_spell_keys(char out[static 5], uint8_t keys)
{
    size_t length = 0;
    for (size_t bit = 0; key_letters[bit]; bit++)
        if (keys >> bit & 1)
            out[length++] = key_letters[bit];
    if (length == 0)
        out[length++] = '-';
    out[length] = '\0';
}

/* One check every two seconds, or fewer in a long run, and one at the end. */
static void write_checks(FILE *stream, const struct level *level, const struct tape *tape)
{
    const uint32_t interval = 2 * TICKS_PER_SECOND * (1 + tape->ticks / (120 * TICKS_PER_SECOND));
    struct playback playback = {.tape = *tape};
    struct state state;
    step_begin(level, &state);
    while (playback_step(&playback, level, &state)) {
        const uint32_t tick = state.progress.ticks;
        if (tick % interval == 0 || tick == tape->ticks || state.player.won)
            fprintf(stream, "check: %" PRIu32 " %08" PRIx32 "\n", tick, digest(&state));
    }
}

struct replay_source {
    const char *title;
    uint64_t fingerprint;
    const struct tape *tape;
    const struct level *level; /* on which the checks are made, or NULL for none */
    uint32_t most_gems;
};

static void write_source(FILE *stream, const void *data)
{
    const struct replay_source *source = data;
    const struct tape *tape = source->tape;
    fprintf(stream, "wallkick replay %d\nlevel: %s\nfingerprint: %016" PRIx64 "\n", REPLAY_VERSION,
            source->title, source->fingerprint);
    if (source->most_gems > 0)
        fprintf(stream, "most-gems: %" PRIu32 "\n", source->most_gems);
    if (source->level)
        write_checks(stream, source->level, tape);
    for (size_t i = 0; i < tape->count; i++) {
        char keys[5];
        replay_spell_keys(keys, tape->stretches[i].keys);
        fprintf(stream, "%" PRIu32 " %s\n", tape->stretches[i].ticks, keys);
    }
}

void replay_write(FILE *stream, const struct level *level, const struct tape *tape,
                  uint32_t most_gems)
{
    write_source(stream,
                 &(struct replay_source){level->title, level->fingerprint, tape, level, most_gems});
}

int replay_save(const char *path, const struct level *level, const struct tape *tape,
                uint32_t most_gems)
{
    const struct replay_source source = {level->title, level->fingerprint, tape, level, most_gems};
    return file_replace(path, write_source, &source);
}

int replay_save_unchecked(const char *path, const char *title, uint64_t fingerprint,
                          const struct tape *tape)
{
    return file_replace(path, write_source,
                        &(struct replay_source){title, fingerprint, tape, NULL, 0});
}

void replay_free(struct replay *replay)
{
    tape_free(&replay->tape);
    free(replay->checks);
    *replay = (struct replay){0};
}
