/* What a complete character or control sequence from the terminal means. */
#ifndef WALLKICK_TERM_DECODE_H
#define WALLKICK_TERM_DECODE_H

#include "input/input.h"

enum {
    SEQUENCE_FIELDS = 6,
    SEQUENCE_PARTS = 3,
};

/* CSI, an optional marker, fields split by ';' with parts split by ':', and a final byte. */
struct sequence {
    char marker;
    char final;
    uint32_t values[SEQUENCE_FIELDS][SEQUENCE_PARTS]; /* 0 where left out */
};

struct input decode_character(uint32_t character);

/* False if it means nothing to the game. */
bool decode_sequence(const struct sequence *sequence, struct input *input);

/* Takes the button code and the place, from 1, as both mouse encodings give them. */
struct input decode_mouse(uint32_t button, uint32_t column, uint32_t row, bool released);

/* The Latin key in the same place as a Cyrillic, Greek, Hebrew or Korean letter, or the code. */
uint32_t decode_place_of(uint32_t code);

#endif
