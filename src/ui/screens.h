/* The ways into the screens. Each puts one on top of the stack. */
#ifndef WALLKICK_UI_SCREENS_H
#define WALLKICK_UI_SCREENS_H

#include "ui/session.h"

/* With play_next, it goes straight on to the level at which it opens. */
void menu_open(struct session *session, const char *folder, size_t first_entry, bool play_next);

void help_open(struct ui *ui);
void settings_open(struct ui *ui);
void board_screen_open(struct session *session, size_t entry);
void board_screen_open_course(struct session *session, struct course *course);
void speedrun_list_open(struct session *session);

/* Asks a guest whose key is new for a name. The key must last. */
void naming_open(struct session *session, const char *key, uint32_t most_an_hour);

/* Shows a copy of the tape, from a state or else the level's start. The workshop may be NULL. */
void watch_open(struct ui *ui, const struct workshop *workshop, struct level *level,
                const struct state *from, const struct tape *tape, const char *caption);

/* For a session that has a level. A run that is under way is shown paused. */
void play_open(struct session *session);

/* These lie directly on the play screen, in place of whatever was there. */
void results_open(struct session *session); /* in a speedrun, the next level follows at once */
void speedrun_results_open(struct session *session);
void inspect_open(struct session *session);
void stepper_open(struct session *session);

/* Closes every screen above the play screen, and then opens one there unless the kind is NULL. */
void play_show(struct session *session, const struct screen_kind *kind, void *state);

/* Closes the play screen too, and leaves the session. */
void play_leave(struct session *session);

/* What the screens that show the session's level have in common. The state is the session. */
void level_screen_press(struct session *session, enum action action);
void level_screen_hear(void *state, enum news news);

#endif
