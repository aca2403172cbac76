#include "input/trust.h"

#include "base/numbers.h"
#include "input/codes.h"

enum {
    LARGEST_SCORE = 3
};

/* TRUST_MAX_KEYS if the key has no score. */
static size_t find(const struct trust *trust, uint32_t key)
{
    size_t place = 0;
    while (place < TRUST_MAX_KEYS && trust->keys[place].key != key)
        place++;
    return place;
}

void trust_note_release(struct trust *trust, uint32_t key, bool looks_real)
{
    size_t place = find(trust, key);
    if (place == TRUST_MAX_KEYS) {
        place = trust->next;
        trust->next = (place + 1) % TRUST_MAX_KEYS;
        trust->keys[place].key = key;
        trust->keys[place].score = 0;
    }
    trust->keys[place].score =
        clamp32(trust->keys[place].score + (looks_real ? 1 : -1), -LARGEST_SCORE, LARGEST_SCORE);
}

bool trust_believes(const struct trust *trust, const struct input *input)
{
    const size_t place = find(trust, input->key);
    /* Arrows are forgiven one false release, as some terminals report only theirs truly. */
    const int32_t least = input->code >= CODE_UP && input->code <= CODE_LEFT ? -1 : 0;
    return input->form != FORM_CHARACTER &&
           (place == TRUST_MAX_KEYS || trust->keys[place].score >= least);
}
