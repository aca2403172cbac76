/* Who is playing: a local player, one with a name, or a guest who is known by an SSH key. */
#ifndef WALLKICK_CLI_VISIT_H
#define WALLKICK_CLI_VISIT_H

#include "cli/options.h"
#include "ui/session.h"

struct visit {
    char key[HOST_KEY_SIZE];
    bool needs_name;
};

/* Chooses the store and takes a seat. False, after saying why, if the player is turned away. */
bool visit_begin(struct visit *visit, struct session *session, const struct options *options);

/* preferences.c. Starts the ui with the player's settings, or says why it cannot. */
bool preferences_start_ui(struct ui *ui, const struct options *options, const char *player);

/* Where the menu opens: where a guest left off, or else at the first level that has no record. */
size_t visit_first_entry(const struct session *session, const struct options *options);

/* Call once everything is saved. */
void visit_end(struct session *session, const struct options *options);

#endif
