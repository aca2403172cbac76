/* Which key does what, and what settings and hints call them. */
#ifndef WALLKICK_INPUT_KEYMAP_H
#define WALLKICK_INPUT_KEYMAP_H

#include "input/actions.h"

enum {
    KEYMAP_MAX_CHOSEN = 128,
    KEY_NAME_SIZE = 12,
};

struct binding {
    uint32_t code;
    enum action action;
};

/* The player's own bindings. They replace an action's letters, but not its arrow, Space or Esc. */
struct keymap {
    struct binding chosen[KEYMAP_MAX_CHOSEN];
    size_t count;
};

enum action keymap_action(const struct keymap *keymap, uint32_t code);

/* Gives an action this key in place of its letters. CODE_NONE gives it its defaults back. */
void keymap_choose(struct keymap *keymap, enum action action, uint32_t code);

/* The action's nth key, from 0, or CODE_NONE. */
uint32_t keymap_key(const struct keymap *keymap, enum action action, size_t nth);

/* A character or a name such as "space", or CODE_NONE. */
uint32_t keymap_parse_key(struct span name);

struct key_name {
    char text[KEY_NAME_SIZE];
};

struct key_name keymap_name_key(uint32_t code);

/* The action's first few keys, each followed by a space. */
void keymap_name_keys(const struct keymap *keymap, enum action action, char *out, size_t size);

/* Copies text, putting the name of the action's first key for each "{action}". */
void keymap_expand(const struct keymap *keymap, char *out, size_t size, struct span text);

#endif
