/*
 * The level in play. It joins a run to the controls, the records and the workshop, and tells the
 * screens what has happened. It never chooses a screen itself.
 */
#ifndef WALLKICK_UI_SESSION_H
#define WALLKICK_UI_SESSION_H

#include "play/speedrun.h"
#include "records/catalog.h"
#include "records/saver.h"
#include "ui/company.h"
#include "ui/rankings.h"
#include "workshop/workshop.h"

struct session {
    struct ui *ui;
    struct catalog *catalog;
    struct workshop *workshop; /* NULL for a guest */
    bool has_menu;
    struct saver saver;
    struct rankings rankings;
    struct company company;
    struct run run;
    struct speedrun speedrun; /* that the run is a part of */
    struct standing standing; /* on this level or speedrun, since the last win was saved */
    bool has_standing;
    char path[PATH_MAX]; /* of the level last opened */
    bool recorded;       /* the run's tape has been given to the saver */
};

/* Set the first four fields before this. */
void session_init(struct session *session);

/* For a guest: from now on their records and settings are kept under this name. */
void session_name_guest(struct session *session, const char *name);

/* Closes what was in play and starts watching a file. Then load it, and call session_begin. */
void session_prepare(struct session *session, const char *path);

/* Takes over the level, which must be in the catalog. False if it is NULL. */
bool session_begin(struct session *session, struct level *level);

/* All three steps for an entry of the catalog. */
bool session_open(struct session *session, size_t entry);

/* The place of the level last opened in the catalog, or else the catalog's count. */
size_t session_entry(const struct session *session);

/* Opens the first level of a course, which begins at that entry. The best run may be empty. */
void session_begin_speedrun(struct session *session, struct course *course, size_t first_entry,
                            const struct tape *best);

/* Call after a win in a speedrun. It opens the next level, or is false if there is none. */
bool session_advance(struct session *session);

/* In a speedrun, it goes back to the first level. */
void session_restart(struct session *session);
void session_teleport(struct session *session, struct cell cell);

/* Runs the tick that is due at this time, and returns its events. */
unsigned session_tick(struct session *session, uint64_t time_ms);

/* Lets the others on the host see where this player is, or takes the player out of their sight. */
void session_publish(struct session *session, bool in_sight);

/* Begins the level again beside a ranked run, once that has been fetched. */
void session_race(struct session *session, enum fetch whom);

/* A run that is under way is kept for session_resume, and any other is closed. */
void session_leave(struct session *session);
void session_resume(struct session *session);

void session_close(struct session *session);

/* Asks the solver, from where the player is and with the controls in force. Needs a workshop. */
void session_ask(struct session *session, enum question question);

/* Passes on anything that the catalog found wrong with a record. */
void session_report_trouble(struct session *session);

struct hud session_hud(struct session *session);

#endif
